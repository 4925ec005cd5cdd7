import { describe, expect, it } from 'vitest';
import { rotePlayer } from '../bench/policies/simple.js';
import { startParlor } from '../support/parlor.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { CHEST, enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const stories = { 'chest.ink': CHEST };
const withButtons = (player) => player.visible().filter((message) => labelsOf(message).length > 0);
const publicCount = (player) => player.visible().filter((message) => !isPrivate(message)).length;

describe.each([true, false])('one live card, with the intent %s', (messageContent) => {
  it('resuming adds one public message, and retires the card before', async () => {
    const { ada } = await startParlor({ stories, messageContent });
    await enterVault(ada);
    const before = publicCount(ada);
    await ada.start('chest');
    await eventually(() => expect(withButtons(ada).map(({ id }) => id)).toEqual([ada.card.id]));
    expect(publicCount(ada)).toBe(before + 1);
  });

  it('resuming in another channel, or privately, retires it too', async () => {
    const { ada, discord, guild, move } = await startParlor({ stories, messageContent });
    await enterVault(ada);
    const elsewhere = move(ada, discord.addChannel(guild, 'other'));
    await elsewhere.start('chest');
    await eventually(() => expect(withButtons(ada)).toEqual([]));
    await elsewhere.start('chest', { private: true });
    await eventually(() => expect(withButtons(elsewhere).map(isPrivate)).toEqual([true]));
  });

  it('a press on an outdated card says that it did not count', async () => {
    const { ada } = await startParlor({ stories, messageContent });
    const older = await enterVault(ada);
    await ada.reply('chest');
    expect(textOf(await ada.press('Open the chest', older))).toMatch(/did not count[^]*has 1 coins/);
    await eventually(() => expect(withButtons(ada)).toHaveLength(1));
  });
});

describe('a last card', () => {
  const finish = async (player, coins: number) => {
    await enterVault(player);
    for (let n = 0; n < coins; n++) await player.press('Open the chest');
    return textOf(await player.press('Go home'));
  };

  it('gives the rank', async () => {
    const { ada, bob } = await startParlor({ stories });
    expect(await finish(ada, 2)).toContain('Ranked 1 of 1: see /leaderboard story:chest');
    expect(await finish(bob, 1)).toContain('Ranked 2 of 2:');
    expect(await finish(bob, 0)).toContain('Ranked 2 of 2, by your best of 1');
  });

  slowIt('is unranked once its story is removed', async () => {
    const { ada, discord, guild } = await startParlor();
    discord.setPermissions(guild, ada.seat.user, 8n);
    await ada.run('stories add', { file: { name: 'chest.ink', data: Buffer.from(CHEST) } });
    await enterVault(ada);
    await ada.run('stories remove', { story: 'chest' });
    expect(textOf(await ada.press('Go home'))).toContain('Unranked: this story was removed');
  });

  it('claims no rank for a daily played only in a DM', async () => {
    const parlor = await startParlor();
    const ada = parlor.move(parlor.ada, parlor.discord.dmWith(parlor.ada.seat.user));
    await ada.run('daily');
    await playToTheEnd(parlor.databaseUrl, ada, rotePlayer());
    expect(textOf(ada.card)).toContain('Type /daily in a server');
    expect(textOf(ada.card)).not.toContain('Ranked');
  });

  slowIt("of the daily shares once, and plays another house without touching the player's own", async () => {
    const { ada, bob, databaseUrl } = await startParlor();
    await ada.start('manor');
    const own = await ada.answer('Original');
    await ada.run('daily');
    await playToTheEnd(databaseUrl, ada, rotePlayer());
    const last = ada.card;
    expect(textOf(last)).toContain('Ranked 1 of 1');

    await Promise.all([ada.press('Share', last), ada.press('Share', last)]);
    expect(bob.visible().filter(({ content }) => content.includes('streak'))).toHaveLength(1);

    expect(labelsOf(await ada.press('Play another house', last))).toContain('Use Ada');
    expect(ada.current(own.id)).toEqual(own);
  });
});
