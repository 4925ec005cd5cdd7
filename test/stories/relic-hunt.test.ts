import { describe, expect, it } from 'vitest';
import { builtIn } from './built-in.js';
import { slowIt, sweep } from '../support/sweep.js';

const { compiled, game } = await builtIn('relic-hunt');
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

const ROOMS = {
  upstairs: { hot: 'Hothouse', wet: 'Baths', dusty: 'Library' },
  downstairs: { hot: 'Kitchens', wet: 'Boathouse', dusty: 'Crypt' },
};
const otherFloor = (floor) => (floor === 'upstairs' ? 'downstairs' : 'upstairs');

/** Works out the hiding places from the clues on the card alone, as a player must. */
function deduce(text) {
  const [, toothKind, tuppSays] = /Tooth\*\*: (\w+)\. Tupp says (\w+)/.exec(text);
  const [, conkerKind, relation] = /Cap\*\*: not (\w+)\. (On|Not on)/.exec(text);
  const capKind = ['hot', 'wet', 'dusty'].find((kind) => kind !== toothKind && kind !== conkerKind);
  const toothFloor = otherFloor(tuppSays);
  return [
    ['Tooth', toothFloor, toothKind],
    ['Cap', relation === 'On' ? toothFloor : tuppSays, capKind],
    ['Conker', /Conker\*\*: (\w+)/.exec(text)[1], conkerKind],
  ].map(([relic, floor, kind]) => ({ relic, floor, room: ROOMS[floor][kind] }));
}

/** A game in progress. `pick` takes the first of its patterns that a label matches. */
function night(seed) {
  let state = game.start(seed);
  const scenes = [game.view(state)];
  const now = () => scenes.at(-1);
  const send = (input) => {
    state = game.step(state, input);
    scenes.push(game.view(state));
    return now();
  };
  const find = (pattern) => now().moves.find(({ label }) => label.match(pattern));
  const answer = (value) => send({ kind: 'answer', value });
  const pick = (...patterns) => send({ kind: 'move', id: patterns.map(find).find(Boolean).id });
  return { scenes, now, send, find, answer, pick };
}

function setOut(seed, floor = 'downstairs') {
  const run = night(seed);
  run.answer('Zoë');
  run.pick('Read');
  run.pick('Wake');
  run.pick(`Start ${floor}`);
  return run;
}

const TOOL = /dictionary|bun|slug|oar|candle|Soap/;
const LOUD = /\(\+2\)/;
const REFUSE = /sock|Sit on|Tie it/;

/** Fetches the relics by deduction, a floor at a time. */
function hunt(seed, { methods = [TOOL, LOUD], offer = REFUSE, lines = 300, count = 3 } = {}) {
  const places = deduce(setOut(seed).now().text).toSorted((a, b) => a.floor.localeCompare(b.floor));
  const run = setOut(seed, places[0].floor);
  const appease = () => run.now().question && run.answer('Sleepwalking') && run.answer(lines);
  for (const { relic, room } of places.slice(0, count)) {
    if (!run.find(room)) run.pick(/^Go /);
    appease();
    run.pick(room);
    expect(run.pick(...methods).text).toContain(`**the ${relic}**`);
    run.pick(offer);
    appease();
  }
  return run;
}

function chooseChute(run, { obey }) {
  const saysLeft = run.pick('Ask Tupp').text.includes('**left**');
  return run.pick(saysLeft === obey ? 'left' : 'right');
}

function playAtRandom(seed) {
  const run = night(seed);
  let dice = Number(seed) * 7919 + 1;
  const any = (options) => options[((dice = (dice * 48271) % 2147483647) >> 8) % options.length];
  while (!run.now().ending && run.scenes.length < 60) {
    const { question, moves } = run.now();
    if (question) run.answer(question.kind === 'number' ? any([0, 50, 100, 300, 500]) : 'Zoë');
    else run.send({ kind: 'move', id: any(moves).id });
  }
  return run.scenes;
}

