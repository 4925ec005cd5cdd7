import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { formatReport } from '../../src/engine/stories/format-report.js';
import { compileStory } from '../../src/games/ink/compile/index.js';
import { createEdition } from '../../src/catalog/index.js';
import { packagePath } from '../../src/paths.js';
import { checkStory } from '../../src/sandbox/check.js';
import { openDatabase } from '../../src/storage/open.js';
import { saveUpload } from '../../src/storage/uploads.js';
import { startClicker, type Clicker } from './clicker.js';
import { plainInk } from './large-stories.js';
import { median, printTable } from './report.js';
import { inNewServer, PARLOR, timed, withBot, type Rig } from './rig.js';

const PLAYERS = 200;
/** A refused click that was deferred never changes its card. */
const GIVE_UP_MS = 30_000;

const SMALL = '- (top) You roll {RANDOM(1, 6)}.\n+ [Roll] -> top\n+ [Roll again] -> top';
const RUNAWAY = readFileSync(packagePath('test/fixtures/stories/misbehaving.ink'), 'utf8').replace(
  '-> menu',
  '-> grow -> dawdle',
);
const DEAD_END = `${'* [Left]\n* [Right]\n- A door.\n'.repeat(30)}-> cellar\n=== cellar\nDark.`;

const times = <Item>(length: number, make: (at: number) => Item): Item[] => Array.from({ length }, (_, at) => make(at));
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

function compile(source: string): string {
  const compiled = compileStory('story.ink', source, () => '');
  if (!compiled.ok) throw new Error(JSON.stringify(compiled.problems));
  return compiled.text;
}

/** Spares compiling a larger story: the copies are never reached, but are loaded like the rest. */
function multiply(text: string, copies: number): string {
  const story = JSON.parse(text);
  const knots = Object.entries(story.root.at(-1));
  for (let copy = 1; copy < copies; copy++)
    for (const [name, knot] of knots) story.root.at(-1)[`${name}_${copy}`] = knot;
  return JSON.stringify(story);
}

let editions = 0;

/** A new server that has uploaded `text`. Trailing spaces make each copy an edition of its own. */
async function serverWith(rig: Rig, text: string): Promise<Rig> {
  const server = inNewServer(rig);
  const db = await openDatabase(rig.database);
  const edition = createEdition('ink', false, text + ' '.repeat(++editions));
  await saveUpload(db, server.channel.guildId!, { id: 'tale', title: 'Tale', description: '', endings: [] }, edition);
  await db.destroy();
  return server;
}

async function playersOf(rig: Rig, text: string, stories: number): Promise<Clicker[]> {
  const players: Clicker[] = [];
  for (let at = 0; at < stories; at++) players.push(await startClicker(await serverWith(rig, text), 'tale', at));
  return players;
}

function plays(player: Clicker): Promise<boolean> {
  const played = player.act().then(
    () => true,
    () => false,
  );
  return Promise.race([played, sleep(GIVE_UP_MS, false, { ref: false })]);
}

async function inTurn(players: Clicker[], moves: number): Promise<{ ms: number; summary: string }> {
  const results: [number, boolean][] = [];
  for (let at = 0; at < moves; at++) results.push(await timed(() => plays(players[at % players.length]!)));
  const ms = median(results.map(([each]) => each));
  return {
    ms,
    summary: `${results.filter(([, ok]) => ok).length} of ${moves} moves played, median ${ms.toFixed(1)} ms`,
  };
}

/** Whether a new player gets a first card. */
async function starts({ discord, newSeat, finalAnswer }: Rig): Promise<boolean> {
  const answer = await finalAnswer(await discord.command(newSeat(), 'adventure', { story: 'tale' }));
  return answer.embeds.length > 0;
}

