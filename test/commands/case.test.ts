import { expect, it } from 'vitest';
import { DAY_MS } from '../../src/features/calendar/index.js';
import { exportUser, forgetUser } from '../../src/features/privacy/data.js';
import { play, shortenManor, startPosting } from '../support/daily-post.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const CAST = {
  suspect: ['twin', 'aunt', 'bishop', 'cook', 'gardener'],
  room: ['nursery', 'belfry', 'library', 'ballroom', 'cellar'],
  object: ['fork', 'sabre', 'poker', 'candlestick', 'ladle'],
};
// oxfmt-ignore
const CLUES = [
  ['writer', 'servant'], ['gardener', 'fork', 'sabre'], ['sabre', 'belfry'], ['writer', 'blunt'], ['candlestick', 'family'],
  ['cook', 'belfry', 'nursery'], ['poker', 'family'], ['ladle', 'bishop', 'cook'], ['belfry', 'sharp'], ['writer', 'upstairs'],
].map(([subject, ...is]) => ({ subject, is }));
const plain = (message) => textOf(message).replace(/[\u2066-\u2069]/g, '');

/** Monday 2027-03-01, with a case whose answer is the Cook, in the Nursery, with the ladle. */
async function startCase() {
  shortenManor();
  const parlor = await startPosting();
  const answer = { suspect: 'cook', room: 'nursery', object: 'ladle' };
  const mystery = JSON.stringify({ cast: CAST, clues: CLUES, answer });
  const row = {
    place: parlor.guild.id,
    week: '2027-03-01',
    mystery,
    answer: 'cook nursery ladle',
    is_told: 0,
  } as const;
  await parlor.running.bot.db.insertInto('cases').values(row).execute();
  return parlor;
}

async function fillIn(player, ...picks: string[]) {
  let form = await player.press('Accuse', await player.run('case'));
  for (const pick of picks) form = await player.select(pick, form);
  return form;
}

const accuse = async (player, ...picks: string[]) => player.press('Yes, I accuse', await fillIn(player, ...picks));

it('dailies uncover clues, members accuse in secret, and Monday tells the answer', async () => {
  const { ada, bob, join, elsewhere, time, nextDay, posts, settle } = await startCase();
  expect(plain(await ada.run('case'))).toContain('No clue has been found yet.');
  await play(elsewhere(join('Ed')), 'Win');
  await play(ada, 'Fall');
  expect(plain(ada.card)).toContain('You uncovered a clue: see /case');
  await play(bob, 'Fall');
  expect(plain(bob.card)).toContain('/case has 1 clue so far');

  const form = await fillIn(ada, 'Cook', 'Nursery', 'Ladle');
  expect([isPrivate(form), form.content]).toEqual([true, expect.stringContaining('Are you sure?')]);
  const sealed = (await ada.press('Yes, I accuse', form)).content;
  expect(sealed).toContain('**The Cook, in the Nursery, with the ladle**. If it is right, it scores 100.');
  expect((await fillIn(ada)).content).toBe(sealed);

  await play(join('**Cy**'), 'Drown');
  await play(join('Di'), 'Win');
  const shown = await bob.run('case');
  expect(isPrivate(shown)).toBe(false);
  const remark = bob.say('I accuse the Cook', { replyTo: shown.id });
  await settle();
  expect(bob.answersTo(remark)).toEqual([]);
  expect(plain(shown)).toMatch(
    /\*\*1\.\*\* The writer .* — \*Ada\*\n\*\*2\.\*\* The Gardener .* — \*\\\*\\\*Cy\\\*\\\*\*\n\n/,
  );
  await accuse(bob, 'Bishop', 'Nursery', 'Ladle');
  expect(plain(await ada.run('profile'))).not.toContain('solved');

  await nextDay();
  expect(plain(posts()[0])).toContain('**2.** The Gardener had either the toasting fork or the sabre.');
  await play(bob, 'Win');
  expect(plain(bob.card)).toContain('You uncovered 2 clues');

  const old = await ada.run('case');
  time.now += 5 * DAY_MS;
  await nextDay();
  const monday = plain(posts().at(-1));
  expect(monday).toContain('**The writer was the Cook.**');
  expect(monday).toMatch(/\n🕵️ \*\*Ada\*\*, from 1 clue: 100 points$/);
  expect((await join('Flo').press('Accuse', old)).content).toContain('That case is closed.');
  expect(plain(await ada.run('profile'))).toContain('1 case solved');
  expect(plain(await bob.run('profile'))).not.toContain('solved');
  const next = await bob.run('case');
  expect(labelsOf(next)).toEqual(['Accuse…', 'Last week’s case']);
  expect(plain(await bob.press('Last week', next))).toContain('The Cook, in the Nursery, with the ladle');
});

