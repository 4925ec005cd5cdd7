// Parlor ships no parser game, so PARSER_GAMES lists five files, as PATH lists folders. The first is Zork I.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { basename, delimiter, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { createEdition } from '../../src/catalog/index.js';
import { MOST_SLOTS, type ParserState } from '../../src/games/parser/state.js';
import { createSandbox } from '../../src/sandbox/index.js';
import { openDatabase } from '../../src/storage/open.js';
import { findSession } from '../../src/storage/sessions.js';
import { median, printTable } from './report.js';
import { cpuMsOf, customIdsOf, inNewServer, PARLOR, timed, withBot, type Rig } from './rig.js';

const DFROTZ = '/usr/games/dfrotz';
const MOVES = 1_000;
const CROWD = { players: 50, moves: 20 };
// A round of Zork's white house, on which nobody dies.
// oxfmt-ignore
const WALK = [
  'open mailbox', 'read leaflet', 'north', 'east', 'open window', 'west', 'take all', 'west', 'look', 'take lamp',
  'inventory', 'east', 'drop all', 'east', 'south', 'west', 'look',
];

type Row = (string | number)[];
const commandAt = (at: number): string => WALK[at % WALK.length]!;
const ownCpuMs = (): number => cpuMsOf(String(process.pid));

export async function benchParser(): Promise<void> {
  const files = process.env.PARSER_GAMES?.split(delimiter).filter(Boolean) ?? [];
  const [zork] = files;
  if (!zork) return console.log(`Skipped parser: set PARSER_GAMES=zork1.z3${delimiter}another.z5${delimiter}…\n`);
  const folder = mkdtempSync(join(tmpdir(), 'parlor-parser-'));
  const settings = { STORIES_DIR: join(folder, 'stories') };
  try {
    for (const [at, file] of files.entries()) cpSync(file, join(settings.STORIES_DIR, `game${at}${extname(file)}`));
    const moves = [...(await inSandbox(zork)), await inFrotz(zork, folder)];
    const { move, disk } = await withBot(PARLOR, playLong, settings);
    printTable([`A move of ${basename(zork)}`, 'Median ms', 'Mean ms of CPU'], [move, ...moves]);
    console.log(disk);
    console.log(await withBot(PARLOR, (rig) => playInCrowd(rig, files.length), settings));
    console.log(`Load average: ${loadavg()[1]!.toFixed(1)}\n`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function timeMoves(name: string, count: number, play: (at: number) => unknown, cpuMs = ownCpuMs): Promise<Row> {
  const [used, waits] = [cpuMs(), [] as number[]];
  for (let at = 0; at < count; at++) waits.push((await timed(() => play(at)))[0]);
  return [name, median(waits).toFixed(1), ((cpuMs() - used) / count).toFixed(1)];
}

async function inSandbox(file: string): Promise<Row[]> {
  const edition = createEdition('parser', false, new Uint8Array(readFileSync(file)));
  let sandbox = createSandbox({ children: 1 });
  let played = await sandbox.start(edition, 'bench');
  async function step(at: number, hash = edition.hash): Promise<void> {
    if (played.ok)
      played = await sandbox.step({ ...edition, hash }, played.state, { kind: 'answer', value: commandAt(at) });
    if (!played.ok) throw new Error(played.explanation);
  }
  try {
    return [
      await timeMoves('On a kept machine', 12 * WALK.length, step),
      // Under another hash, the game is a stranger to the process.
      await timeMoves('From a save, on a new machine', 2 * WALK.length, (at) => step(at, String(at))),
      await timeMoves('From a save, in a new process', WALK.length, async (at) => {
        await sandbox.close();
        sandbox = createSandbox();
        await step(at);
      }),
    ];
  } finally {
    await sandbox.close();
  }
}

async function inFrotz(file: string, folder: string): Promise<Row> {
  const name = 'dfrotz, restoring and saving';
  if (!existsSync(DFROTZ)) return [name, `skipped: no ${DFROTZ}`, ''];
  const saveOf = (at: number): string => join(folder, `${at}.qzl`);
  return timeMoves(name, 12 * WALK.length, (at) => {
    const input = `${commandAt(at)}\nsave\n${saveOf(at + 1)}\nquit\ny\n`;
    execFileSync(DFROTZ, ['-m', ...(at > 0 ? ['-L', saveOf(at)] : []), file], { input, stdio: 'pipe' });
    if (!existsSync(saveOf(at + 1))) throw new Error('dfrotz did not save.');
  });
}

/** Gives a function that replies to their card, and waits for the next. */
async function startTypist(
  { discord, newSeat, finalAnswer }: Rig,
  story: string,
): Promise<(command: string) => Promise<void>> {
  const seat = newSeat();
  let card = await finalAnswer(await discord.command(seat, 'adventure', { story }));
  return (command) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`"${command}" was not played in ${story}.`)), 60_000);
      const stop = discord.onChange(({ message }) => {
        const ids = message.channel_id === seat.channel.id ? customIdsOf(message).join() : '';
        if (!ids || ids === customIdsOf(card).join()) return;
        card = message;
        stop();
        clearTimeout(timer);
        resolve();
      });
      discord.say(seat, command, { replyTo: card.id });
    });
}

async function playLong(rig: Rig): Promise<{ move: Row; disk: string }> {
  const db = await openDatabase(rig.database);
  const size = async (): Promise<number> => {
    await sql`pragma wal_checkpoint(truncate)`.execute(db);
    return statSync(rig.database).size;
  };
  try {
    const before = await size();
    const type = await startTypist(rig, 'game0');
    const started = await size();
    await type('verbose');
    const move = await timeMoves('From a reply to its card', MOVES, (at) => type(commandAt(at)), rig.cpuMs);
    for (let slot = 0; slot < MOST_SLOTS; slot++)
      for (const command of [commandAt(MOVES + slot), 'save', `slot ${slot}`]) await type(command);

    const { id } = await db.selectFrom('sessions').select('id').executeTakeFirstOrThrow();
    const { state, turn, undos } = (await findSession(db, id))!;
    const { slots, transcript } = JSON.parse(state) as ParserState;
    const held = `${undos} moves of Undo, ${slots.length} slots and a transcript of ${transcript.length}`;
    const [all, first] = [await size(), started].map((bytes) => Math.round((bytes - before) / 1000));
    return {
      move,
      disk: `After ${turn} replies, with ${held}, the file has grown by ${all} kB (${first} kB at the first card).`,
    };
  } finally {
    await db.destroy();
  }
}

async function playInCrowd(rig: Rig, games: number): Promise<string> {
  // A server each, so that they may use every child process. The bot has joined them all before anyone plays.
  const servers = Array.from({ length: CROWD.players }, () => inNewServer(rig));
  await sleep(2_000);
  let peak = 0;
  const sampler = setInterval(() => (peak = Math.max(peak, rig.totalMib())), 50);
  async function play(server: Rig, player: number): Promise<void> {
    const type = await startTypist(server, `game${player % games}`);
    for (let at = 0; at < CROWD.moves; at++) await type(commandAt(at));
  }
  await Promise.all(servers.map(play)).finally(() => clearInterval(sampler));
  return `${CROWD.players} players in ${games} games, ${CROWD.moves} replies each: at most ${peak} MiB in all processes.`;
}
