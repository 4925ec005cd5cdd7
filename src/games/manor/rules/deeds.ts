import { raised } from '../../../engine/combat/index.js';
import { succeeds } from '../../../engine/dice.js';
import { deedOf } from '../content/rooms/index.js';
import type { Effect } from '../content/types.js';
import {
  type DeedTerms,
  type Draft,
  healingBy,
  isGuarded,
  type ManorState,
  memoryOf,
  remember,
  roomAt,
  twist,
} from '../state.js';
import { minutesFor, spendTime } from './clock.js';
import { apply } from './effects.js';
import { mark } from './log.js';
import { describeDeed } from './narration.js';
import { recordDeedDecision } from './decisions.js';

/** The deeds still open in a room, affordable or not. */
export function openDeeds(state: ManorState, index = state.at): DeedTerms[] {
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

/** The tricks that the player holds for the master, and the health at which they begin to work: a third. */
export function tricksOf(state: ManorState): { tricks: DeedTerms[]; worksAt: number; isOpen: boolean } {
  const { mode, house, at } = state;
  const master = mode.is === 'fight' && at === house.study ? mode.fight.foes[0] : undefined;
  if (!master) return { tricks: [], worksAt: 0, isOpen: false };
  const worksAt = Math.floor(master.enemy.maxHp / 3);
  return { tricks: openDeeds(state).filter((deed) => canDo(state, deed)), worksAt, isOpen: master.hp <= worksAt };
}

export function openTricks(state: ManorState): DeedTerms[] {
  const { tricks, isOpen } = tricksOf(state);
  return isOpen ? tricks : [];
}

export function canDo(state: ManorState, terms: DeedTerms): boolean {
  return (
    !lacksKeepsake(state, terms) && coinsFor(state, terms) <= state.coins && (terms.price?.hp ?? 0) < state.hero.hp
  );
}

/** Whether a deed offers only healing that would do nothing, or a weapon or an ambush that the player has anyway. */
export function isPointless(state: ManorState, { gain }: DeedTerms): boolean {
  if (gain.fight === 'ambush') return twist(state, 'ambush') > 0;
  const { points: _points, heal, weapon, ...rest } = gain;
  const isNew = weapon && !state.hero.weapons.some(({ id }) => id === weapon);
  return Boolean(heal ?? weapon) && Object.keys(rest).length === 0 && !isNew && healingBy(state, gain) === 0;
}

/** A free deed is done automatically: it costs, risks and rules out nothing, and would be no better later. */
export function isFree(state: ManorState, { id, price, odds, group, needs, gain }: DeedTerms): boolean {
  const leadsOn = roomAt(state).deeds.some(({ after }) => after === id);
  return !(price ?? odds ?? group ?? needs ?? gain.heal ?? gain.ending) && !leadsOn;
}

/** Does a deed, and returns the effect of its success or failure. */
export function doDeed(draft: Draft, terms: DeedTerms): Effect {
  const prose = deedOf(roomAt(draft).kind, terms.id);
  const odds = oddsOf(draft, terms);
  const worked = odds === undefined || succeeds(draft, odds);
  const effect = worked ? terms.gain : (terms.risk ?? {});
  draft.coins -= coinsFor(draft, terms);
  draft.hero = { ...draft.hero, hp: draft.hero.hp - (terms.price?.hp ?? 0) };
  draft.keepsakes = draft.keepsakes.filter((keepsake) => keepsake !== terms.needs);
  remember(draft, { deeds: { ...memoryOf(draft).deeds, [terms.id]: worked } });
  const text = worked ? describeDeed(roomAt(draft), terms.id) : (prose.failure ?? '');
  // The player pressed no button, so the text must say what they did.
  const isAutomatic = isFree(draft, terms);
  draft.news.push(isAutomatic ? `You ${prose.label.toLowerCase()}. ${text}` : text);
  recordDeedDecision(draft, terms);
  // Getting past foes has a mark of its own.
  if (odds !== undefined && !(effect.calm ?? effect.slip)) mark(draft, worked ? 'lucky' : 'unlucky');
  apply(draft, effect, 'deeds');
  if (draft.hero.hp === 0)
    draft.killer = `an attempt to ${prose.label.replace(/^./, (letter) => letter.toLowerCase())}`;
  // Time is spent last, so that its health cost after midnight cannot make a stated risk fatal.
  if (draft.mode.is === 'room' && !isAutomatic) spendTime(draft, minutesFor(draft, 'deed'));
  return effect;
}

export function oddsOf(state: ManorState, { odds, edge, gain }: DeedTerms): number | undefined {
  const base = gain.slip ? twist(state, 'sneak') : edge && state.keepsakes.includes(edge.with) ? edge.odds : odds;
  return base && Math.min(95, Math.max(5, base + twist(state, 'luck')));
}

export function coinsFor(state: ManorState, { price }: DeedTerms): number {
  return raised(price?.coins ?? 0, twist(state, 'prices'));
}

export function lacksKeepsake(state: ManorState, { needs }: DeedTerms): boolean {
  return needs !== undefined && !state.keepsakes.includes(needs);
}
