import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it, vi } from 'vitest';
import { reportDay } from '../../src/features/daily/report.js';
import { dayAt } from '../../src/features/calendar/index.js';
import { tour } from '../bench/tour.js';
import { startParlor } from '../support/parlor.js';
import { CHEST } from '../support/stories.js';

// A row for each server, upload or distinct score, however many games are played.
const SMALL = /^\w+ (?:server_settings|uploads|guilds|daily_posts|ranking_counts|CONSTANT|\d+-ROW)\b/;
// Rows that agree only in these may be all of a server's history.
const WIDE = new Set(['place', 'scope', 'story_id', 'board', 'mode', 'finished']);
const BOUNDED = [
  // One day's board.
  /^select "user_id" as "userId", "name", "score" from "rankings"/,
  /^select "user_id", "decisions" from "rankings"/,
  /^select "rankings"."user_id" as "userId"/,
  // The last row, which SQLite finds at once.
  /max\(rowid\)/,
  // What a removed story of the same id left behind.
  /^update "\w+" set "(?:story_id|board)" = \? where/,
];

function readsHistory(sql: string, plan: string[]): boolean {
  const stopsEarly = / limit /.test(sql) && !plan.includes('USE TEMP B-TREE FOR ORDER BY');
  const isWide = (line: string) =>
    line.startsWith('SCAN') || (!stopsEarly && [...line.matchAll(/(\w+)[=<>]+\?/g)].every(([, key]) => WIDE.has(key)));
  return plan.some((line) => /^(?:SCAN|SEARCH)/.test(line) && !SMALL.test(line) && isWide(line));
}

it("no command reads through a server's history on the main thread", async () => {
  const { discord, guild, channel, databaseUrl, running } = await startParlor({ stories: { 'chest.ink': CHEST } });
  const prepare = vi.spyOn((running.bot.db.getExecutor().adapter as any).file.handle, 'prepare');
  await tour(discord, guild, channel, async (name, action) => {
    if (name === '/profile') expect(await reportDay(running.bot, guild.id, dayAt(Date.now()))).toBeDefined();
    return action();
  });
  const queries = [...new Set(prepare.mock.calls.map(([sql]) => String(sql)))].filter((sql) =>
    /^(?:select|insert|update|delete|with)/.test(sql),
  );
  expect(queries.length).toBeGreaterThan(80);

  const database = new DatabaseSync(databaseUrl, { readOnly: true });
  const planOf = (sql: string) =>
    database
      .prepare(`explain query plan ${sql}`)
      .all()
      .map(({ detail }) => detail);
  const scans = queries.filter((sql) => readsHistory(sql, planOf(sql)) && !BOUNDED.some((each) => each.test(sql)));
  expect(scans.map((sql) => [sql, ...planOf(sql)])).toEqual([]);
  expect(readsHistory('', planOf(`select count(*) from results where place = 'g'`))).toBe(true);
  database.close();
});