slowIt('a deletion or a moderator takes the name and keeps the clue, and gives no second accusation', async () => {
  const { ada, bob, mo, running, time } = await startCase();
  await play(ada, 'Fall');
  await play(bob, 'Win');
  for (const player of [ada, bob]) await accuse(player, 'Cook', 'Nursery', 'Ladle');
  const exported = await exportUser(running.bot, ada.id);
  expect(exported).toMatchObject({ cluesFound: [{ name: 'Ada' }], accusations: [{ guess: 'cook nursery ladle' }] });

  await forgetUser(running.bot, ada.id);
  await mo.run('moderate remove-scores', { user: bob.id });
  expect(plain(await mo.run('case'))).toMatch(/servants\.\n\*\*2\.\*\* .* It was dark\.\n/);
  for (const player of [ada, bob])
    expect((await fillIn(player)).content).toBe('You have made your accusation for this week.');
  time.now += 7 * DAY_MS;
  expect(plain(await mo.press('Last week', await mo.run('case')))).toContain('Nobody accused anyone');
});

slowIt('names nobody who has left, until they play again', async () => {
  const { ada, bob, join, discord, guild, time, nextDay, posts } = await startCase();
  const cy = join('Cy');
  await play(ada, 'Fall');
  await play(bob, 'Win');
  for (const player of [ada, bob]) await accuse(player, 'Cook', 'Nursery', 'Ladle');
  discord.leave(guild, ada.seat.user);
  // A member who was seen is trusted for a while.
  time.now += 3_600_000;
  const { id } = await cy.run('case');
  await eventually(() => expect(plain(cy.current(id))).toMatch(/\*\*1\.\*\* [^—]*\n.*— \*Bob\*/));
  discord.rejoin(guild, ada.seat.user);
  await ada.run('daily');
  expect(plain(await cy.run('case'))).toContain('— *Ada*');

  discord.leave(guild, bob.seat.user);
  time.now += 6 * DAY_MS;
  await nextDay();
  await eventually(() => expect(plain(posts().at(-1) ?? {})).toMatch(/🕵️ \*\*Ada.*\n🕵️ \*\*Someone/));
  expect(posts().map(plain).join()).not.toContain('Bob');
});

it('names no detective who has left without ever scoring', async () => {
  const { ada, bob, discord, guild, time, nextDay, posts } = await startCase();
  await play(ada, 'Fall');
  await accuse(bob, 'Cook', 'Nursery', 'Ladle');
  discord.leave(guild, bob.seat.user);
  time.now += 6 * DAY_MS;
  await nextDay();
  await eventually(() => expect(plain(posts().at(-1) ?? {})).toContain('🕵️ **Someone'));
  expect(posts().map(plain).join()).not.toContain('Bob');
});

it('posts the clue of a daily that was finished a day late', async () => {
  const { ada, nextDay, posts } = await startCase();
  await ada.run('daily');
  await nextDay();
  await ada.press('Fall');
  await nextDay();
  await eventually(() => expect(posts().map(plain).join()).toMatch(/\*\*1\.\*\* .*— \*Ada\*/));
});

it('a change of time zone cannot reopen a case whose answer was told', async () => {
  const { ada, running, guild, time } = await startCase();
  await play(ada, 'Fall');
  const sunday = await ada.run('case');
  const moveTo = (timeZone: string) => running.bot.servers.change(guild.id, (old) => ({ ...old, timeZone }));
  // Next week's case is stored too, since making one takes longer than all the rest of this test.
  const { db } = running.bot;
  const stored = await db.selectFrom('cases').selectAll().executeTakeFirstOrThrow();
  await db
    .insertInto('cases')
    .values({ ...stored, week: '2027-03-08' })
    .execute();
  time.now = Date.parse('2027-03-07T12:00Z');
  await moveTo('Pacific/Kiritimati');
  await ada.press('Last week', await ada.run('case'));
  await moveTo('UTC');
  expect((await ada.press('Accuse', sunday)).content).toContain('That case is closed.');
});
