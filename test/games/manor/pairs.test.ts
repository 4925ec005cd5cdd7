import { expect, it } from 'vitest';
import { type Fight, ITEMS, MANOR_FOES, stepFight, WEAPONS } from '../../../src/engine/combat/index.js';
import { attackOn } from '../../../src/engine/combat/odds.js';
import { PAIRS } from '../../../src/games/manor/content/pairs.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { BASE } from '../../../src/games/manor/content/twists.js';
import { manor, type ManorState } from '../../../src/games/manor/index.js';
import { minutesFor } from '../../../src/games/manor/rules/clock.js';
import { grant } from '../../../src/games/manor/rules/effects.js';
import { fightIn } from '../../../src/games/manor/rules/foes.js';
import { canRest } from '../../../src/games/manor/rules/step.js';
import { inTheDark, play } from './play.js';

const start = inTheDark('pairs');
const prize = (relic) => ({ relic, twists: RELICS[relic].twists });

/** A hurt hero who has taken these relics. Without `pairs`, they only add up. */
function holding(relics: string[], pairs = 1): ManorState {
  const weapons = [{ ...WEAPONS.stick, damage: [3, 5] }];
  const hero = { hp: 20, maxHp: 30, aim: 0, might: 0, armour: 0, weapons, items: [ITEMS.bandage] };
  const state = { ...start, hero, news: [], coins: 0, relics: [], twists: { ...BASE, roundMinutes: 2, pairs } };
  for (const relic of relics) grant(state, prize(relic));
  return state;
}

/** A fight with foes of 50 health, who do nothing but land a heavy blow of 9. */
function fight(state: ManorState, count = 1, change = {}): Fight {
  const blow = { kind: 'strike', name: 'Hug', deed: 'hugs', chance: 200, damage: 9, heavy: true };
  const enemies = { orc: { ...MANOR_FOES.orc, tier: 0, maxHp: 50, pattern: [blow] } };
  const rooms = state.house.rooms.with(1, { ...state.house.rooms[1], foes: Array(count).fill('orc'), loot: [] });
  const begun = fightIn({ ...state, house: { ...state.house, enemies, rooms } }, 1);
  const foes = begun.foes.map((foe, at) => ({ ...foe, stunned: 0, ...(at === 0 && change) }));
  return { ...begun, foes, condition: {} };
}
const sureHit = (before: Fight): Fight => stepFight({ ...before, condition: { poised: 1 } }, 'attack:0');
const miss = (before: Fight): Fight => stepFight({ ...before, condition: { aim: -99 }, dice: 1 }, 'attack:0');

/** For each pair: a measure, its value for the two relics merely added up, and its value for the pair. */
const EFFECTS: Record<string, [(state: ManorState) => unknown, unknown, unknown]> = {
  'The Hedgehog': [(state) => stepFight(fight(state, 1, { stunned: 1 }), 'guard').foes[0].hp, 50, 48],
  'One Lump or Two': [(state) => sureHit(fight(state)).hero.hp, 20, 22],
  'Last Rites': [(state) => ((it) => attackOn(it, it.foes[0]).min)(fight(state)), 3, 6],
  'Breakfast in Bed': [canRest, false, true],
  'Perpetual Motion': [(state) => miss(fight(state)).condition.streak, 0, 1],
  'The Last Word': [
    (state) => {
      const once = sureHit(fight({ ...state, hero: { ...state.hero, hp: 2 } }));
      return [once.hero.hp, (once.outcome ? once : stepFight(once, 'attack:0')).outcome];
    },
    [0, 'lost'],
    [1, 'lost'],
  ],
  'Rude Awakening': [(state) => stepFight(fight(state, 1, { hurt: 1 }), 'guard').foes[0].hp, 50, 45],
  'The Kebab': [(state) => ((it) => attackOn(it, it.foes[0]).min)(sureHit(fight(state))), 4, 5],
  'Blood Relations': [(state) => sureHit(fight(state, 1, { stunned: 1 })).hero.hp, 20, 21],
  'Memento Mori': [(state) => sureHit(fight(state, 2, { hp: 1 })).foes[1].hp, 50, 46],
  'Home Brew': [(state) => stepFight(fight(state), 'item:bandage').condition.poised, undefined, 4],
  'Hush Money': [(state) => sureHit(fight(state, 2, { hp: 1 })).outcome, undefined, 'won'],
  'Silver Spoon': [(state) => ((it) => attackOn(it, it.foes[0]).min)(fight(state)), 3, 5],
  'There Before You Left': [(state) => minutesFor(state, 'round'), 2, 0],
  'Light Work': [(state) => stepFight(fight(state), 'item:bandage').round, 2, 1],
};

it.each(PAIRS)('$name does what its two relics do not', ({ name, relics }) => {
  const [measure, apart, together] = EFFECTS[name]!;
  expect([measure(holding(relics, 0)), measure(holding(relics))]).toEqual([apart, together]);
});

it('gives every relic one partner', () =>
  expect(PAIRS.flatMap(({ relics }) => relics).sort()).toEqual(Object.keys(RELICS).sort()));

it('marks a pair in an offer, tells it when it forms, and lists it in Pockets', () => {
  const held = holding(['leeches']);
  const rooms = held.house.rooms.with(0, { ...held.house.rooms[0], offer: ['drum', 'bat'].map(prize) });
  const offered = { ...held, house: { ...held.house, rooms } };
  const { moves, panels } = manor.view(offered);
  expect(moves.map(({ label }) => label)).toEqual(['🥁 Tin Drum', '🦇 Pet Bat 🔗']);
  expect(panels![0].text).toContain('With your Jar of Leeches: Each foe that bleeds heals you 1.');
  expect(manor.view(play(offered, 'pick:0')).text).not.toContain('🔗');
  expect(manor.view(play(offered, 'pick:1')).text).toContain('🔗 **Blood Relations**');
  expect(JSON.stringify(manor.view(play(offered, 'pick:1', 'pack')).panels)).toContain('🔗 **Blood Relations**');
});
