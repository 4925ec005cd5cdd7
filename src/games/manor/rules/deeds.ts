import { raised } from '../../../engine/combat/index.js';
import { succeeds } from '../../../engine/dice.js';
import { minutesFor, spend } from './clock.js';
import { apply } from './effects.js';
import { mark } from './log.js';
import { deedOf } from '../content/rooms/index.js';
import {
  type Draft,
  type Effect,
  healingBy,
  isGuarded,
  type ManorState,
  memoryOf,
  remember,
  roomAt,
  type Terms,
  twist,
} from '../state.js';
import { decideOnDeed } from './turning-points.js';

/** The deeds still open in a room, affordable or not. */
export function openDeeds(state: ManorState, index = state.at): Terms[] {
  const { deeds } = roomAt(state, index);
  const tried = memoryOf(state, index).deeds ?? {};
  const guarded = isGuarded(state, index);
  const allowed = guarded ? 1 : 1 + twist(state, 'greed');
  const isClosed = (group: string): boolean =>
    deeds.filter((deed) => deed.group === group && deed.id in tried).length >= allowed;
  return deeds.filter(
    (deed) =>
      !(deed.id in tried) &&
      Boolean(deed.facing) === guarded &&
      (!deed.after || tried[deed.after]) &&
      (!deed.group || !isClosed(deed.group)) &&
      (!deed.gain.slip || twist(state, 'sneak') > 0),
  );
}

/** The tricks that can be played on a master who is down to a third. */
export function tricks(state: ManorState): Terms[] {
  const { mode, house, at } = state;
  const master = mode.is === 'fight' && house.rules && at === house.study ? mode.fight.foes[0] : undefined;
  return master && master.hp * 3 <= master.enemy.maxHp ? openDeeds(state).filter((deed) => canDo(state, deed)) : [];
}

export function canDo(state: ManorState, terms: Terms): boolean {
  return !lacks(state, terms) && coinsFor(state, terms) <= state.coins && (terms.price?.hp ?? 0) < state.hero.hp;
}

/** All that it offers is healing that would do nothing, or a weapon or an ambush that the player has anyway. */
export function isPointless(state: ManorState, { gain }: Terms): boolean {
  if (gain.fight === 'ambush') return twist(state, 'ambush') > 0;
  const { points: _points, heal, weapon, ...rest } = gain;
  const isNew = weapon && !state.hero.weapons.some(({ id }) => id === weapon);
  return Boolean(heal ?? weapon) && Object.keys(rest).length === 0 && !isNew && healingBy(state, gain) === 0;
}

/** Nothing is paid, risked or ruled out, and it would be no better later. */
export function isFree(state: ManorState, { id, price, odds, group, needs, gain }: Terms): boolean {
  const leadsOn = roomAt(state).deeds.some(({ after }) => after === id);
  return !(price ?? odds ?? group ?? needs ?? gain.heal ?? gain.ending) && !leadsOn;
}

/** Returns what came of it. */
export function doDeed(draft: Draft, terms: Terms): Effect {
  const prose = deedOf(roomAt(draft).kind, terms.id);
  const odds = oddsOf(draft, terms);
  const worked = odds === undefined || succeeds(draft, odds);
  const effect = worked ? terms.gain : (terms.risk ?? {});
  draft.coins -= coinsFor(draft, terms);
  draft.hero = { ...draft.hero, hp: draft.hero.hp - (terms.price?.hp ?? 0) };
  draft.keepsakes = draft.keepsakes.filter((keepsake) => keepsake !== terms.needs);
  remember(draft, { deeds: { ...memoryOf(draft).deeds, [terms.id]: worked } });
  const text = worked ? prose.text : (prose.failure ?? '');
  // Nobody pressed its button, so the prose needs its label.
  const isUnasked = draft.house.rules && isFree(draft, terms);
  draft.news.push(isUnasked ? `You ${prose.label.toLowerCase()}. ${text}` : text);
  decideOnDeed(draft, terms);
  // Getting past foes has a mark of its own.
  if (odds !== undefined && !(effect.calm ?? effect.slip)) mark(draft, worked ? 'lucky' : 'unlucky');
  apply(draft, effect, 'deeds');
  if (draft.hero.hp === 0)
    draft.killer = `an attempt to ${prose.label.replace(/^./, (letter) => letter.toLowerCase())}`;
  // Last, so that the toll cannot turn a stated risk into a death.
  if (draft.mode.is === 'room' && !isUnasked) spend(draft, minutesFor(draft, 'deed'));
  return effect;
}

export function oddsOf(state: ManorState, { odds, edge, gain }: Terms): number | undefined {
  const base = gain.slip ? twist(state, 'sneak') : edge && state.keepsakes.includes(edge.with) ? edge.odds : odds;
  return base && Math.min(95, Math.max(5, base + twist(state, 'luck')));
}

export function coinsFor(state: ManorState, { price }: Terms): number {
  return raised(price?.coins ?? 0, twist(state, 'prices'));
}

export function lacks(state: ManorState, { needs }: Terms): boolean {
  return needs !== undefined && !state.keepsakes.includes(needs);
}
