import fc from 'fast-check';
import { expect, it } from 'vitest';
import { carefulFightMove } from '../../bench/policies/fight.js';
import { roteFightMove } from '../../bench/policies/simple.js';
import { PAIRS } from '../../../src/games/manor/content/pairs.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { added } from '../../../src/games/manor/content/twists.js';
import {
  MANOR_FOES,
  ITEMS,
  newHero,
  recountFight,
  startFight,
  stepFight,
  WEAPONS,
} from '../../../src/engine/combat/index.js';
import { hashSeed, roll } from '../../../src/engine/dice.js';
import { card, offers } from './play.js';
import { sweep } from '../../support/sweep.js';

const anyOf = (table) => fc.constantFrom(...Object.values(table));
const fights = fc
  .record({
    hero: fc.record({
      hp: fc.integer({ min: 1, max: 30 }),
      maxHp: fc.constant(30),
      aim: fc.nat(20),
      might: fc.nat(2),
      armour: fc.nat(2),
      weapons: fc.uniqueArray(anyOf(WEAPONS), { minLength: 1, maxLength: 3 }),
      items: fc.oneof(fc.array(anyOf(ITEMS), { maxLength: 4 }), fc.constant(Object.values(ITEMS))),
    }),
    enemies: fc.array(anyOf(MANOR_FOES), { minLength: 1, maxLength: 3 }),
    dice: fc.nat(),
    canFlee: fc.boolean(),
    ambush: fc.boolean(),
    twists: fc.oneof(
      fc.constant(undefined),
      fc
        .subarray(
          [
            { encore: 1 },
            { quick: 1 },
            { tierDamage: 2 },
            ...[...Object.values(RELICS), ...PAIRS].map(({ twists }) => twists),
          ],
          { maxLength: 8 },
        )
        .map((all) => all.reduce(added, {})),
    ),
  })
  .map(startFight);

function random(scene, fight, turn) {
  const moves = scene.moves.filter(({ disabled }) => !disabled);
  return moves[roll(fight.dice + turn, moves.length)[0] - 1].id;
}
const policies = fc.constantFrom(
  random,
  random,
  (_, fight) => carefulFightMove(fight),
  roteFightMove,
  () => 'guard',
);

/** Plays whole fights, and fails any that does not end. */
function everyTurn(check) {
  const property = fc.property(fights, policies, (start, policy) => {
    for (let before = start, turn = 0; !before.outcome; turn++) {
      expect(turn).toBeLessThan(300);
      const scene = card(before);
      const move = policy(scene, before, turn);
      const saved = JSON.stringify(before);
      const after = stepFight(before, move);
      check({ before, saved, scene, move, after });
      before = after;
    }
  });
  fc.assert(property, { seed: 1, numRuns: sweep(25, 250) });
}

it('never changes a state, and plays the same from a save', () => {
  everyTurn(({ before, saved, move, after }) => {
    expect(JSON.stringify(before)).toBe(saved);
    expect(JSON.stringify(stepFight(JSON.parse(saved), move))).toBe(JSON.stringify(after));
  });
});

it('keeps health in bounds, and heals the hero only by spending an item', () => {
  everyTurn(({ before, after: { hero, foes, outcome } }) => {
    expect(hero.hp >= 0 && hero.hp <= hero.maxHp).toBe(true);
    expect(foes.every(({ hp, enemy }) => hp >= 0 && hp <= enemy.maxHp)).toBe(true);
    expect(outcome === 'lost').toBe(hero.hp === 0);
    if (hero.hp > before.hero.hp && !before.twists) expect(hero.items).not.toEqual(before.hero.items);
  });
});

it('warns before every death, and is right when it says that a guard is enough', () => {
  let deaths = 0;
  everyTurn(({ scene, move, after }) => {
    if (after.outcome !== 'lost') return;
    deaths++;
    expect(scene.text).toContain('This round could kill you');
    if (move === 'guard') expect(scene.text).toMatch(/A guard may not be enough|only if you guard/);
  });
  expect(deaths).toBeGreaterThan(sweep(1, 20));
});

it('deals the damage that the card showed', () => {
  everyTurn(({ before, scene, move, after }) => {
    if (!move.startsWith('attack:')) return;
    const [, min, max = min] = /· (\d+)(?:–(\d+))?/.exec(scene.moves.find(({ id }) => id === move).label);
    const { damage } = after.events[0].blows[0];
    if (damage) expect(damage >= Number(min) && damage <= Number(max)).toBe(true);
    for (const { foe, amount } of after.events.filter(({ type }) => type === 'struck')) {
      const panel = scene.panels[before.foes.slice(0, foe).filter(({ hp }) => hp > 0).length];
      const [, each, hits] = /for \*\*(\d+)\*\*(?: ×(\d+))?/.exec(panel.text);
      if (hits || before.foes[foe].enemy.pack) expect(amount).toBeLessThanOrEqual(each * (hits ?? 1));
      else expect(amount).toBe(Number(each));
    }
  });
});

it('hits, is hit and escapes as often as the card says', () => {
  const seen = { hit: 0, struck: 0, fled: 0 };
  const start = startFight({ hero: newHero(), enemies: [MANOR_FOES.troll], dice: 0, canFlee: true });
  for (let seed = 0; seed < 4000; seed++) {
    const fight = { ...start, dice: hashSeed(`${seed}`) };
    const { events, hero } = stepFight(fight, 'attack:0');
    if (events[0].blows[0].damage) seen.hit++;
    if (hero.hp < 30) seen.struck++;
    if (stepFight(fight, 'flee').outcome) seen.fled++;
  }
  const { moves, panels } = card(start);
  const shown = { hit: moves[0].label, struck: panels[0].text, fled: moves.at(-1).label };
  for (const [name, text] of Object.entries(shown)) {
    expect(Math.abs(seen[name] / 40 - /(\d+)%/.exec(text)[1]), name).toBeLessThan(2.5);
  }
});

it('keeps buttons in their places and the card within its limits', () => {
  const row = (scene, at) => scene.moves.filter((move) => move.row === at).map(({ id }) => id);
  everyTurn(({ before, scene, after }) => {
    const buttons = scene.moves.filter(({ menu }) => !menu);
    const labels = scene.moves.map(({ label }) => label);
    expect(new Set(labels).size).toBe(labels.length);
    expect(buttons.length).toBeLessThanOrEqual(12);
    expect(labels.length - buttons.length).toBeLessThanOrEqual(25);
    expect(labels.filter((label) => label.length > 35)).toEqual([]);
    expect(buttons.every((move) => move.row < 4 && row(scene, move.row).length <= 5)).toBe(true);
    expect(JSON.stringify(scene) + recountFight(after)).not.toMatch(/undefined|NaN/);
    expect(row(scene, 0)).toEqual(before.foes.map((_, slot) => `attack:${slot}`));
    expect(row(scene, 1)).toEqual(['guard', 'flee']);
    expect(offers(before, 'guard')).toBe(true);
    before.foes.forEach(({ enemy }, slot) => expect(after.foes[slot].enemy.id).toBe(enemy.id));
  });
});