export async function benchStories(): Promise<void> {
  const [small, large] = [compile(SMALL), compile(plainInk(997_000))];
  const rows: (string | number)[][] = [];

  /** Each case has a bot of its own, just started. */
  const measure = (name: string, run: (rig: Rig) => Promise<string>): Promise<void> =>
    withBot(PARLOR, async (rig) => {
      let peak = 0;
      const sampler = setInterval(() => (peak = Math.max(peak, rig.totalMib())), 100);
      const result = await run(rig).finally(() => clearInterval(sampler));
      rows.push([name, result, Math.max(peak, rig.totalMib())]);
    });

  await measure(`${PLAYERS} players start one 1 MB story, then all click`, async (rig) => {
    const server = await serverWith(rig, large);
    const [startMs, players] = await timed(() => Promise.all(times(PLAYERS, (at) => startClicker(server, 'tale', at))));
    const [clickMs, played] = await timed(() => Promise.all(players.map(plays)));
    return `starts answered in ${seconds(startMs)}; ${played.filter(Boolean).length} clicks played in ${seconds(clickMs)}`;
  });
  await measure(
    'Four 1 MB stories in turn',
    async (rig) => (await inTurn(await playersOf(rig, large, 4), 100)).summary,
  );
  const huge = multiply(large, 4);
  await measure(
    `One story of ${(huge.length / 2 ** 20).toFixed(1)} MiB, compiled`,
    async (rig) => (await inTurn(await playersOf(rig, huge, 1), 50)).summary,
  );
  await measure('1, 17 and 100 small stories in turn', async (rig) => {
    const players = await playersOf(rig, small, 100);
    await inTurn(players, 300);
    const rounds: number[][] = [[], [], []];
    for (let round = 0; round < 3; round++)
      for (const [at, count] of [1, 17, 100].entries())
        rounds[at]!.push((await inTurn(players.slice(0, count), 100)).ms);
    const medians = rounds.map(median);
    return `median ${medians.map((ms) => ms.toFixed(1)).join(', ')} ms: ${(medians[2]! / medians[0]!).toFixed(2)}×`;
  });
  await measure('An honest story beside runaways in four servers', (rig) => besideRunaways(rig, small));
  rows.push(['A dead end and a sound story, checked on a busy machine', await checkWhileBusy(), '']);
  printTable(['Case', 'Result', 'Peak MiB, all processes'], rows);
}

async function besideRunaways(rig: Rig, small: string): Promise<string> {
  const [honest] = await playersOf(rig, small, 1);
  const servers: Rig[] = [];
  for (const text of Array<string>(4).fill(compile(RUNAWAY))) servers.push(await serverWith(rig, text));
  const runaways = { areResting: false };
  const flood = timed(() => Promise.all(servers.flatMap((server) => times(5, () => starts(server)))));
  void flood.finally(() => (runaways.areResting = true));

  const moves: [number, boolean][] = [];
  while (!runaways.areResting) {
    await sleep(200);
    moves.push(await timed(() => plays(honest!)));
  }
  const waits = moves.map(([ms]) => ms);
  const played = `${moves.filter(([, ok]) => ok).length} of ${moves.length} moves played`;
  return `${played}, median ${median(waits).toFixed(0)} ms, worst ${seconds(Math.max(...waits))}; all rest after ${seconds((await flood)[0])}`;
}

function verdictIn(report: string): string | undefined {
  return /\.ink: ([^.]*)/.exec(report)?.[1];
}

async function checkWhileBusy(): Promise<string> {
  const spin = `for (const end = Date.now() + ${GIVE_UP_MS}; Date.now() < end; );`;
  const hogs = times(3 * availableParallelism(), () => spawn(process.execPath, ['-e', spin]));
  const check = async (text: string): Promise<string | undefined> =>
    verdictIn(
      formatReport(
        (await checkStory({ kind: 'ink', file: 'a.ink', content: text, includes: [] }, { ms: 1_000 })).report,
      ),
    );
  try {
    return (await Promise.all([DEAD_END, `${DEAD_END}\n-> END`].map(check))).join('; ');
  } finally {
    for (const hog of hogs) hog.kill();
  }
}
