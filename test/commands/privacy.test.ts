import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { isPrivate, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';

async function everyRow(db) {
  const tables = await db.introspection.getTables();
  const rows = await Promise.all(tables.map(({ name }) => sql`select * from ${sql.table(name)}`.execute(db)));
  return JSON.stringify(rows.map((result) => result.rows));
}

/** Ada has a result, a running game, a daily attempt and a party with Bob, who has a lower score. */
async function withHistory(options = {}) {
  const clock = { now: Date.parse('2027-03-01T12:00:00Z') };
  const parlor = await startParlor({ stories: { 'chest.ink': CHEST }, now: () => clock.now, ...options });
  const { ada, bob } = parlor;
  await enterVault(bob);
  await bob.press('Go home');
  await enterVault(ada);
  await ada.press('Open the chest');
  await ada.press('Go home');
  await ada.start('chest');
  await ada.reply('Secret_Name');
  await ada.run('daily');
  const lobby = await ada.start('chest', { party: true });
  await bob.press('Join', lobby);
  return { ...parlor, clock, lobby, parlor };
}

describe('/privacy', () => {
  it("exports the caller's data, and not a daily's seed or anyone else's", async () => {
    const { ada, bob, discord, running } = await withHistory();
    const file = await ada.press('Export', await ada.run('privacy'));
    expect(isPrivate(file)).toBe(true);
    const text = Buffer.from(discord.file(file.attachments[0].id)!.data).toString();
    const { games, results, leaderboards, dailyAttempts, parties } = JSON.parse(text);
    expect([games, results, leaderboards, dailyAttempts, parties].map(({ length }) => length)).toEqual([4, 1, 1, 1, 1]);
    expect(text).toContain('Secret_Name');

    const { seed } = await running.bot.db
      .selectFrom('sessions')
      .select('seed')
      .where('mode', '=', 'daily')
      .executeTakeFirstOrThrow();
    for (const hidden of [seed, '"rooms"', bob.id]) expect(text).not.toContain(hidden);
  });

  it('compresses an export that would not fit', async () => {
    const { ada, discord } = await withHistory({ attachmentSizeLimit: 5000 });
    const [file] = (await ada.press('Export', await ada.run('privacy'))).attachments;
    expect(JSON.parse(gunzipSync(discord.file(file.id)!.data).toString()).userId).toBe(ada.id);
  });

  it('deletes every trace after a confirmation, and gives no second daily attempt', async () => {
    const { ada, bob, clock, lobby, parlor } = await withHistory();
    const question = await ada.press('Delete', await ada.run('privacy'));
    expect(await everyRow(parlor.running.bot.db)).toContain(ada.id);
    expect(textOf(await ada.press('Yes, delete', question))).toMatch(/deleted.*hashed marker.*every time zone/);
    const rows = await everyRow(parlor.running.bot.db);
    for (const trace of [ada.id, 'Ada', 'Secret']) expect(rows).not.toContain(trace);

    expect(textOf(await bob.run('leaderboard', { story: 'chest' }))).toContain('number 1 of 1');
    expect(textOf(await bob.press('Start', lobby))).toContain('👑 Bob');
    expect(textOf(await ada.run('daily'))).toContain("had today's attempt");

    clock.now = Date.parse('2027-03-02T00:00:00Z');
    await parlor.restart();
    expect(textOf(await ada.run('daily'))).toContain('One attempt');
    // The marker stays until its date has ended in the last time zone.
    clock.now = Date.parse('2027-03-02T12:00:00Z');
    await parlor.restart();
    expect(await parlor.running.bot.db.selectFrom('spent_attempts').selectAll().execute()).toEqual([]);
  });
});
