import { existsSync, readFileSync } from 'node:fs';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { mysteryOf, thisWeek } from '../../src/features/case/queries.js';
import { exportUser, forgetUser } from '../../src/features/privacy/data.js';
import { saveFinds } from '../../src/storage/finds.js';
import { rotePlayer } from '../bench/policies/simple.js';
import { startManaged } from '../support/managed.js';
import { partyOf } from '../support/party.js';
import { buttonOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { playToTheEnd } from '../support/saved.js';
import { CHEST } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

// A new table belongs in one of these, or else must hold a row of the member below.
const WITH_THE_GAME = ['history', 'cards', 'claims'];
const IMPERSONAL = [
  'schema_version',
  'editions',
  'pictures',
  'ranking_counts',
  'daily_editions',
  'daily_posts',
  'challenges',
  'cases',
  'uploads',
  'rule_sets',
  'guilds',
  'memos',
  // These stand for a member by a keyed hash.
  'server_settings',
  'spent_attempts',
  'spent_challenges',
];

async function tablesOf(db): Promise<Record<string, any[]>> {
  const names = (await db.introspection.getTables()).map(({ name }) => name);
  const rowsOf = async (name) => [name, (await sql`select * from ${sql.table(name)}`.execute(db)).rows];
  return Object.fromEntries(await Promise.all(names.map(rowsOf)));
}

const holding = (tables, text: string) =>
  Object.keys(tables).filter((name) => JSON.stringify(tables[name]).includes(text));

/** Empty on PostgreSQL, whose files are the server's. */
const bytesOf = (url: string) =>
  Buffer.concat([url, `${url}-wal`].filter((file) => existsSync(file)).map((file) => readFileSync(file)));

async function deleteData(player) {
  const question = await player.press('Delete', await player.run('privacy'));
  await player.press('Yes, delete', question);
  await eventually(() => expect(textOf(player.current(question.id))).toContain('Your data is deleted'));
}

describe('deleting a member', () => {
  it('covers every table, and leaves nothing of them in the file', async () => {
    const stories = { 'chest.ink': CHEST.replace('Bye.', 'Bye, {player}.') };
    const { bob, guild, join, db, discord, clock, running, databaseUrl } = await startManaged({ stories });
    const zed = join('Zebedee');
    const card = () => bob.visible().findLast((message) => message.components?.length && !isPrivate(message)) as any;

    await zed.start('chest', { seed: 'typedseed' });
    await zed.answer('Finishedword');
    await zed.press('Go home');
    await discord.click(zed.seat, zed.card, buttonOf(zed.card, 'Challenge').custom_id);
    await eventually(() => expect(textOf(card())).toContain('challenges you'));
    await zed.start('chest');
    await zed.reply('Runningword');
    await zed.run('daily');
    await playToTheEnd(databaseUrl, zed, rotePlayer());
    await saveFinds(db(), [zed.id], 'manor', ['rope']);
    await mysteryOf(db(), thisWeek(running.bot, guild.id));
    let form = await zed.press('Accuse', await zed.run('case'));
    for (const row of [0, 1, 2]) form = await zed.select(form.components[row].components[0].options[0].label, form);
    await zed.press('Yes, I accuse', form);

    await discord.command(zed.seat, 'rally', {});
    await eventually(() => expect(textOf(card())).toContain('call for 1?'));
    clock.now += 5000;
    await zed.press(/^1$/, card());

    await zed.run('raid');
    await bob.press('Join', card());
    await zed.press('Start', card());
    while (!labelsOf(card()).includes('Play again')) {
      clock.now += 45_000;
      await zed.press('Go on', card());
    }

    await zed.start('chest', { party: true });
    await zed.press('Start', card());
    clock.now += 5000;
    zed.say('Partyword', { replyTo: card().id });
    await eventually(() => expect(textOf(card())).toContain('Partyword has 0 coins'));
    await bob.press('Join', card());

    const before = await tablesOf(db());
    const personal = Object.keys(before).filter((name) => ![...IMPERSONAL, ...WITH_THE_GAME].includes(name));
    expect(holding(before, zed.id)).toEqual(personal);
    const exported: any = await exportUser(running.bot, zed.id);
    const rows = JSON.stringify(exported);
    // A party's row only says which of its members is the host, and a member's may hold a vote for another's words.
    for (const name of personal.filter((each) => !['sessions', 'parties', 'party_members'].includes(each)))
      for (const row of before[name].filter(({ user_id }) => user_id === zed.id))
        expect(rows).toContain(JSON.stringify(row));
    for (const name of WITH_THE_GAME) expect(exported[name]).not.toEqual([]);
    for (const typed of ['Finishedword', 'Runningword', 'Partyword', 'typedseed']) expect(rows).toContain(typed);

    await running.bot.servers.setBarred(guild.id, zed.id, true);
    const traces = [zed.id, 'Zebedee', 'Runningword', 'Finishedword', 'Partyword', 'typedseed'];
    // No search for words would find them in these.
    const packed = before.sessions.filter(({ mode, last_scene }) => last_scene && ['solo', 'daily'].includes(mode));
    expect(packed).toHaveLength(2);
    await deleteData(zed);

    const bytes = bytesOf(databaseUrl);
    const after = await tablesOf(db());
    expect(traces.flatMap((trace) => holding(after, trace))).toEqual([]);
    expect(traces.filter((trace) => bytes.includes(trace))).toEqual([]);
    expect(packed.filter(({ last_scene }) => bytes.includes(Buffer.from(last_scene.subarray(0, 40))))).toEqual([]);
    expect(after.server_settings).toHaveLength(1);
    await eventually(() => expect(textOf(card())).toContain('Someone has 0 coins'));
    expect(textOf(await bob.press('Open the chest', card()))).toContain('Someone has 1 coins');
  });

  it('says that posted messages stay on Discord', async () => {
    const { ada } = await startManaged();
    const question = await ada.press('Delete', await ada.run('privacy'));
    expect(textOf(await ada.press('Yes, delete', question))).toMatch(/data is deleted[^]*stay on Discord/);
  });

  it('keeps nothing of them in a party that everyone has left', async () => {
    const { ada, bob, press, card, running } = await partyOf(1);
    await press(ada, 'Use my name');
    await press(ada, 'Leave');
    await deleteData(ada);
    expect(holding(await tablesOf(running.bot.db), 'Ada')).toEqual([]);
    expect(textOf(await bob.press('Join', card()))).toContain('no longer saved');
  });

  it.each([
    ['chest', 'Open the chest'],
    ['manor', 'Doctor'],
  ])("takes their name and seed out of a party's %s after they have left it", async (story, move) => {
    const { ada, bob, mo, db, guild } = await startManaged();
    const card = () => bob.visible().findLast((message) => message.components?.length && !isPrivate(message)) as any;
    await ada.start(story, { party: true, seed: 'adaseed' });
    await ada.press('Start', card());
    // A word that both kinds of save also use for their own ends.
    await ada.submit(await ada.openModal('Answer', card()), 'guest');
    for (const friend of [bob, mo]) await friend.press('Join', card());
    await ada.press('Leave', card());
    await bob.press(move, card());
    const shown = card();
    await deleteData(ada);
    await eventually(() => expect(card()).not.toBe(shown));

    // Bob's vote still counts.
    expect(textOf(await mo.press(move, card()))).toContain('2 of 2');
    const game = await db().selectFrom('sessions').selectAll().where('place', '=', guild.id).executeTakeFirstOrThrow();
    expect(game.state).toMatch(/"(name|player)":"\^?Someone"/);
    expect(holding(await tablesOf(db()), 'adaseed')).toEqual([]);
  });

  it("exports each member's own words, and nobody else's", async () => {
    const { ada, bob, card, press, running } = await partyOf(2);
    await bob.submit(await bob.openModal('Answer', card()), 'Bobword');
    await press(ada, 'Bobword');
    expect(textOf(card())).toContain('Bobword has 0 coins');
    expect(JSON.stringify(await exportUser(running.bot, ada.id))).not.toContain('Bobword');
    expect(JSON.stringify(await exportUser(running.bot, bob.id))).toContain('Bobword');
  });

  it.each(['before', 'beside'])("is not undone by their party's last move, when it commits %s it", async (when) => {
    const { ada, bob, press, skipName, running } = await partyOf(2);
    const { bot } = running;
    await skipName();
    await press(bob, 'Go home');
    // The votes are counted by the time that the story is stepped.
    const step = bot.sandbox.step.bind(bot.sandbox);
    let deleting: Promise<unknown> | undefined;
    bot.sandbox.step = async (...args) => {
      const played = await step(...args);
      deleting = forgetUser(bot, bob.id);
      if (when === 'before') await deleting;
      return played;
    };
    await press(ada, 'Go home');
    await deleting;
    const tables = await tablesOf(bot.db);
    expect([holding(tables, bob.id), tables.results.map(({ user_id }) => user_id)]).toEqual([[], [ada.id]]);
  });

  slowIt('waits for a game that they were still starting', async () => {
    const { ada, discord, db, running, requests } = await startManaged();
    const question = await ada.press('Delete', await ada.run('privacy'));
    const { sandbox } = running.bot;
    const start = sandbox.start.bind(sandbox);
    sandbox.start = async (...args) => {
      const sent = requests.length;
      void discord.click(ada.seat, question, buttonOf(question, 'Yes, delete').custom_id);
      // Until the press is answered: by a deferral if the deletion waits, or else by its end.
      await eventually(() =>
        expect(requests.slice(sent).some(({ body }: any) => [6, 7].includes(body?.type))).toBe(true),
      );
      return start(...args);
    };
    await discord.command(ada.seat, 'adventure', { story: 'chest' });
    await eventually(() => expect(ada.visible().map(textOf).join()).toMatch(/data is deleted[^]*Who goes there/));
    expect(holding(await tablesOf(db()), ada.id)).toEqual([]);
  });
});
