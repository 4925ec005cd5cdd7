import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { RAID_ID } from '../../src/games/raid/kind.js';
import { RALLY_ID } from '../../src/games/rally/kind.js';
import { packagePath } from '../../src/paths.js';
import { openHandle } from '../../src/storage/sqlite/handle.js';
import { createPlayer } from '../support/player.js';
import { CHEST } from '../support/stories.js';
import { median, printTable } from './report.js';
import { PARLOR, withBot, type Rig } from './rig.js';
import { tour } from './tour.js';

const SIZES = [10_000, 100_000];
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const PROBED = ['--import', packagePath('test/bench/hold.mjs'), ...PARLOR];

// The tests' players wait with this, and vitest's own works only inside a test.
vi.waitFor = async (check) => {
  for (const end = Date.now() + 45_000; ; await sleep(5)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
};

/** How long each command holds the main thread, in a server with a short history and in one with a long. */
export async function benchGrowth(): Promise<void> {
  const stories = mkdtempSync(join(tmpdir(), 'parlor-stories-'));
  writeFileSync(join(stories, 'chest.ink'), CHEST);
  const settings = { STORIES_DIR: stories };
  const holds = new Map<string, number[][]>();
  const measure = async (rigs: Rig[]): Promise<void> => {
    for (const [at, rig] of rigs.entries()) await fill(rig, SIZES[at]!);
    // The two take turns, so that drift slows both alike.
    for (let round = 0; round < ROUNDS; round++) {
      for (const [at, { discord, channel, database }] of rigs.entries()) {
        const readHold = async () => Number(await text(connect(join(database, '../../hold.sock'))));
        await tour(discord, { id: channel.guildId }, channel, async (name, action) => {
          await readHold();
          const answer = await action();
          const title = typeof name === 'string' ? name : name(answer);
          if (!holds.has(title)) holds.set(title, [[], []]);
          holds.get(title)![at]!.push(await readHold());
          return answer;
        });
      }
    }
  };
  await withBot(PROBED, (small) => withBot(PROBED, (large) => measure([small, large]), settings), settings).finally(
    () => rmSync(stories, { recursive: true }),
  );
  printTable(
    ['Longest hold (ms)', '10,000 games', '100,000', 'Ratio (target: 2)'],
    [...holds].map(([name, times]) => {
      const [few = NaN, many = NaN] = times.map(median);
      return [name, few.toFixed(1), many.toFixed(1), (many / few).toFixed(2)];
    }),
  );
}

/**
 * 200 games a day up to now, and a player for every ten. Of 20 games, 11 are solo, 3 dailies, 2 rallies, 2 challenges,
 * 1 a party and 1 a raid. A third of the solo games are unfinished. Every save is a copy of one real game's.
 */
async function fill({ discord, database, channel, newSeat }: Rig, size: number): Promise<void> {
  await createPlayer(discord, newSeat()).start('chest');
  // The bot notes its card after answering, and would find the file locked.
  await sleep(500);
  const place = `'${channel.guildId}'`;
  const handle = openHandle(database, { timeout: 10_000 });
  handle.database.exec(`
    pragma cache_size = -400000; pragma temp_store = memory; begin immediate;
    create temp table games as
      with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${size}),
      dealt as (
        select n, hex(randomblob(8)) as id, abs(random()) % ${size / 10} as player, abs(random()) % 1000 as score,
          ${Date.now()} - n * 432000 as at,
          case when n % 20 < 11 then 'solo' when n % 20 < 14 then 'daily' when n % 20 < 16 then 'rally'
            when n % 20 < 18 then 'challenge' when n % 20 = 18 then 'party' else 'team' end as mode
        from numbers)
      select *, date(at / 1000, 'unixepoch') as day, not (mode = 'solo' and n % 3 = 0) as finished,
        iif(mode = 'daily', '', ${place}) as place,
        case mode when 'daily' then 'manor' when 'rally' then '${RALLY_ID}' when 'team' then '${RAID_ID}' else 'chest' end as story
      from dealt;
    create temp table seats as
      select games.*, column1 as seat, 'u' || iif(finished, player + column1, -n) as user
      from games join (values (1), (2), (3)) on column1 = 1 or mode in ('rally', 'party', 'team');
    create temp table model as select * from sessions;

    insert into sessions (id, owner_id, place, story_id, mode, occasion, title, edition_hash, seed, seed_chosen,
        is_private, turn, state, scene, finished, updated_at)
      select s.id, iif(s.mode = 'rally', '', user), s.place, story, s.mode,
        case s.mode when 'rally' then '${channel.id}' when 'daily' then day when 'challenge' then s.id else '' end,
        title, edition_hash, s.id, 0, 0, 3, iif(s.finished, 'null', state), scene, s.finished, at
      from seats s, model where seat = 1;
    insert into cards (message_id, channel_id, session_id, turn, role) select n, '${channel.id}', id, 3, 'live' from games;
    insert into results (session_id, user_id, place, scope, story_id, title, ending_id, ending_name, score, ranked, finished_at)
      select id, user, place, '', story, story, 'end' || n % 7, 'Ending', score, 1, at from seats where finished and mode != 'rally';
    insert into parties (session_id, host_id, host_seen_at, started)
      select id, user, at, 1 from seats where seat = 1 and mode in ('party', 'team');
    insert into party_members (session_id, user_id, name, seat, vote, vote_turn)
      select id, user, user, seat, '', -1 from seats where mode in ('party', 'team');
    insert into rally_callers (session_id, user_id, name, calls, last_turn) select id, user, user, 5, seat from seats where mode = 'rally';
    insert into rankings (team, user_id, place, board, story_id, name, size, score, achieved_at)
      select id, user, place, story, story, user, 3, score, at from seats where mode = 'team';
    insert into challenges (id, place, story_id, title, edition_hash, seed, language, channel_id, message_id, created_at)
      select g.id, g.place, story, title, edition_hash, g.id, 'en', '${channel.id}', n, at from games g, model where g.mode = 'challenge';
    insert into challenge_entries (challenge_id, user_id, session_id, status, outcome, undone, seed_chosen, updated_at)
      select id, user, id, 'finished', 'win', 0, 0, at from seats where mode = 'challenge';
    insert or ignore into dailies (user_id, day, session_id, score, outcome) select user, day, id, score, 'win' from seats where mode = 'daily';
    insert into daily_places (user_id, day, place, name) select user_id, day, ${place}, user_id from dailies;
    insert into rankings (place, board, story_id, user_id, name, score, achieved_at)
      select ${place}, case mode when 'daily' then 'daily/' || day when 'challenge' then 'challenge/' || id else story end as board,
        story, user, user, max(score), at
      from seats where finished and mode in ('solo', 'daily', 'rally', 'challenge') group by board, user;
    insert into ranking_counts (place, board, score, players)
      select place, board, score, count(distinct iif(team = '', user_id, team)) from rankings group by 1, 2, 3;
    commit; pragma wal_checkpoint(truncate)`);
  handle.close();
}
