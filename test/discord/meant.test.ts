import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { eventually, labelsOf, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const stories = { 'chest.ink': CHEST };
const rowOf = (message, label: string) =>
  message.components.findIndex((row) => row.components.some((each) => !each.disabled && each.label.includes(label)));

describe.each([true, false])(
  'a reply belongs to the turn that the card showed, with the intent %s',
  (messageContent) => {
    slowIt('when it follows a click whose answer is still on its way', async () => {
      const { ada, discord } = await startParlor({ stories, messageContent });
      await enterVault(ada);
      discord.setLatency(300);
      const release = discord.hold({ path: /callback/ });
      const clicked = ada.press('Open the chest');
      await sleep(80);
      const replied = ada.reply('1');
      release();
      await clicked;
      expect(textOf(await replied)).toMatch(/not played[^]*has 1 coins/);
    });

    it('when two are sent to one card', async () => {
      const { ada, discord } = await startParlor({ stories, messageContent });
      await enterVault(ada);
      discord.setLatency(100);
      const answers = await Promise.all([ada.reply('1'), ada.reply('1')]);
      expect(answers.map(textOf)).toEqual([
        expect.stringContaining('has 1 coins'),
        expect.stringContaining('has 1 coins'),
      ]);
    });

    it('and counts when the card is up to date', async () => {
      const { ada, discord } = await startParlor({ stories, messageContent });
      await enterVault(ada);
      discord.setLatency(100);
      await ada.press('Open the chest');
      expect(textOf(await ada.reply('1'))).toContain('has 2 coins');
    });
  },
);

it("counts bystanders' replies while another player deletes their data", async () => {
  const { ada, join } = await startParlor({ stories });
  const others = Array.from({ length: 10 }, (_, n) => join(`P${n}`));
  await Promise.all([ada, ...others].map((player) => enterVault(player)));
  const question = await ada.press('Delete…', await ada.run('privacy'));
  await Promise.all([
    ...[ada, ...others].map((player) => player.press('Open the chest')),
    ada.press('Yes, delete', question),
  ]);
  for (const card of await Promise.all(others.map((player) => player.reply('1')))) {
    expect(textOf(card)).toContain('has 2 coins');
  }
});

describe('a confirmation leaves nothing to press in the row just pressed', () => {
  const expectSafe = (before, pressed: string, after, answer: string) => {
    const row = rowOf(before, pressed);
    expect(after.components[row].components.filter(({ disabled }) => !disabled)).toEqual([]);
    expect(rowOf(after, answer)).not.toBe(-1);
  };

  it.each(['chest', 'manor'])('for Restart in %s', async (story) => {
    const { ada } = await startParlor({ stories });
    await ada.start(story);
    const card = await ada.press('Use Ada');
    expectSafe(card, 'Restart', await ada.press('Restart'), 'Yes, start over');
  });

  it('for Delete in /privacy', async () => {
    const { ada } = await startParlor();
    const page = await ada.run('privacy');
    expectSafe(page, 'Delete…', await ada.press('Delete…', page), 'Yes, delete');
  });

  it('and a reply to the question plays no move', async () => {
    const { ada } = await startParlor({ stories });
    await enterVault(ada);
    await ada.press('Restart');
    expect(textOf(await ada.reply('1'))).toContain('has 0 coins');
  });
});

describe.each([true, false])('a reply to a hint, with the intent %s', (messageContent) => {
  it('counts as a reply to its card, until the game moves on', async () => {
    const { ada } = await startParlor({ stories, messageContent });
    await enterVault(ada);
    const hint = await ada.reply('open');
    expect(hint.content).toContain('Which one?');
    expect(textOf(await ada.reply('1', { replyTo: hint.id }))).toContain('has 1 coins');
    expect(textOf(await ada.reply('1', { replyTo: hint.id }))).toMatch(/not played[^]*has 1 coins/);
  });

  it('answers a question', async () => {
    const { ada } = await startParlor({ messageContent });
    await ada.start('time-machine');
    await ada.press('Use Ada');
    const hint = await ada.reply('soon');
    expect(hint.content).toContain('number');
    expect(textOf(await ada.reply('1999', { replyTo: hint.id }))).toContain('1999');
  });
});

describe('a plain message in a DM', () => {
  const plainly = { replyTo: undefined };

  it('is a reply to the latest live card there', async () => {
    const parlor = await startParlor({ stories, messageContent: false });
    const ada = parlor.move(parlor.ada, parlor.discord.dmWith(parlor.ada.seat.user));
    await ada.start('time-machine');
    await ada.start('chest');
    expect(textOf(await ada.reply('Zoë', plainly))).toContain('Zoë has 0 coins');
    await ada.press('Open the chest');
    expect(textOf(await ada.reply('c', plainly))).toContain('has 2 coins');
  });

  it('with no card gets one pointer to /adventure', async () => {
    const parlor = await startParlor({ stories });
    await enterVault(parlor.ada);
    const ada = parlor.move(parlor.ada, parlor.discord.dmWith(parlor.ada.seat.user));
    expect((await ada.reply('hello', plainly)).content).toContain('/adventure');
    const again = ada.say('hello?', plainly);
    await parlor.settle();
    expect(ada.answersTo(again)).toEqual([]);
  });
});

describe('names', () => {
  it('keeps the server nickname on a card that follows a reply', async () => {
    const { ada, discord, guild } = await startParlor({ stories });
    discord.setNickname(guild, ada.seat.user, 'Ada the Bold');
    await enterVault(ada);
    expect((await ada.reply('1')).embeds[0].author.name).toBe('Ada the Bold · The Chest');
  });

  it('isolates a right-to-left name from the rest of its line', async () => {
    const { ada, discord, guild } = await startParlor({ stories });
    discord.setNickname(guild, ada.seat.user, 'שרה');
    const card = await ada.start('chest');
    expect(card.embeds[0].author.name).toBe('\u2068שרה\u2069 · The Chest');
    expect(labelsOf(card)).toContain('Use \u2068שרה\u2069');
  });

  it("follows a player's change of name on the leaderboard", async () => {
    const { ada, bob, discord, guild } = await startParlor({ stories });
    await enterVault(ada);
    await ada.press('Go home');
    discord.setNickname(guild, ada.seat.user, 'Ada Byron');
    await ada.start('time-machine');
    await eventually(async () =>
      expect(textOf(await bob.run('leaderboard', { story: 'chest' }))).toContain('Ada Byron'),
    );
  });
});
