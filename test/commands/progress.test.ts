import { describe, expect, it } from 'vitest';
import type { Scene } from '../../src/engine/game.js';
import { createEdition } from '../../src/catalog/index.js';
import { exportUser, forgetUser } from '../../src/features/privacy/data.js';
import { sweep } from '../../src/sessions/retention.js';
import { saveEdition } from '../../src/storage/editions.js';
import { deleteGuild } from '../../src/storage/guilds.js';
import { saveFinds } from '../../src/storage/finds.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { isPrivate, labelsOf, profileOf, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { replaceManor, standInEdition } from '../support/stand-in.js';
import { slowIt } from '../support/sweep.js';

/** One move long. Its first card shows its setup, and a win finds something on each level. */
function climb(rules: Partial<Scene> = {}) {
  replaceManor<boolean>((setup) => ({
    start: () => false,
    step: () => true,
    view(isOver) {
      const { level = 1 } = setup;
      const text = `Level ${setup.level}, found (${setup.found?.join()}), shared ${setup.isShared}.`;
      if (!isOver) return { text, level, moves: [{ id: 'win', label: 'Win' }] };
      const next = { level: level + 1, label: `Floor ${level + 1}` };
      const ending = { id: 'top', name: 'The Top', found: ['rope', `floor${level}`, 'rope'] };
      return { text, level, record: { next }, ending, moves: [], score: 10, ...rules };
    },
  }));
  return rules;
}

async function win(player, options = {}) {
  await player.start('manor', options);
  return player.press('Win');
}

/** Changes what the catalog says of the stand-in, for this bot alone. */
function describeAs({ catalog }, info) {
  catalog.entries = catalog.entries.map((entry) => (entry.id === 'manor' ? { ...entry, ...info } : entry));
}

describe('levels and finds', () => {
  it('reach the next level, Restart, Play again and a seeded game elsewhere, but not the daily', async () => {
    climb();
    const { ada, bob, move, discord } = await startParlor();
    const last = await win(ada);
    expect(textOf(last)).toContain('Level undefined, found (), shared undefined.');
    expect(textOf(await ada.press('Floor 2'))).toContain('Level 2, found (floor1,rope)');
    await ada.press('Restart');
    expect(textOf(await ada.press('Yes, start over'))).toContain('Level 2, found (floor1,rope)');
    await ada.press('Win');
    expect(textOf(await ada.press('Play again'))).toContain('Level 2, found (floor1,floor2,rope)');

    const away = move(ada, discord.dmWith(ada.seat.user));
    expect(textOf(await away.start('manor', { seed: 'x' }))).toContain('Level undefined, found (floor1,floor2,rope)');
    expect(textOf(await ada.run('daily'))).toContain('Level undefined, found (undefined), shared true.');
    await ada.press('Win');
    expect(textOf(await ada.press('Play another house'))).toContain('Level undefined, found (floor1,floor2,rope)');
    expect(isPrivate(await bob.press('Floor 2', last))).toBe(true);
  });

  it('start one game for a double click, and say so when another is in the way', async () => {
    climb();
    const { ada, running, settle } = await startParlor();
    const last = await win(ada);
    await Promise.all([ada.press('Floor 2', last), ada.press('Floor 2', last)]);
    expect(await running.bot.db.selectFrom('sessions').select('id').execute()).toHaveLength(2);
    const second = await win(ada);
    await ada.press('Play again', second);
    await ada.press('Floor 3', second);
    await settle();
    const notes = ada.visible().filter((message) => textOf(message).includes('Finish that game'));
    expect(notes.map(textOf)).toEqual([expect.stringContaining('**Floor 3**')]);
  });

  it("are every party member's, outlive the server, and are exported and deleted", async () => {
    climb();
    const { ada, bob, card, press, running, guild } = await partyOf(2, 'manor');
    await press(ada, 'Win');
    await press(bob, 'Win');
    const last = card();
    await bob.press('Floor 2', last);
    expect(textOf(await ada.press('Floor 2', last))).toContain('you are in');
    expect(await press(bob, 'Start')).toContain('Level 2, found (floor1,rope)');

    await deleteGuild(running.bot.db, guild.id);
    const { id } = ada.seat.user;
    expect((await exportUser(running.bot, id)).finds).toMatchObject([{ ids: 'floor1\nrope' }]);
    await forgetUser(running.bot, id);
    expect(textOf(await profileOf(ada))).not.toContain('what you have met');
    expect(textOf(await profileOf(bob))).toContain('what you have met');
  });

  it('leave room in /profile for a hint at each ending not yet found', async () => {
    climb();
    const { ada, running } = await startParlor();
    const hidden = Array.from({ length: 12 }, (_, n) => ({ id: `${n}`, name: 'Secret', hint: `${n}`.padEnd(45, 'x') }));
    describeAs(running.bot, { season: undefined, endings: [{ id: 'top', name: 'The Top', hint: 'Go up' }, ...hidden] });
    await win(ada);
    const fields = (await profileOf(ada)).embeds.flatMap((embed) => embed.fields);
    expect(fields.flatMap(({ name, value }) => (name === 'The Manor' ? value.split('\n') : []))).toEqual([
      '1 of 13 endings · 1 game · best 10',
      '🏁 The Top',
      ...hidden.map(({ hint }) => `🔒 *${hint}*`),
    ]);
    expect(fields.map(({ name }) => name)).toContain('The Manor: what you have met');
  });
});

