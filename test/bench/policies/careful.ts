// Weighs each option by what the card says of it, with no look ahead. Worth is counted in health.
import { lossesWith } from '../../../src/engine/combat/danger.js';
import { healingOf, likelyLoss } from '../../../src/engine/combat/index.js';
import { ENDINGS } from '../../../src/games/manor/content/endings.js';
import type { RelicId } from '../../../src/games/manor/content/relics.js';
import { kindOf } from '../../../src/games/manor/content/rooms/index.js';
import type { Effect } from '../../../src/games/manor/content/types.js';
import { minutesFor, REST_MINUTES } from '../../../src/games/manor/rules/clock.js';
import { coinsFor, isPointless, oddsOf, openTricks } from '../../../src/games/manor/rules/deeds.js';
import { fightIn } from '../../../src/games/manor/rules/foes.js';
import { boredomIn, walkingMinutes } from '../../../src/games/manor/rules/nights.js';
import { pairMadeBy } from '../../../src/games/manor/rules/pairs.js';
import { optionsOf } from '../../../src/games/manor/rules/step.js';
import {
  type DeedTerms,
  healingBy,
  isGuarded,
  KEYS_NEEDED,
  offerHere,
  roomAt,
  twist,
} from '../../../src/games/manor/state.js';
import { holdsKey } from '../../../src/games/manor/view/doors.js';
import type { ManorState } from '../../../src/games/manor/index.js';
import { carefulFightMove, ITEM_WORTH } from './fight.js';
import { guestFor, move, type Policy } from './policy.js';
import { solve } from './puzzles.js';

/** The rounds that it keeps time for, against the master. */
const MASTER_ROUNDS = 10;
const PAIR_WORTH = 7;
const NEVER = -1000;

// oxfmt-ignore
const RELIC_WORTH: Record<RelicId, number> = {
  cuff: 13, umbrella: 8, etiquette: 10, teapot: 9, rosary: 7, eiderdown: 10, lodestone: 7, grudge: 9, drum: 10, candle: 7,
  whistle: 8, slippers: 12, hatpin: 2, arm: 5, garlic: 2, leeches: 12, timer: 11, bat: 9, mask: 4, alembic: 8, thread: 8,
  purse: 9, tape: 3, account: 3, watch: 5, boots: 5, gloves: 5, foot: 3, third: 5, pear: 10,
};

export function carefulPlayer(seed = '', guest = guestFor(seed)): Policy {
  return ({ question, text, moves }, imagine) => {
    if (question) return { kind: 'answer', value: question.kind === 'name' ? 'Ada' : solve(text) };
    return move(moves[0]?.id === 'guest:0' ? `guest:${guest}` : carefulMove(imagine()));
  };
}

export function carefulMove(state: ManorState): string {
  const { mode } = state;
  if (mode.is === 'pack') return 'leave';
  if (mode.is !== 'fight') return weigh(state)[0]!.id;
  const tricks = openTricks(state);
  const isLosing = tricks.length > 0 && likelyLoss(mode.fight) > state.hero.hp * 1.2;
  const trick = tricks.find(
    (terms) =>
      oddsOf(state, terms)! >= (terms.risk?.ending ? (isLosing ? 50 : 101) : 0) && (isLosing || state.hero.hp > 14),
  );
  return trick ? `deed:${trick.id}` : carefulFightMove(mode.fight);
}

/** The options in a room, best first. */
export function weigh(state: ManorState): { id: string; worth: number }[] {
  return optionsOf(state)
    .map((id) => ({ id, worth: worthOf(state, id) }))
    .filter(({ worth }) => worth > NEVER)
    .sort((a, b) => b.worth - a.worth);
}

function worthOf(state: ManorState, id: string): number {
  const [verb, object = ''] = id.split(':');
  const { hero } = state;
  const wounds = hero.maxHp - hero.hp;
  switch (verb) {
    case 'pick':
      return gainOf(state, offerHere(state)![Number(object)]!);
    case 'heal':
      if (wounds >= healingOf(state, state.house.items[object]!.heal)) return 200;
      // A remedy that would be taken at the study door is used just before it.
      return twist(state, 'frisk') && state.keys >= KEYS_NEEDED ? 0.01 : -200;
    case 'rest':
      return firstThingsFirst(Math.min(wounds, twist(state, 'rest')) - REST_MINUTES * minuteWorth(state) - 1);
    case 'deed':
      return deedWorth(
        state,
        roomAt(state).deeds.find((deed) => deed.id === object)!,
      );
    case 'fight':
      return 50;
    case 'go':
      return doorWorth(state, Number(object));
    default:
      return NEVER;
  }
}

/** What is worth doing here comes before any door. */
function firstThingsFirst(worth: number, par = 100): number {
  return worth > 0 ? par + worth : worth - 100;
}

/** The minutes that it keeps for the master. */
function reserveOf(state: ManorState): number {
  return (MASTER_ROUNDS + (twist(state, 'deadline') ? 3 : 0)) * minutesFor(state, 'round');
}

