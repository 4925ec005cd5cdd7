// Plays the same houses with three policies: `npm run bench:balance [-- SEEDS]`. Exits with 1 if a target is missed.
import { ENEMIES, WEAPONS } from '../../src/adventure/combat/index.js';
import { ENDINGS } from '../../src/adventure/manor/endings.js';
import { manor } from '../../src/adventure/manor/index.js';
import { ROOMS } from '../../src/adventure/manor/rooms/index.js';
import { roomAt } from '../../src/adventure/manor/state.js';
import { carefulPlayer } from './policies/careful.js';
import type { Policy } from './policies/explorer.js';
import { MOVE_CAP, type Turn, turnsOf } from './policies/play.js';
import { attackingPlayer, randomPlayer } from './policies/simple.js';
import { median, printTable } from './report.js';

const SEEDS = Number(process.argv[2] ?? 5000);
if (!Number.isInteger(SEEDS) || SEEDS < 1) throw new Error('Give the number of seeds as a whole number, such as 500.');

type Range = [min: number, max: number];
const POLICIES: { name: string; player: (seed: string) => Policy; wins: Range; moves?: Range }[] = [
  { name: 'Random', player: randomPlayer, wins: [0, 10] },
  { name: 'Always attack', player: attackingPlayer, wins: [15, 40] },
  { name: 'Careful', player: carefulPlayer, wins: [65, 90], moves: [30, 60] },
];

const all = {
  endings: Object.keys(ENDINGS),
  rooms: ROOMS.map(({ id }) => id),
  enemies: Object.keys(ENEMIES),
  weapons: Object.keys(WEAPONS),
};
const met = new Set<string>();
const endings = new Map<string, number>();
const misses: string[] = [];
let largestSave = 0;

function record(turns: Turn[]) {
  for (const { state } of turns) {
    met.add(`rooms ${roomAt(state).kind}`).add(`weapons ${state.hero.weapons[0]?.id}`);
    if (state.mode.is === 'fight') for (const { enemy } of state.mode.fight.foes) met.add(`enemies ${enemy.id}`);
  }
  const lastFight = turns.findLast(({ state }) => state.mode.is === 'fight');
  largestSave = Math.max(largestSave, JSON.stringify(lastFight?.state ?? {}).length);
  const last = turns.at(-1);
  const ending = last?.state.mode.is === 'over' ? last.state.mode.ending : undefined;
  if (ending) {
    met.add(`endings ${ending}`);
    endings.set(ending, (endings.get(ending) ?? 0) + 1);
  }
  return {
    ending,
    won: ending && ENDINGS[ending].outcome === 'win',
    moves: turns.length - 1,
    score: last?.scene.score ?? 0,
  };
}

function check(what: string, value: number, [min, max]: Range): void {
  if (value < min || value > max) misses.push(`${what} is ${value}, outside ${min} to ${max}`);
}

console.log(`${SEEDS} seeds, at most ${MOVE_CAP} moves a game\n`);
const rows: (string | number)[][] = [];
for (const { name, player, wins, moves } of POLICIES) {
  const games = Array.from({ length: SEEDS }, (_, n) => record([...turnsOf(manor.start(`${n}`), player(`${n}`))]));
  const percent = (test: (game: (typeof games)[number]) => unknown): number =>
    (100 * games.filter(test).length) / SEEDS;
  const won = percent((game) => game.won);
  const died = percent((game) => game.ending === 'death');
  const other = percent((game) => game.ending && !game.won && game.ending !== 'death');
  const capped = games.filter((game) => !game.ending).length;
  const length = median(games.map((game) => game.moves));
  const shares = [won, died, other].map((share) => `${share.toFixed(1)}%`);
  const cells = [name, `${wins.join('–')}%`, ...shares, capped, length, median(games.map((game) => game.score))];
  rows.push(cells);
  check(`${name}: the win rate`, won, wins);
  if (moves) check(`${name}: the median length`, length, moves);
}

printTable(['Policy', 'Target', 'Won', 'Died', 'Other ending', 'Capped', 'Median moves', 'Median score'], rows);
for (const [kind, ids] of Object.entries(all)) {
  const unmet = ids.filter((id) => !met.has(`${kind} ${id}`));
  console.log(`${kind}: ${ids.length - unmet.length} of ${ids.length} met`);
  if (unmet.length > 0) misses.push(`${kind} never met: ${unmet.join(', ')}`);
}
console.log(`games by ending: ${[...endings].map((entry) => entry.join(' ')).join(', ')}`);
console.log(`largest save in a game's last fight: ${largestSave} characters`);
for (const miss of misses) console.error(`MISSED ${miss}`);
process.exitCode = misses.length > 0 ? 1 : 0;
