import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import type { Input, Scene } from '../../src/engine/game.js';
import { RAID_ID } from '../../src/games/raid/kind.js';
import { createCatalog } from '../../src/catalog/index.js';
import { loadEntries } from '../../src/catalog/load.js';
import { createLogger } from '../../src/cli/logger.js';
import { createSandbox } from '../../src/sandbox/index.js';
import { act } from '../../src/sessions/act.js';
import { DAY_MS, dayAt } from '../../src/features/calendar/index.js';
import { openDaily } from '../../src/features/daily/mode.js';
import { sweep } from '../../src/sessions/retention.js';
import { features } from '../../src/features/index.js';
import type { Services } from '../../src/sessions/contracts.js';
import { openGame } from '../../src/sessions/start.js';
import { saveCard } from '../../src/storage/cards.js';
import { openDatabase } from '../../src/storage/open.js';
import { createServers } from '../../src/storage/server-settings.js';
import type { Session } from '../../src/storage/sessions.js';
import { randomPlayer, rotePlayer } from './policies/simple.js';
import { printTable } from './report.js';

const GAMES = 100;
const PLACE = '1300000000000000000';
const STORY = 'relic-hunt';

type Play = (services: Services, player: number) => Promise<unknown>;

const contextOf = (player: number) => ({
  place: PLACE,
  member: { id: String(1200000000000000000n + BigInt(player) * 7919n), name: `Player ${player}` },
});

const PLAYS = {
  'Finished Manor': async (services, player) =>
    playOn(services, player, await open(services, player, 'manor'), rotePlayer(String(player))),
  'Finished daily': async (services, player) => {
    const daily = await openDaily(services, contextOf(player), dayAt(services.now()));
    await playOn(services, player, daily as Session, rotePlayer(String(player)));
  },
  'Finished story': async (services, player) =>
    playOn(services, player, await open(services, player, STORY), randomPlayer(`${player} ${services.now()}`)),
  'Finished raid of three': raid,
  // Each is another player's, since one who came back would resume theirs.
  'Story abandoned a move from its end': async (services, player) => {
    const once = services.now() / DAY_MS + player * 100_000;
    const seed = String(once);
    const { depth } = await playOn(services, once, await open(services, once, STORY, { seed }), randomPlayer(seed));
    await services.db.deleteFrom('sessions').where('owner_id', '=', contextOf(once).member.id).execute();
    await playOn(services, once, await open(services, once, STORY, { seed }), randomPlayer(seed), depth - 1);
  },
} satisfies Record<string, Play>;

export async function benchDisk(): Promise<void> {
  const rows: string[][] = [];
  for (const [name, play] of Object.entries(PLAYS)) {
    const sizes = [await bytesPerGame(play, GAMES, GAMES / 10), await bytesPerGame(play, GAMES, GAMES)];
    rows.push([name, ...sizes.map((bytes) => `${(bytes / 1000).toFixed(1)} kB`), `${Math.round(sizes[0]! / 10)} MB`]);
  }
  printTable(['Game', 'Ten games a player', 'One game a player', '100,000, at ten a player'], rows);
}

/** How much the file grows. The players have one game a day, all at once, and each day ends with a sweep. */
async function bytesPerGame(play: Play, games: number, players: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-disk-'));
  const path = join(folder, 'parlor.db');
  const db = await openDatabase(path);
  let day = 20_000;
  const services: Services = {
    db,
    sandbox: createSandbox(),
    catalog: createCatalog(db, (await loadEntries()).entries),
    servers: createServers(db),
    features,
    log: createLogger('error', process.stderr),
    now: () => day * DAY_MS,
  };
  const endDay = async () => {
    day++;
    await sweep(services);
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return statSync(path).size;
  };
  try {
    // The first stores the story's text, which all share.
    await play(services, players);
    const before = await endDay();
    for (let played = 0; played < games; played += players) {
      await Promise.all(Array.from({ length: players }, (_, player) => play(services, player)));
      await endDay();
    }
    return ((await endDay()) - before) / games;
  } finally {
    await db.destroy();
    rmSync(folder, { recursive: true });
  }
}

let messageId = 1400000000000000000n;

async function open(services: Services, player: number, storyId: string, wishes = {}): Promise<Session> {
  const opened = await openGame(services, contextOf(player), { storyId, mode: 'solo', ...wishes });
  if (!('session' in opened)) throw new Error(`${storyId} did not start: ${opened.is}`);
  const { session } = opened;
  const card = { messageId: String(messageId++), channelId: PLACE, sessionId: session.id, turn: 0 };
  await saveCard(services.db, { ...card, role: 'live' });
  return session;
}

async function send(services: Services, player: number, session: Session, action: string, arg = ''): Promise<Session> {
  const { id: sessionId, turn, isPrivate } = session;
  const result = await act(services, { ...contextOf(player), sessionId, turn, isPrivate, action, arg });
  if (!('session' in result) || result.is === 'stale') throw new Error(`The game is ${result.is}`);
  return result.session;
}

async function playOn(services, player: number, session: Session, choose: (scene: Scene) => Input, depth = Infinity) {
  while (!session.scene.ending && session.depth < depth) {
    const input = choose(session.scene);
    session = await (input.kind === 'answer'
      ? send(services, player, session, 'answer', String(input.value))
      : send(services, player, session, 'move', String(session.scene.moves.findIndex(({ id }) => id === input.id))));
  }
  return session;
}

/** Everyone takes the first move that is open to them. */
async function raid(services: Services, player: number): Promise<void> {
  const team = [player, player + 1000, player + 2000];
  let session = await open(services, player, RAID_ID, { mode: 'team' });
  for (const friend of team.slice(1)) session = await send(services, friend, session, 'join');
  session = await send(services, player, session, 'begin');
  while (!session.scene.ending) {
    for (const [at, member] of team.entries()) {
      const move = session.scene.moves.findIndex(({ disabled, notFor }) => !disabled && !notFor?.includes(at + 1));
      session = await send(services, member, session, 'move', String(move));
    }
  }
}
