// Plays the same houses with each policy: `npm run bench:balance [-- SEEDS [FIRST]]`. Exits with 1 if a target is missed.
import { MANOR_FOES, WEAPONS } from '../../src/engine/combat/index.js';
import { ENDINGS } from '../../src/games/manor/content/endings.js';
import { GUESTS } from '../../src/games/manor/content/guests.js';
import { NIGHTS } from '../../src/games/manor/content/nights.js';
import { OMENS } from '../../src/games/manor/content/omens.js';
import { RELICS } from '../../src/games/manor/content/relics.js';
import { ROOMS } from '../../src/games/manor/content/rooms/index.js';
import { STUDIES } from '../../src/games/manor/content/rooms/studies.js';
import { raid } from '../../src/games/raid/kind.js';
import { raidLines } from './manor/cards.js';
import { careerOf } from './manor/career.js';
import { bestCycleWins } from './manor/cycles.js';
import { type Run, runOf } from './manor/runs.js';
import { carefulPlayer } from './policies/careful.js';
import { dullPlayer } from './policies/dull.js';
import { plannerPlayer } from './policies/planner.js';
import { DULL_PLAYERS, randomPlayer, rotePlayer } from './policies/simple.js';
import { DULL_TEAMS } from './raid/dull.js';
import { figuresOf } from './raid/figures.js';
import { planners } from './raid/planner.js';
import { attackers, helpers, raidOf } from './raid/teams.js';
import { median, printTable } from './report.js';

const SEEDS = Number(process.argv[2] ?? 600);
if (!Number.isInteger(SEEDS) || SEEDS < 14) throw new Error('Give the number of seeds, 14 or more, such as 300.');
const FIRST_SEED = Number(process.argv[3] ?? 0);
const RUNS_BEFORE = 13;

const seeds = Array.from({ length: SEEDS }, (_, at) => `${FIRST_SEED + at}`);
const rows: string[][] = [];
const misses: string[] = [];

function check(what: string, value: number, min: number, max: number, unit = '%'): void {
  const figure = `${Number(value.toFixed(1))}${unit}`;
  rows.push([what, figure, `${min}–${max}${unit}`]);
  if (!(value >= min && value <= max)) misses.push(`${what} is ${figure}, outside ${min} to ${max}`);
}

const percent = <T>(all: T[], test: (one: T, at: number) => unknown): number =>
  (100 * all.filter(test).length) / all.length;
const wins = (runs: Run[]): number => percent(runs, ({ isWon }) => isWon);
const outscores = (runs: Run[], others: Run[]): number => percent(runs, ({ score }, at) => score > others[at]!.score);

function checkExtremes(what: string, figures: [string, number][], min: number, max: number): void {
  const unmet = figures.filter(([, figure]) => Number.isNaN(figure));
  if (unmet.length > 0) misses.push(`${what}: too few seeds to meet ${unmet.map(([name]) => name).join(', ')}`);
  const sorted = figures.filter((each) => !unmet.includes(each)).sort((a, b) => a[1] - b[1]);
  console.log(`${what}: ${sorted.map(([name, figure]) => `${name} ${figure.toFixed(0)}%`).join(', ')}\n`);
  check(`${what}: lowest`, sorted[0]![1], min, max);
  check(`${what}: highest`, sorted.at(-1)![1], min, max);
}

const random = seeds.map((seed) => runOf(seed, randomPlayer(seed)));
const rote = seeds.map((seed) => runOf(seed, rotePlayer(seed)));
const careful = seeds.map((seed) => runOf(seed, carefulPlayer(seed), { readsCards: true }));
check('random wins', wins(random), 0, 4.9);
check('rote wins', wins(rote), 0, 29.9);
for (const [name, player] of Object.entries(DULL_PLAYERS)) {
  check(`${name} wins`, wins(seeds.map((seed) => runOf(seed, player(seed)))), 0, 49.9);
}
check('the dull rule wins', wins(seeds.map((seed) => runOf(seed, dullPlayer()))), 0, 34.9);
check('careful wins', wins(careful), 55, 80);
const [won, died] = [careful.filter(({ isWon }) => isWon), careful.filter(({ isDead }) => isDead)];
check(
  "careful's wins that come after midnight",
  percent(won, ({ isLate }) => isLate),
  0,
  25,
);
check(
  "careful's deaths before the study",
  percent(died, ({ isInStudy }) => !isInStudy),
  25,
  100,
);
check('relics held by a careful run: median', median(careful.map(({ relics }) => relics.length)), 4, 5, '');
check('careful outscores rote', outscores(careful, rote), 85, 100);
check('careful: median moves', median(careful.map(({ moves }) => moves)), 30, 45, '');
check(
  'careful: median share of moves with one sensible option',
  median(careful.map(({ forced, moves }) => (100 * forced) / moves)),
  0,
  20,
);

// Every guest plays every house, which also gives each omen six times the games.
const byGuest = Object.keys(GUESTS).map((name, guest) => ({
  name,
  runs: seeds.map((seed) => runOf(seed, carefulPlayer(seed, guest))),
}));
const rates = byGuest.map(({ runs }) => wins(runs));
console.log(
  `careful's wins by guest: ${byGuest.map(({ name }, at) => `${name} ${rates[at]!.toFixed(0)}%`).join(', ')}\n`,
);
check('careful: best guest less worst', Math.max(...rates) - Math.min(...rates), 0, 12, ' points');
const everyGuest = byGuest.flatMap(({ runs }) => runs);
checkExtremes(
  "careful's wins by omen",
  Object.keys(OMENS).map((id) => [id, wins(everyGuest.filter(({ omen }) => omen === id))]),
  35,
  100,
);

