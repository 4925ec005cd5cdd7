import { describe, expect, it } from 'vitest';
import { hashSeed } from '../../src/engine/dice.js';
import { builtIn } from './built-in.js';
import { slowIt, sweep } from '../support/sweep.js';

const { compiled, game } = await builtIn('mountain-road');

const [POKER, ROPE, CAKE] = ['The poker', 'The washing line', 'The honey cake'];
const PASS = ['Take to the road', 'The high pass'];
const MINE = ['Take to the road', 'The goblin mine'];
const CAUSEWAY = ['Take to the road', 'The orc causeway'];
const HOME = ['Listen', 'Let it go', 'Go home', 'Lift the latch', 'Sit down'];
const SOBER = [CAKE, 'Wade', 'Ask the landlady', 'Drink', 2, ...CAUSEWAY, '"Mother', 'Give her', 'Ride out'];
const SPENT = [CAKE, 'Wade', ...MINE, ...Array.from({ length: 7 }, () => [0, 'Beg']).flat()];
const BURDENED = [CAKE, 'Allow', ...PASS, 'Allow', 'Slip past', 'Allow', 'Ask what'];

/** Follows a route, in which a string is the start of a label. `tactic` picks the moves of any fight on the way. */
function walk(route, seed = 'seed', tactic = /^Hit/) {
  let state = game.start(seed);
  const scenes = [game.view(state)];
  const take = (input) => scenes.push(game.view((state = game.step(state, input))));
  for (const value of ['Zoë', 'leek pie', ...route]) {
    const { question, moves } = scenes.at(-1);
    const move = moves.find(({ label }) => label.startsWith(value));
    if (!question && !move) throw new Error(`No "${value}" among ${moves.map(({ label }) => label).join(', ')}`);
    take(move ? { kind: 'move', id: move.id } : { kind: 'answer', value });
    while (isFight(scenes.at(-1))) {
      take({ kind: 'move', id: scenes.at(-1).moves.find(({ label }) => tactic.test(label)).id });
    }
  }
  return scenes;
}

function wander(seed) {
  let state = game.start(seed);
  const scenes = [game.view(state)];
  while (!scenes.at(-1).ending && scenes.length < 200) {
    const { question, moves } = scenes.at(-1);
    const pick = (options) => options[hashSeed(`${seed}/${scenes.length}`) % options.length];
    const numbers = [0, 1, 2, 3, 4, 5, 6, 24].filter((number) => number <= question?.max);
    const input = question
      ? { kind: 'answer', value: question.kind === 'number' ? pick(numbers) : 'Zoë' }
      : { kind: 'move', id: pick(moves.filter(({ disabled }) => !disabled)).id };
    scenes.push(game.view((state = game.step(state, input))));
  }
  return scenes;
}

const isFight = ({ moves }) => moves.some(({ label }) => /Guard/.test(label));
const last = (...args) => walk(...args).at(-1);
const stat = ({ status }, label) => Number(new RegExp(`${label}\\D+(\\d+)`).exec(status)[1]);
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const ROUTES = {
  unbeholden: [...SOBER, 'Ask what', 'Ask Ulda', ...HOME],
  supper: [POKER, 'Allow', ...MINE, 24, 'Lever', 'Left', 'Ask what', 'Ask Blot', ...HOME],
  late: [ROPE, 'Go round', ...PASS, 'Rig', 'Slip past', 'Dig in', 'Rest', 'Climb by', ...HOME.slice(0, -1)],
  together: [...BURDENED, 'Climb (', 'Hum', 'Let it go', 'Step over'],
  kept: [...SOBER, 'Ask what', 'Ask Ulda', 'Listen', 'Ask for one more'],
  crowned: [...BURDENED, 'Climb by', 'Listen', 'Ask for everything'],
  cairn: [...BURDENED, 'Allow'],
  fallen: [...SPENT, '"No, thank you'],
  mead: [CAKE, 'Wade', 'Drink', 6, 'Stay'],
  turnips: [CAKE, 'Wade', ...CAUSEWAY, 'Go for his knees', 'Enlist'],
};

