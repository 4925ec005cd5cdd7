import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { builtIn } from './built-in.js';
import { slowIt, sweep } from '../support/sweep.js';

const { compiled, game } = await builtIn('kitchen');
const SEEDS = Array.from({ length: sweep(8, 24) }, (_, seed) => String(seed));
const DISH = 'Tuesday Regrets';

/** Plays a whole game. `decide` sees the scene and all the text so far, and returns a move or a number. */
function play(seed, decide) {
  let state = game.start(seed);
  const scenes = [game.view(state)];
  let text = '';
  for (let scene = scenes[0]; ; scenes.push((scene = game.view(state)))) {
    text += `${scene.text}\n`;
    if (scene.ending) return { scenes, text, score: scene.score, ending: scene.ending.id };
    if (scenes.length > 150) throw new Error(`No ending on seed ${seed}`);
    const pick = { name: 'Zoë', text: DISH }[scene.question?.kind] ?? decide(scene, text);
    state = game.step(state, pick.id ? { kind: 'move', id: pick.id } : { kind: 'answer', value: pick });
  }
}

/** Only what the cards tell a player. */
function clues(text) {
  const [, kilos, roast] = text.match(/(\d) kilos of \*\*(\w+)/);
  const [, degrees, perKilo] = text.match(/(\d+) °C, (\d+) minutes a kilo/);
  const [, drift, way] = text.match(/RUNS (\d+) °C (\w+)/);
  return { roast, dial: degrees - (way === 'HOTTER' ? drift : -drift), minutes: kilos * perKilo };
}

const ROUTINE = ['Open', 'Salt', 'Steer', 'Mind', 'Take it out', 'Wait', 'Check', 'Go and', 'Serve', '"'];

/** Follows the clues, and takes the first wish on offer, else the routine. */
function cook(seed, wishes = [], { hotter = 0, share = 1 } = {}) {
  return play(seed, ({ moves, question }, text) => {
    if (question?.prompt.includes('°C')) return clues(text).dial + hotter;
    if (!moves.length) return Math.min(50, Math.round(clues(text).minutes * share));
    const pairing = text.includes('**sweet**') ? 'Make it into' : 'Glaze';
    return [...wishes, pairing, ...ROUTINE].flatMap((wish) => moves.filter(({ label }) => label.startsWith(wish)))[0];
  });
}

const TACT = ['"I deliver', '"EAT', '"It\'s about'];
const BEST = ['Make a sauce', 'Chilli', 'Start a', 'Wind him', 'Plate it', ...TACT];

const dice = fc.infiniteStream(fc.noBias(fc.nat(9999)));
const randomRuns = fc.sample(dice, { seed: 1, numRuns: sweep(20, 200) }).map((rolls, seed) =>
  play(String(seed), ({ moves, question }) => {
    const move = moves[rolls.next().value % (moves.length + (question ? 1 : 0))];
    return move ?? question.min + (rolls.next().value % (question.max - question.min + 1));
  }),
);

const ROUTES = {
  ladle: () => cook('0', BEST),
  dame: () => cook('0', ['Hide', 'Make a sauce', 'Butter', 'Have him', 'Plate it', ...TACT]),
  admiral: () => cook('0', ['Hide', 'Make a sauce', 'Chilli', 'Flambé', ...TACT]),
  quill: () => cook('0', ['Make a sauce', 'Sea-mist', ...TACT]),
  pudding: () => cook('0', ['Hide', 'Start a'], { hotter: 50 }),
  adequate: () => cook('0', ['Hide']),
  spoon: () => cook('0', ['Hide', '"I trained'], { share: 1.25 }),
  raw: () => cook('0', [], { share: 0.3 }),
  nothing: () => cook('0', [], { hotter: -50, share: 3 }),
  fire: () => cook('0', ['Throw'], { hotter: 50, share: 3 }),
  van: () => cook('0', ['Hand her']),
};

