import { between, succeeds } from '../dice.js';
import { blast, hurtFoe, hurtHero, healFoe } from './draft.js';
import { nameForEvent } from './names.js';
import { allies, blowOf, breakingPoint, intentOf, patternOf, standing } from './odds.js';
import { twistsOf } from './twists.js';
import type { Enemy, Fight, Foe, Intent, Rider, Strike } from './types.js';

export const MAX_FOES = 3;

export type Defence = 'open' | 'guard' | 'reflect';

/** An effect of a foe's move that waits for the round's end, so that it cannot change the numbers that the card showed. */
export type DelayedEffect = () => void;

const RIDER_ROUNDS = { poison: 3, blind: 1, snare: 1, weaken: 1 };

export function foeActs(draft: Fight, foe: Foe, defence: Defence): DelayedEffect[] {
  const slot = draft.foes.indexOf(foe);
  const intent = intentOf(foe);
  if (foe.stunned) {
    foe.stunned -= 1;
    draft.events.push({ type: 'idled', foe: slot });
  } else if (intent.kind === 'strike' && intent.feint && defence !== 'guard') {
    draft.events.push({ type: 'feinted', foe: slot });
  } else if (intent.kind === 'strike') {
    const rider = strike(draft, foe, intent, defence);
    if (rider) return [() => afflict(draft, foe, rider)];
  } else if ((intent.kind === 'shield' || intent.kind === 'rally') && !isWorthwhile(draft, foe, intent)) {
    draft.events.push({ type: 'alone', foe: slot });
  } else if (
    !draft.events.some((event) => (event.type === 'countered' || event.type === 'enraged') && event.foe === slot)
  ) {
    draft.events.push({ type: 'acted', foe: slot, deed: intent.deed, ...(!intent.deed && { kind: intent.kind }) });
    if (intent.kind !== 'leave') return [() => support(draft, foe, intent)];
    foe.hp = 0;
  }
  return [];
}

/** Moves on from `step` to the first move that would achieve something. */
export function chooseIntent(fight: Fight, foe: Foe, step: number): void {
  foe.step = worthwhileStep(fight, foe, step);
}

/** The move that would follow the one shown, as things stand. */
export function nextIntent(fight: Fight, foe: Foe): Intent {
  return intentOf({ ...foe, step: worthwhileStep(fight, foe, foe.step + 1) });
}

function worthwhileStep(fight: Fight, foe: Foe, from: number): number {
  const pattern = patternOf(foe);
  let step = from;
  for (let skipped = 0; skipped < pattern.length; skipped++) {
    step = (from + skipped) % pattern.length;
    if (isWorthwhile(fight, foe, pattern[step] ?? pattern[0])) break;
  }
  return step;
}

function isWorthwhile(fight: Fight, foe: Foe, intent: Intent): boolean {
  switch (intent.kind) {
    case 'shield':
    case 'rally':
      return allies(fight, foe).length > 0;
    case 'heal':
      return standing(fight).some(({ hp, enemy }) => hp < enemy.maxHp);
    case 'summon':
      return freeSlot(fight, intent.enemy) >= 0;
    case 'leave':
      return foe.loot !== undefined;
    default:
      return true;
  }
}

/** Returns the blow's side effect, if it was applied. */
function strike(draft: Fight, foe: Foe, intent: Intent & Strike, defence: Defence): Rider | undefined {
  const { events } = draft;
  const slot = draft.foes.indexOf(foe);
  const { immune, thorns, thornsLimit = Infinity, backlash } = twistsOf(draft);
  if ((foe.hurt ?? 0) >= (breakingPoint(draft, intent) ?? Infinity)) {
    events.push({ type: 'interrupted', foe: slot });
    if (backlash) blast(draft, backlash, [foe]);
    return undefined;
  }
  const { chance, damage, hits } = blowOf(draft, foe, intent, defence === 'guard');
  if (defence === 'reflect') {
    events.push({ type: 'reflected', foe: slot, amount: damage * hits });
    hurtFoe(draft, foe, damage * hits);
    return undefined;
  }

  let landed = 0;
  for (let hit = 0; hit < hits; hit++) if (succeeds(draft, chance)) landed++;
  if (intent.explodes) foe.hp = 0;
  if (landed === 0) {
    events.push({ type: 'missed', foe: slot });
    if (intent.explodes) events.push({ type: 'fell', foe: slot });
    return undefined;
  }
  const amount = damage * landed;
  const rider = defence === 'open' && !immune ? intent.rider : undefined;
  hurtHero(draft, amount);
  events.push({ type: 'struck', foe: slot, deed: intent.deed, amount, ...(rider && { rider }) });
  if (rider === 'drain') healFoe(foe, amount);
  if (thorns && defence === 'guard' && !intent.feint && foe.hp > 0) {
    const blocked = Math.min(blowOf(draft, foe, intent).damage * landed - amount, thornsLimit);
    events.push({ type: 'blasted', foe: slot, amount: blocked });
    hurtFoe(draft, foe, blocked);
  }
  return rider;
}

function afflict(draft: Fight, foe: Foe, rider: Rider): void {
  if (rider === 'steal') steal(draft, foe);
  else if (rider !== 'drain') draft.condition[rider] = RIDER_ROUNDS[rider];
}

function steal(draft: Fight, foe: Foe): void {
  const { hero } = draft;
  if (foe.loot || hero.items.length === 0) return;
  const at = between(draft, 0, hero.items.length - 1);
  const item = hero.items[at];
  if (!item) return;
  foe.loot = item;
  hero.items = hero.items.toSpliced(at, 1);
  draft.events.push({ type: 'stole', foe: draft.foes.indexOf(foe), item: nameForEvent(item) });
}

function support(draft: Fight, foe: Foe, intent: Intent): void {
  switch (intent.kind) {
    case 'heal':
      for (const patient of standing(draft)) healFoe(patient, intent.amount);
      break;
    case 'shield':
      for (const ally of allies(draft, foe)) ally.ward = intent.amount;
      break;
    case 'rally':
      for (const ally of allies(draft, foe)) ally.fury = (ally.fury ?? 0) + intent.amount;
      break;
    case 'summon': {
      const slot = freeSlot(draft, intent.enemy);
      if (slot >= 0) draft.foes[slot] = { enemy: intent.enemy, hp: intent.enemy.maxHp, step: 0, summoned: true };
      break;
    }
    default:
    // Waiting and stances have no delayed effect.
  }
}

/** The slot of a fallen summons of the same kind, else a new one, else -1. */
function freeSlot({ foes }: Fight, enemy: Enemy): number {
  const used = foes.findIndex((foe) => foe.summoned && foe.hp === 0 && foe.enemy.id === enemy.id);
  return used < 0 && foes.length < MAX_FOES ? foes.length : used;
}
