import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { eventually, isPrivate, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';

const stories = { 'chest.ink': CHEST };

describe('a press counts once', () => {
  it('when two arrive together', async () => {
    const { ada } = await startParlor({ stories });
    const card = await enterVault(ada);
    const answers = await Promise.all([ada.press('Open the chest', card), ada.press('Open the chest', card)]);
    for (const answer of answers) expect(textOf(answer)).toContain('has 1 coins');
  });

  it('when it is on an older card', async () => {
    const { ada } = await startParlor({ stories });
    const older = await enterVault(ada);
    await ada.start('chest');
    await ada.press('Open the chest');
    expect(textOf(await ada.press('Go home', older))).toContain('has 1 coins');
  });

  it('when a modal is submitted after the turn moved on', async () => {
    const { ada } = await startParlor({ stories });
    await ada.start('chest');
    const modal = await ada.openModal();
    await ada.press('Use Ada');
    expect(textOf(await ada.submit(modal, 'Late'))).toContain('Ada has 0 coins');
  });

  it('when its callback is retried after a 5xx, without an apology', async () => {
    const { ada, discord, requests, settle } = await startParlor({ stories });
    await enterVault(ada);
    discord.fail({ path: /callback/, status: 502, afterEffect: true });
    await ada.press('Open the chest');
    await settle();
    expect(requests.filter(({ code }) => code === 40060)).toHaveLength(1);
    expect(textOf(await ada.reply('c'))).toContain('has 2 coins');
  });

  it('when the gateway drops', async () => {
    const { ada, discord } = await startParlor({ stories });
    await enterVault(ada);
    discord.dropGateway();
    await discord.connected();
    expect(textOf(await ada.press('Open the chest'))).toContain('has 1 coins');
  });
});

describe('nobody is locked out', () => {
  it("by someone else's click, which gets a private way to their own game", async () => {
    const { ada, bob } = await startParlor({ stories });
    const card = await enterVault(ada);
    const note = await bob.press('Open the chest', card);
    expect(isPrivate(note)).toBe(true);
    expect(textOf(note)).toContain('/adventure');
    expect(textOf(await bob.press('Play The Chest', note))).toContain('Bob · The Chest');
    expect(textOf(await ada.press('Open the door'))).toContain('has 0 coins');
  });

  it('by a deleted card', async () => {
    const { ada, discord } = await startParlor({ stories });
    await enterVault(ada);
    discord.deleteMessage((await ada.press('Open the chest')).id);
    expect(textOf(await ada.start('chest'))).toContain('has 1 coins');
  });

  it('when Discord refuses the answer to a move; a reply to the old card is not misread', async () => {
    const { ada, discord, logs } = await startParlor({ stories, expectErrors: true });
    await enterVault(ada);
    discord.fail({ path: /callback/, status: 400, code: 200000 });
    expect(textOf(await ada.press('Open the chest'))).toContain('Sorry');
    await eventually(() => expect(logs.some(({ msg }) => msg === 'interaction failed')).toBe(true));
    expect(textOf(await ada.reply('1'))).toMatch(/not played[^]*has 1 coins/);
  });
});

describe('a story that misbehaves', () => {
  const wild = `VAR s = "ab"
- (top) Calm.
+ [Spin] -> spin
+ [Double] -> double
+ [Fall] Nothing follows. -> fall
+ [Rest] Rested. -> top
== spin
~ s = "x"
-> spin
== double
~ s = s + s
{s == "": -> END}
-> double
== fall
{false: -> END}`;

  it.each([
    ['Spin', 'loop'],
    ['Double', 'memory'],
    ['Fall', 'dead-end'],
  ])('is stopped, explained and logged, and the save is kept: %s', async (label, cause) => {
    const { ada, bob, logs } = await startParlor({ stories: { ...stories, 'wild.ink': wild } });
    await ada.start('wild');
    await bob.start('chest');
    const [note, other] = await Promise.all([ada.press(label), bob.press('Use Bob')]);
    expect(textOf(other)).toContain('Bob has 0 coins');
    await eventually(() =>
      expect(ada.visible().filter(isPrivate).map(textOf)).toEqual([expect.stringContaining('is safe')]),
    );
    expect(textOf(note)).not.toContain('Sorry');
    expect(logs.filter(({ msg }) => msg === 'a story failed')).toMatchObject([
      { story: 'wild', edition: expect.stringMatching(/^[0-9a-f]{64}$/), cause },
    ]);
    expect(textOf(await ada.press('Rest'))).toContain('Rested.');
  });

  it.each(['chest', 'time-machine', 'manor'])('is not blamed for an exception of ours: %s', async (story) => {
    const { ada, running, logs } = await startParlor({ stories, expectErrors: true });
    await ada.start(story);
    await running.bot.db.updateTable('sessions').set({ state: 'null' }).execute();
    expect(textOf(await ada.press('Use Ada'))).toContain('something broke on my side');
    expect(logs.filter(({ level }) => level >= 40).map(({ msg }) => msg)).toEqual(['interaction failed']);
  });
});

describe('once the player has their card, a database fault brings no apology', () => {
  it.each([
    ['a press', (ada) => ada.press('Open the chest'), 'has 1 coins'],
    ['a game resumed in private', (ada) => ada.run('adventure', { story: 'chest', private: true }), 'has 0 coins'],
  ])('after %s', async (_, act, shown) => {
    const { ada, running, logs, settle } = await startParlor({ stories });
    await enterVault(ada);
    const { db } = running.bot;
    await eventually(async () => expect(await db.selectFrom('cards').selectAll().execute()).not.toEqual([]));
    await db.schema.alterTable('cards').renameTo('lost').execute();
    expect(textOf(await act(ada))).toContain(shown);
    await eventually(() => expect(logs.filter(({ level }) => level >= 40)).not.toEqual([]));
    await db.schema.alterTable('lost').renameTo('cards').execute();
    await settle();
    expect(ada.visible().map(textOf).join()).not.toContain('Sorry');
  });
});