checkExtremes(
  "the best cycle of two moves' wins, with careful's builds, by master",
  STUDIES.map(({ lair }) => lair!.packs[0]![0]!).map((id) => [
    id,
    bestCycleWins(everyGuest.flatMap(({ finale }) => (finale?.foes[0]!.enemy.id === id ? finale : []))),
  ]),
  0,
  9.9,
);

const heights = careful.flatMap(({ cards }) => cards.map(({ lines }) => lines)).sort((a, b) => a - b);
check('phone lines: median', median(heights), 0, 16, '');
check('phone lines: 90th percentile', heights[Math.floor(0.9 * heights.length)]!, 0, 22, '');
const fresh = careful.slice(RUNS_BEFORE).flatMap(({ cards }, at) => {
  const read = new Set(
    careful.slice(at, at + RUNS_BEFORE).flatMap((run) => run.cards.flatMap(({ sentences }) => sentences)),
  );
  return cards.map(({ sentences }) => {
    const before = read.size;
    for (const sentence of sentences) read.add(sentence);
    return read.size > before;
  });
});
check('cards with a new sentence in a 14th run', percent(fresh, Boolean), 30, 100);

for (let size = 2; size <= 6; size++) {
  const helped = figuresOf(seeds, size, helpers);
  check(`a raid of ${size}: helpers win`, helped.wins, 70, 90);
  check(`a raid of ${size}: median rounds of a win`, median(helped.rounds), 0, 12, '');
  check(
    `a raid of ${size}: wins within 12 rounds`,
    percent(helped.rounds, (rounds) => rounds <= 12),
    90,
    100,
  );
  check(`a raid of ${size}: attackers win`, figuresOf(seeds, size, attackers).wins, 0, 34.9);
  const dull = Object.values(DULL_TEAMS).map(({ team, guests }) => figuresOf(seeds, size, team, { guests }).wins);
  check(`a raid of ${size}: the best dull rule wins`, Math.max(...dull), 0, 39.9);
  const planned = figuresOf(seeds.slice(0, SEEDS / 10), size, planners);
  check(`a raid of ${size}: best moves that are a third in a row`, planned.repeats, 0, 5);
}
check('an easy raid of 4: helpers win', figuresOf(seeds, 4, helpers, { level: 1 }).wins, 95, 100);
check('a hard raid of 4: helpers win', figuresOf(seeds, 4, helpers, { level: 3 }).wins, 25, 65);

const raidCards = seeds.slice(0, 60).flatMap((seed) => [...raidOf(seed, 6, helpers)]);
const tallest = Math.max(
  ...raidCards.map((state) => raidLines(raid.view(state), state.phase === 'fight' ? helpers(state) : undefined).length),
);
check('a raid of 6: most phone lines', tallest, 0, 24, '');

const planner = seeds.map((seed) => runOf(seed, plannerPlayer(seed)));
check('planner wins', wins(planner), 85, 100);
check('planner outscores careful', outscores(planner, careful), 75, 100);
const offers = planner.flatMap((run) => run.offers);
const shareOf = (id: string): number =>
  percent(
    offers.filter(({ relics }) => relics.includes(id)),
    ({ taken }) => taken === id,
  );
checkExtremes(
  "planner's picks of a relic when offered",
  Object.keys(RELICS).map((id) => [id, shareOf(id)]),
  10,
  70,
);
const lastNight = seeds.slice(0, SEEDS / 3).map((seed) => runOf(seed, plannerPlayer(seed), { night: NIGHTS }));
check(`planner wins night ${NIGHTS}, on a third of the seeds`, wins(lastNight), 10, 50);

const met = new Set([random, rote, careful, planner, everyGuest].flat().flatMap((run) => run.met));
const all = {
  ending: Object.keys(ENDINGS),
  room: ROOMS.map(({ id }) => id),
  foe: Object.keys(MANOR_FOES),
  weapon: Object.keys(WEAPONS),
};
for (const [kind, ids] of Object.entries(all)) {
  const unmet = ids.filter((id) => !met.has(`${kind}:${id}`));
  if (unmet.length > 0) misses.push(`${kind} never met: ${unmet.join(', ')}`);
}

// The runs on both sides of the 30th count too, or lists of just 30 wordings would flatter the figure.
const careers = seeds.slice(0, Math.ceil(SEEDS / 30));
const lastRuns = careers.flatMap((seed) => careerOf(seed, 35).slice(24));
const total = (of: 'fresh' | 'sentences'): number => lastRuns.reduce((sum, run) => sum + run[of], 0);
check(
  `new sentences in runs 25 to 35, of ${careers.length} careers`,
  (100 * total('fresh')) / total('sentences'),
  30,
  100,
);

printTable([`${SEEDS} seeds`, 'Figure', 'Target'], rows);
for (const miss of misses) console.error(`MISSED ${miss}`);
process.exitCode = misses.length > 0 ? 1 : 0;
