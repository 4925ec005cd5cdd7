import { countPages, manorEndings, startClicker, type Clicker } from './clicker.js';
import { median, printTable } from './report.js';
import { BASELINE, PARLOR, timed, withBot, type Rig } from './rig.js';

const STORIES = ['time-machine', 'manor'];
const ROUNDS = 5;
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
  const base: Figures[] = [];
  const games = new Map(STORIES.map((story): [string, Figures[]] => [story, []]));
  // A shared machine's speed drifts, so the three take turns, and each ratio is taken within one round.
  for (let round = 0; round < ROUNDS; round++) {
    base.push(await withBot(BASELINE, (rig) => measureLoad(rig, undefined)));
    for (const [story, rounds] of games) rounds.push(await withBot(PARLOR, (rig) => measureLoad(rig, story)));
  }

  const row = (title: string, key: keyof Figures, digits: number): string[] => {
    const typical = (rounds: Figures[]): string => median(rounds.map((round) => round[key])).toFixed(digits);
    const compared = (rounds: Figures[]): string => {
      const ratios = rounds.map((round, at) => round[key] / base[at]![key]);
      const [low, middle, high] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map((x) => x.toFixed(2));
      return `${typical(rounds)}: ${middle}× (${low}–${high})`;
    };
    return [title, typical(base), ...[...games.values()].map(compared)];
  };
  printTable(
    ['Figure', 'Baseline', ...STORIES],
    [
      row('clicks a second, 200 players', 'perSecond', 0),
      row('median click, one player (ms)', 'loneMs', 2),
      row('peak memory under load (MiB)', 'mib', 0),
    ],
  );
  console.log(`Manor endings with their page: ${manorEndings.drawn} of ${manorEndings.all}.\n`);
}

export async function benchCrowd(): Promise<void> {
  const rows: string[][] = [];
  for (const story of STORIES) {
    const figures = await withBot(PARLOR, (small) => withBot(PARLOR, (large) => measureCrowd(small, large, story)));
    rows.push([story, ...figures]);
  }
  printTable(
    ['Story', 'MiB at 10,000 players', 'at 100,000', 'Click with 1,000 games (ms)', 'with 100,000', 'Ratio'],
    rows,
  );
}

async function measureLoad(rig: Rig, story: string | undefined): Promise<Figures> {
  countPages(rig);
  const clickers = await Promise.all(Array.from({ length: PLAYERS }, (_, number) => startClicker(rig, story, number)));
  await clickFor(WARM_UP_MS, clickers);
  let mib = 0;
  const sampler = setInterval(() => (mib = Math.max(mib, rig.residentMib())), 1000);
  const [ms, clicks] = await timed(() => clickFor(LOAD_MS, clickers)).finally(() => clearInterval(sampler));
  const [loneMs = NaN] = await loneClicks([clickers.slice(0, 1)]);
  return { perSecond: (clicks / ms) * 1000, mib, loneMs };
}

/** Two bots, one with few games and one with many, take turns to be clicked, so that drift slows both alike. */
async function measureCrowd(small: Rig, large: Rig, story: string): Promise<string[]> {
  const [few, many] = [crowd(small, story), crowd(large, story)];
  await Promise.all([few.growTo(100), many.growTo(100)]);
  // Unwarmed code would flatter the ratio. Playing again adds games, so the small crowd stops short of 1,000.
  await loneClicks([few.sample, many.sample]);
  await few.growTo(500);
  await many.growTo(10_000);
  const early = large.residentMib();
  await many.growTo(100_000);
  const late = large.residentMib();
  const [fewMs = NaN, manyMs = NaN] = await loneClicks([few.sample, many.sample]);
  return [`${early}`, `${late}`, fewMs.toFixed(2), manyMs.toFixed(2), (manyMs / fewMs).toFixed(2)];
}

/** Each new player starts a game, 200 at a time. `sample` is about 100 players from each stage of growth. */
function crowd(rig: Rig, story: string): { sample: Clicker[]; growTo(total: number): Promise<unknown> } {
  let players = 0;
  const sample: Clicker[] = [];
  const admit = async (total: number): Promise<void> => {
    while (players < total) {
      const number = players++;
      const clicker = await startClicker(rig, story, number);
      if (number % (total / 100) === 0) sample.push(clicker);
    }
  };
  return { sample, growTo: (total) => Promise.all(Array.from({ length: PLAYERS }, () => admit(total))) };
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

/** Each group's median, one click at a time, taking the groups and their players in turn. */
async function loneClicks(groups: Clicker[][]): Promise<number[]> {
  const times = groups.map((): number[] => []);
  for (let turn = 0; turn < LONE_CLICKS; turn++) {
    for (const [at, group] of groups.entries()) {
      times[at]!.push((await timed(() => group[turn % group.length]!.act()))[0]);
    }
  }
  return times.map(median);
}