describe('the endings', () => {
  it('are exactly those below, in a story that compiles cleanly', () => {
    const { info, problems } = compiled;
    expect(problems).toEqual([]);
    expect(info.endings.map(({ id }) => id)).toEqual(Object.keys(ROUTES));
  });

  it.each(Object.entries(ROUTES))('include %s, which names the player', (id, route) => {
    expect(route().scenes.at(-1)).toMatchObject({ ending: { id }, text: expect.stringContaining('Zoë') });
  });
});

describe('cooking', () => {
  it('varies the basket with the seed, and the clues always give a perfect roast', () => {
    const runs = SEEDS.map((seed) => cook(seed));
    expect(new Set(runs.map(({ text }) => clues(text).roast))).toEqual(new Set(['duck', 'turbot', 'pumpkin']));
    for (const { text } of runs) expect(text).toMatch(/Gladys purrs[^]*\*\*perfect\*\*/);
  });

  slowIt('can win the Ladle from every basket, in 12 to 25 moves, for twice the points of guessing', () => {
    const guessing = randomRuns.reduce((sum, { score }) => sum + score, 0) / randomRuns.length;
    for (const seed of SEEDS) {
      const { ending, score, scenes } = cook(seed, BEST);
      expect(ending, `seed ${seed}`).toBe('ladle');
      expect(score).toBeGreaterThan(2 * guessing);
      expect(scenes.length - 1).toSatisfy((moves) => moves >= 12 && moves <= 25);
    }
  });

  it('overcooks the roast while the cook is busy, though the timer was right', () => {
    const { text } = cook('0', ['Make a sauce', 'Butter', 'Start a', 'Hear']);
    expect(text).toMatch(/The timer is ringing|is burning/);
    expect(text).toMatch(/\*\*(overdone|burnt)\*\*/);
  });

  it('takes from the clock exactly the minutes on the button', () => {
    const left = ({ status }) => Number(status?.match(/(-?\d+) min left/)?.[1]);
    const timed = randomRuns.flatMap(({ scenes }) =>
      scenes.slice(1).flatMap((after, turn) => {
        const spent = left(scenes[turn]) - left(after);
        return spent ? [{ spent, left: left(after), labels: scenes[turn].moves.map(({ label }) => label) }] : [];
      }),
    );
    expect(timed.length).toBeGreaterThan(sweep(50, 500));
    for (const turn of timed) {
      expect(turn.left).toBeGreaterThanOrEqual(0);
      expect(turn.labels.join()).toContain(`(${turn.spent} min)`);
    }
  });
});

it('has each juror say the name of the dish and cite what was done', () => {
  const { scenes, text } = cook('0', ['Hide', 'Make a sauce', 'Chilli', 'Flambé']);
  const [dame, admiral, quill] = scenes.slice(-4).map((scene) => scene.text);
  for (const verdict of [dame, admiral, quill]) expect(verdict).toContain(DISH);
  expect(dame).toMatch(new RegExp(`${clues(text).minutes} minutes at [^]*Salted[^]*assaulted me`));
  expect(admiral).toMatch(/on fire.*feel my face.*cheese trolley/);
  expect(quill).toContain('down your forehead');
});

it('remembers a stolen truffle, and only a stolen one', () => {
  const judged = randomRuns.filter(({ text }) => text.includes('identifying a body'));
  const asked = judged.map(({ text }) => text.includes('Whose truffle'));
  expect(asked).toEqual(judged.map(({ text }) => text.includes('You pocket it')));
  expect(asked).toContain(true);
});

slowIt('lasts 12 to 25 moves in most random runs, on cards that fit a phone', () => {
  const typical = randomRuns.filter(({ scenes }) => scenes.length > 12 && scenes.length <= 26);
  expect(typical.length / randomRuns.length).toBeGreaterThan(0.8);
  for (const { text, moves } of randomRuns.flatMap(({ scenes }) => scenes)) {
    expect(text.length).toBeLessThan(700);
    for (const { label } of moves) expect(label.length).toBeLessThan(35);
  }
});