it('compiles cleanly, and declares exactly the endings below', () => {
  const { info, problems } = compiled;
  expect(problems).toEqual([]);
  expect(info.endings.map(({ id }) => id)).toEqual(Object.keys(ROUTES));
});

it.each(Object.entries(ROUTES))('reaches %s, and names the player near the end', (id, route) => {
  const scenes = walk(route, 'seed', /Guard/);
  expect(scenes.at(-1).ending.id).toBe(id);
  expect(scenes.slice(-2).some(({ text }) => text.includes('Zoë'))).toBe(true);
});

it('serves the supper that was ordered', () => {
  expect(walk(ROUTES.supper).at(-2).text).toContain('leek pie');
});

describe('the Makeweight', () => {
  it('doubles with each favour', () => {
    expect([...new Set(walk(ROUTES.cairn).map((scene) => stat(scene, 'Pounds')))]).toEqual([2, 4, 8, 16, 32]);
  });

  it('makes the stair cost more', () => {
    expect(stat(last([...BURDENED, 'Climb (']), 'Health')).toBe(24 - 18);
    expect(stat(last([...SOBER, 'Ask what', 'Climb (']), 'Health')).toBe(23 - 4);
  });

  it('raises the fallen, at the usual price', () => {
    const scene = last([...SPENT, 'Allow']);
    expect([stat(scene, 'Health'), stat(scene, 'Pounds')]).toEqual([12, 4]);
  });
});

describe('mead', () => {
  const afterHorns = (horns, ...route) => last([CAKE, 'Wade', 'Drink', horns, ...CAUSEWAY, ...route]);

  it('buys the password from the second horn, and loses it at the fifth', () => {
    const knows = (horns) => afterHorns(horns).moves.some(({ label }) => label.includes('Mother'));
    expect([0, 1, 2, 3, 4, 5].filter(knows)).toEqual([2, 3, 4]);
  });

  it('brings an orc captain from the third horn', () => {
    const hunted = (horns) => afterHorns(horns, '"Mother', 'Give her', 'Ride out').text.includes('orc captain');
    expect([2, 3, 4].filter(hunted)).toEqual([3, 4]);
  });
});

it('carries the outcome and the wounds out of a fight', () => {
  const victories = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => last([CAKE, 'Dispute'], seed));
  for (const { text } of victories) expect(text).toContain('its new owner');
  expect(Math.min(...victories.map((scene) => stat(scene, 'Health')))).toBeLessThan(24);
  expect(stat(last([CAKE, 'Dispute'], 'seed', /Flee/), 'snow')).toBe(5);
});

it('sets each scene once, and pays for the sum only at the first try', () => {
  expect(last([CAKE, 'Wade', 'Ask the landlady']).text).not.toContain('Dusk');
  const gate = [CAKE, 'Wade', ...MINE];
  expect(last([...gate, 24, 'Leave', 'Right', 'Tear']).text).toContain('Back at the fork');
  expect(last([...gate, 24]).score - last([...gate, 0, 'Beg', 24]).score).toBe(35);
});

it('gives no points for walking in circles', () => {
  const lap = ['Take to the road', 'Back to the inn'];
  expect(last([CAKE, 'Wade', ...lap, ...lap]).score).toBe(last([CAKE, 'Wade']).score);
});

slowIt('ends random runs in a typical 12 to 25 moves, with short labels and far fewer points than good play', () => {
  const runs = Array.from({ length: sweep(20, 100) }, (_, seed) => wander(String(seed)));
  for (const scenes of runs) expect(scenes.at(-1).ending.id).toBeOneOf(Object.keys(ROUTES));
  const labels = runs.flat().flatMap((scene) => (isFight(scene) ? [] : scene.moves.map(({ label }) => label)));
  expect(labels.filter((label) => label.length >= 35)).toEqual([]);

  const typical = median(runs.map((scenes) => scenes.length - 1));
  expect(typical).toBeGreaterThanOrEqual(12);
  expect(typical).toBeLessThanOrEqual(25);
  expect(last(ROUTES.unbeholden).score).toBeGreaterThan(1.5 * median(runs.map((scenes) => scenes.at(-1).score)));
});