it('compiles cleanly', () => {
  expect(compiled.problems).toEqual([]);
});

describe('the clues', () => {
  slowIt('allow 48 arrangements', () => {
    const layouts = seeds(300).map((seed) => JSON.stringify(deduce(setOut(seed).now().text)));
    expect(new Set(layouts).size).toBe(48);
  });

  it.each(seeds(sweep(4, 24)))('lead straight to the best ending, in 12 to 25 moves (seed %s)', (seed) => {
    const run = hunt(seed);
    const { ending, score, text } = chooseChute(run, { obey: false });
    expect(ending.id).toBe('friends');
    expect(text).toMatch(/Sleepwalking[^]*Zoë/);
    expect(score).toBeGreaterThan(350);
    expect(run.scenes.length - 1).toBeGreaterThanOrEqual(12);
    expect(run.scenes.length - 1).toBeLessThanOrEqual(25);
  });
});

describe('the chutes', () => {
  it('punish taking the advice of a loyal Tupp', () => {
    expect(chooseChute(hunt('1'), { obey: true }).ending.id).toBe('laundry');
  });

  it('reward taking the advice of a mutinous Tupp, who lies and so is right', () => {
    expect(chooseChute(hunt('1', { methods: [/he will mind/] }), { obey: true }).ending.id).toBe('alone');
  });

  it('are no use to a pupil who owes the relics favours', () => {
    expect(chooseChute(hunt('1', { offer: /-2 suspicion/ }), { obey: false }).ending.id).toBe('head');
  });

  it('can be passed over for Dr Quench', () => {
    expect(hunt('1').pick('Give the relics').ending.id).toBe('medal');
  });
});

describe('suspicion', () => {
  const suspicion = ({ status }) => Number(/(\d+)\/10/.exec(status)[1]);

  it.each([
    [99, 0],
    [100, -1],
    [300, -3],
    [301, 1],
  ])('answers an offer of %i lines by moving %i', (lines, change) => {
    const run = setOut('1');
    while (!run.now().question) run.pick(/^Go /);
    const before = suspicion(run.answer('Sleepwalking'));
    expect(suspicion(run.answer(lines)) - before).toBe(change);
  });

  it('ends a night of pacing the stairs, which earns nothing', () => {
    const run = setOut('1');
    while (!run.find('Own up')) {
      if (run.now().question) run.answer(run.now().question.kind === 'number' ? 0 : 'Sleepwalking');
      else run.pick(/^Go /);
    }
    expect([suspicion(run.now()), run.now().score]).toEqual([10, 0]);
    expect(run.pick('Own up').ending.id).toBe('expelled');
  });
});

it('remembers a room that was left, and one that was searched', () => {
  const left = setOut('1');
  left.pick('Kitchens');
  left.pick('Leave');
  expect(left.pick('Kitchens').text).toContain('It had noticed about the bun');

  const searched = hunt('1', { methods: [/he will mind/], count: 1 });
  const { score } = searched.now();
  expect(searched.pick('searched')).toMatchObject({ score, text: expect.stringContaining('Tupp') });
});

slowIt('always ends under random play, typically in 12 to 25 moves, with low scores and short cards', () => {
  const runs = seeds(200).map(playAtRandom);
  const endings = runs.map((scenes) => scenes.at(-1).ending?.id);
  expect(endings).not.toContain(undefined);
  expect(endings).toEqual(expect.arrayContaining(['fraction', 'bed', 'sea', 'drawer', 'expelled', 'sneak']));
  expect(runs.filter(({ length }) => length > 12 && length <= 26).length).toBeGreaterThan(0.9 * runs.length);
  expect(median(runs.map((scenes) => scenes.at(-1).score))).toBeLessThan(150);

  const scenes = runs.flat();
  expect(median(scenes.map(({ text }) => text.length))).toBeLessThan(380);
  expect(scenes.flatMap(({ moves }) => moves).filter(({ label }) => label.length >= 35)).toEqual([]);
});
