import { type Dice, succeeds } from '../dice.js';
import { draftOf } from './draft.js';
import { chooseIntent, MAX_FOES } from './foe-turn.js';
import { attack, draw, guard, useItem } from './hero-turn.js';
import { movesOf } from './moves.js';
import { fleeChance, POISE_DAMAGE } from './odds.js';
import { finishRound } from './round.js';
import type { Enemy, Fight, Hero } from './types.js';

export interface FightSetup {
  hero: Hero;
  enemies: Enemy[];
  dice: Dice;
  canFlee: boolean;
  /** The foes lose their first move, and the hero starts poised. */
  ambush?: boolean;
}

export function startFight({ hero, enemies, dice, canFlee, ambush = false }: FightSetup): Fight {
  if (enemies.length < 1 || enemies.length > MAX_FOES) {
    throw new RangeError(`A fight takes 1 to ${MAX_FOES} enemies, not ${enemies.length}`);
  }
  const fight: Fight = {
    hero,
    foes: enemies.map((enemy) => ({ enemy, hp: enemy.maxHp, step: 0, ...(ambush && { stunned: 1 }) })),
    dice,
    round: 1,
    canFlee,
    condition: ambush ? { poised: POISE_DAMAGE } : {},
    events: [{ type: 'began', ambush }],
  };
  for (const foe of fight.foes) chooseIntent(fight, foe, 0);
  return fight;
}

/** Never changes `fight`. A move that is not on offer is a bug in the caller, and throws. */
export function stepFight(fight: Fight, moveId: string): Fight {
  if (fight.outcome || !movesOf(fight).some(({ id, disabled }) => id === moveId && !disabled)) {
    throw new Error(`The move "${moveId}" is not on offer`);
  }
  if (moveId === 'item' || moveId === 'weapon') return { ...fight, menu: moveId };

  const draft = draftOf(fight);
  const [verb, which = ''] = moveId.split(':');
  const target = draft.foes[Number(which)];
  const item = draft.hero.items.find(({ id }) => id === which);
  if (verb === 'attack' && target) {
    finishRound(draft, 'open', attack(draft, target));
  } else if (verb === 'guard') {
    guard(draft);
    finishRound(draft, 'guard');
  } else if (verb === 'item' && item) {
    useItem(draft, item);
    if (!item.quick) finishRound(draft, item.effect?.kind === 'reflect' ? 'reflect' : 'open');
  } else if (verb === 'weapon') {
    draw(draft, which);
  } else if (verb === 'flee') {
    const escaped = succeeds(draft, fleeChance(draft));
    draft.events.push({ type: 'ran', escaped });
    if (escaped) draft.outcome = 'fled';
    else finishRound(draft, 'open');
  } else {
    // Back from a menu: nothing has happened since.
    draft.events = fight.events;
  }
  return draft;
}