it('ranks each season on a board of its own, a button apart', async () => {
  const rules = climb({ score: 900 });
  const { ada, bob, running } = await startParlor();
  describeAs(running.bot, { season: 2, endings: [] });
  expect(labelsOf(await ada.run('leaderboard', { story: 'manor' }))).toEqual([]);
  await win(ada);
  await win(bob);
  Object.assign(rules, { score: 20, season: 2 });
  expect(textOf(await win(ada))).toContain('Ranked 1 of 1:');

  const board = await ada.run('leaderboard', { story: 'manor' });
  expect(textOf(board)).toMatch(/season 2[^]*>1 {2}20 {2}Ada\n```/);
  const copy = await bob.press('Earlier scores', board);
  expect([isPrivate(copy), textOf(copy)]).toEqual([true, expect.stringContaining('>1  900  Bob')]);
  const earlier = await ada.press('Earlier scores', board);
  expect(textOf(earlier)).toMatch(/season 1[^]*>1 {2}900 {2}Ada/);
  expect(textOf(await ada.press('Current scores', earlier))).toBe(textOf(board));
  expect(textOf(await profileOf(ada))).toContain(
    '1 of 1 ending · 2 games · best 20\nBest under earlier rules: 900\n🏁 The Top\n',
  );
});

describe("a day's daily", () => {
  /** Ada's daily is made to look as if another release had begun it. */
  async function begunWith(text: string) {
    climb({ season: 2 });
    const clock = { now: Date.parse('2027-03-01T12:00:00Z') };
    const parlor = await startParlor({ now: () => clock.now });
    const { db } = parlor.running.bot;
    await parlor.ada.run('daily');
    const edition = createEdition('manor', true, text);
    await saveEdition(db, edition);
    await db.updateTable('sessions').set({ edition_hash: edition.hash }).execute();
    await db.updateTable('daily_editions').set({ edition_hash: edition.hash }).execute();
    return { ...parlor, clock };
  }

  it('stays the edition first played, even once its games are deleted, and ranks on that day', async () => {
    const { ada, bob, join, clock, running } = await begunWith(standInEdition({ level: 7 }));
    expect(textOf(await bob.run('daily'))).toContain('Level 7');
    for (const { seat } of [ada, bob]) await forgetUser(running.bot, seat.user.id);
    await sweep(running.bot);
    const cy = join('Cy');
    expect(textOf(await cy.run('daily'))).toContain('Level 7');
    await cy.press('Win');
    expect(textOf(await cy.run('leaderboard'))).toContain('>1  10  Cy');

    clock.now += 86_400_000;
    expect(textOf(await cy.run('daily'))).toContain('shared true');
    await sweep(running.bot);
    expect(await running.bot.db.selectFrom('daily_editions').select('day').execute()).toEqual([{ day: '2027-03-02' }]);
  });
});

slowIt("a Manor's last card names the nearest unlock, and its seed gives a friend the same house", async () => {
  const { ada, bob, databaseUrl, running } = await startParlor();
  await saveFinds(running.bot.db, [bob.id], 'manor', ['ending:checked-out']);
  await ada.start('manor');
  await playToTheEnd(databaseUrl, ada, rotePlayer());
  expect(textOf(ada.card)).toContain('🔓 Type “look” to find the Dark Room’s secret');
  const [seed] = /[\da-f]{8}\.\w+/.exec(textOf(ada.card))!;
  expect(textOf(await profileOf(ada))).toContain('🔓 **Win as the Chemist**');

  await bob.start('manor', { seed });
  expect(labelsOf(await bob.answer('Bob')).join()).not.toContain('Antiquary');
  await playToTheEnd(databaseUrl, bob, rotePlayer());
  expect(textOf(bob.card)).toContain('🔓');
  expect(textOf(bob.card)).not.toContain('Unlocked');
});