/** Time grows dear as it runs out, the more so while keys are missing. */
function minuteWorth(state: ManorState): number {
  const spare = state.left - reserveOf(state) - 20 * Math.max(0, KEYS_NEEDED - state.keys);
  return spare > 20 ? 0.4 : spare > 8 ? 0.7 : spare > 2 ? 1.2 : state.keys < KEYS_NEEDED ? 1.8 : 3;
}

function deedWorth(state: ManorState, terms: DeedTerms): number {
  const { gain, risk = {}, price, facing } = terms;
  if (isPointless(state, terms)) return NEVER;
  if (gain.ending) {
    const spent = 2 * (coinsFor(state, terms) + (price?.hp ?? 0));
    return ENDINGS[gain.ending].outcome === 'win' && !facing ? 300 + gain.points! - spent : NEVER;
  }
  if ((risk.hurt ?? 0) + (price?.hp ?? 0) >= state.hero.hp) return NEVER;
  const chance = (oddsOf(state, terms) ?? 100) / 100;
  const cost = 0.4 * coinsFor(state, terms) + (price?.hp ?? 0) + minutesFor(state, 'deed') * minuteWorth(state);
  const favour = terms.id === 'talk' ? 4 : 0;
  return firstThingsFirst(
    chance * gainOf(state, gain) + (1 - chance) * gainOf(state, risk) + favour - cost,
    facing ? 50 : 100,
  );
}

function gainOf(state: ManorState, effect: Effect): number {
  const { maxHp = 0, aim = 0, might = 0, armour = 0, coins = 0, hurt = 0, points = 0, item, keepsake, relic } = effect;
  const master = kindOf(roomAt(state, state.house.study).kind).master!;
  const fightCost = () => likelyLoss(fightIn(state)) + 6 * minuteWorth(state) - victoryWorth(state, state.at);
  return (
    maxHp +
    0.35 * aim +
    6 * might +
    7 * armour +
    0.3 * coins +
    0.04 * points +
    healingBy(state, effect) -
    hurt +
    (item ? ITEM_WORTH[item] : 0) +
    (keepsake ? (['locket', 'hand', 'bill', 'aces'].includes(keepsake) ? 9 : 3) : 0) +
    (relic ? (relic === master.bane ? 11 : RELIC_WORTH[relic]) : 0) +
    (pairMadeBy(state, relic) ? PAIR_WORTH : 0) +
    (effect.weapon ? weaponWorth(state, effect) : 0) +
    (effect.survey ? 2 : 0) +
    (effect.calm ? fightCost() : 0) +
    (effect.slip
      ? fightCost() - (roomAt(state).offer?.[0]?.weapon ? (state.hero.weapons[0]!.tier < 2 ? 14 : 5) : 8)
      : 0) +
    (effect.fight === 'ambush' ? 0.5 * fightCost() : 0)
  );
}

/** What beating a room's foes is worth, besides their spoils, under the guest's and the night's rules. */
function victoryWorth(state: ManorState, index: number): number {
  const losesWeapon = twist(state, 'brittle') && holdsKey(state, index) && !roomAt(state, index).offer?.[0]?.weapon;
  return 6 * twist(state, 'trophy') + 0.6 * twist(state, 'muster') - (losesWeapon ? 6 : 0);
}

/** What a room with relics is worth, before they are seen. */
function offerWorth(state: ManorState): number {
  const limit = twist(state, 'relicLimit');
  if (limit && (state.relics?.length ?? 0) >= limit) return 1;
  return 10 + 7 * twist(state, 'hoard') + (twist(state, 'curfew') ? 4 : 0);
}

/** How much easier it would make the master. */
function weaponWorth(state: ManorState, { weapon }: Effect): number {
  const fight = fightIn(state, state.house.study);
  const gain = likelyLoss(fight) - lossesWith(fight, [state.house.weapons[weapon!]!])[0]!;
  return gain > 0 ? gain : gain / 100;
}

function doorWorth(state: ManorState, index: number): number {
  const { hero, keys, house, memories } = state;
  if (index === house.study) return 0;
  const guarded = isGuarded(state, index);
  if (memories[index]!.seen && !guarded) return -300;
  const { offer, lock } = roomAt(state, index);
  const needsKeys = keys < KEYS_NEEDED;
  const loss = guarded ? likelyLoss(fightIn(state, index)) : 0;
  const minutes =
    minutesFor(state, 'room') +
    walkingMinutes(state, index) +
    (guarded ? 3 * minutesFor(state, 'round') : minutesFor(state, 'deed'));
  const gain =
    (lock ? 9 : guarded ? 4 : 8) +
    (needsKeys && !lock ? 4 : 0) +
    (holdsKey(state, index) ? (needsKeys ? 14 : 1) : 0) +
    (offer?.[0]?.relic && !memories[index]!.picked ? offerWorth(state) : 0) +
    (guarded ? victoryWorth(state, index) : 0) -
    boredomIn(state, index) +
    (offer?.[0]?.weapon && hero.weapons[0]!.tier < 2 ? 6 : 0);
  if (!needsKeys && state.left - minutes < reserveOf(state)) return -50;
  return Math.max(-200, gain - loss * (loss > hero.hp * 0.7 ? 3 : 1) - minutes * minuteWorth(state));
}
