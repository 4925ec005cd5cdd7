import { packagePath } from '../src/files/paths.js';
import { manorEndings, startClicker, type Clicker } from './clicker.js';
import { median, printTable } from './report.js';
import { PARLOR, timed, withBot, type Rig } from './rig.js';

const BASELINE = [packagePath('bench/baseline.mjs')];
const STORIES = ['time-machine', 'manor'];
const PLAYERS = 200;
const WARM_UP_MS = 5000;
const LOAD_MS = 10_000;
const LONE_CLICKS = 3000;

interface Figures {
  perSecond: number;
  loneMs: number;
  mib: number;
}

export async function benchClicks(): Promise<void> {
  const base = await withBot(BASELINE, (rig) => measureLoad(rig, undefined));
  const games: Figures[] = [];
  for (const story of STORIES) games.push(await withBot(PARLOR, (rig) => measureLoad(rig, story)));

  const row = (title: string, target: string, key: keyof Figures, digits: number): string[] => [
    title,
    base[key].toFixed(digits),
    ...games.map((game) => `${game[key].toFixed(digits)} (${(game[key] / base[key]).toFixed(2)}×)`),
    target,
  ];
  printTable(
    ['Figure', 'Baseline', ...STORIES, 'Target'],
    [
      row('clicks a second, 200 players', 'at least 0.33×', 'perSecond', 0),
      row('median click, one player (ms)', 'at most 3×', 'loneMs', 2),
      row('peak memory under load (MiB)', 'at most 1.5×', 'mib', 0),
    ],
  );
  console.log(`Manor endings with their map: ${manorEndings.drawn}; without: ${manorEndings.bare}.\n`);
}

export async function benchGrowth(): Promise<void> {
  const rows: string[][] = [];
  for (const story of STORIES) rows.push([story, ...(await withBot(PARLOR, (rig) => measureGrowth(rig, story)))]);
  printTable(
    [
      'Story',
      'MiB at 10,000 players',
      'at 100,000',
      'Click with 1,000 games (ms)',
      'with 100,000',
      'Ratio (target: 1.2)',
    ],
    rows,
  );
}

async function measureLoad(rig: Rig, story: string | undefined): Promise<Figures> {
  const clickers = await Promise.all(Array.from({ length: PLAYERS }, (_, number) => startClicker(rig, story, number)));
  await clickFor(WARM_UP_MS, clickers);
  let mib = 0;
  const sampler = setInterval(() => (mib = Math.max(mib, rig.residentMib())), 1000);
  const [ms, clicks] = await timed(() => clickFor(LOAD_MS, clickers)).finally(() => clearInterval(sampler));
  return { perSecond: (clicks / ms) * 1000, mib, loneMs: await loneClick(clickers.slice(0, 1)) };
}

/** Each new player starts a game, 200 at a time. */
async function measureGrowth(rig: Rig, story: string): Promise<string[]> {
  let players = 0;
  const sample: Clicker[] = [];
  const growTo = (total: number): Promise<unknown> =>
    Promise.all(
      Array.from({ length: PLAYERS }, async () => {
        while (players < total) {
          const number = players++;
          const clicker = await startClicker(rig, story, number);
          if (number % (total / 100) === 0) sample.push(clicker);
        }
      }),
    );

  await growTo(100);
  // Unwarmed code would flatter the ratio. Playing again adds games, so this is kept short of 1,000.
  await loneClick(sample);
  await growTo(500);
  const few = await loneClick(sample);
  await growTo(10_000);
  const early = rig.residentMib();
  await growTo(100_000);
  const late = rig.residentMib();
  const many = await loneClick(sample);
  return [`${early}`, `${late}`, few.toFixed(2), many.toFixed(2), (many / few).toFixed(2)];
}

async function clickFor(ms: number, clickers: Clicker[]): Promise<number> {
  const end = performance.now() + ms;
  let clicks = 0;
  await Promise.all(
    clickers.map(async (clicker) => {
      for (; performance.now() < end; clicks++) await clicker.act();
    }),
  );
  return clicks;
}

/** One click at a time, taking the players in turn. */
async function loneClick(clickers: Clicker[]): Promise<number> {
  const times: number[] = [];
  for (let turn = 0; times.length < LONE_CLICKS; turn++) {
    times.push((await timed(() => clickers[turn % clickers.length]!.act()))[0]);
  }
  return median(times);
}
