import { type Dice, succeeds } from '../dice.js';
import { draftOf, hasFoeFallen } from './draft.js';
import { chooseIntent, MAX_FOES } from './foe-turn.js';
import { attack, draw, guard, useItem } from './hero-turn.js';
import { fleeChance, isEmpty, isQuick, isUsable, POISE_DAMAGE } from './odds.js';
import { continueRound, finishRound } from './round.js';
import { type Twists, twistsOf } from './twists.js';
import type { Enemy, Fight, Hero } from './types.js';

export interface FightSetup {
  hero: Hero;
  enemies: Enemy[];
  dice: Dice;
  canFlee: boolean;
  /** The foes lose their first move, and the hero starts poised. */
  ambush?: boolean;
  twists?: Twists | undefined;
}

export function startFight({ hero, enemies, dice, canFlee, ambush = false, twists }: FightSetup): Fight {
  if (enemies.length < 1 || enemies.length > MAX_FOES) {
    throw new RangeError(`A fight takes 1 to ${MAX_FOES} enemies, not ${enemies.length}`);
  }
  const fight: Fight = {
    hero,
    foes: enemies.map((enemy) => ({
      enemy,
      hp: enemy.maxHp,
      step: 0,
      ...(ambush && { stunned: 1 }),
      ...(enemy.servant && { summoned: true }),
      ...(enemy.carries && { loot: enemy.carries }),
    })),
    dice,
    round: 1,
    canFlee,
    condition: ambush ? { poised: POISE_DAMAGE } : {},
    events: [{ type: 'began', ambush }],
    ...(twists && { twists }),
  };
  for (const foe of fight.foes) chooseIntent(fight, foe, 0);
  return fight;
}

/** The ids of the moves that can be made now. */
export function fightOptions(fight: Fight): string[] {
  if (fight.outcome) return [];
  const { hero, foes, condition } = fight;
  return [
    ...(isEmpty(fight) ? [] : foes.flatMap(({ hp }, slot) => (hp > 0 ? `attack:${slot}` : []))),
    'guard',
    ...(fleeChance(fight) > 0 ? ['flee'] : []),
    ...new Set(hero.items.filter((item) => isUsable(fight, item)).map(({ id }) => `item:${id}`)),
    ...(condition.swapped ? [] : hero.weapons.slice(1).map(({ id }) => `weapon:${id}`)),
  ];
}

/** Never changes `fight`. A move that is not on offer is a bug in the caller, and throws. */
export function stepFight(fight: Fight, moveId: string): Fight {
  if (!fightOptions(fight).includes(moveId)) throw new Error(`The move "${moveId}" is not on offer`);

  const draft = draftOf(fight);
  const [verb, which = ''] = moveId.split(':');
  const target = draft.foes[Number(which)];
  const item = draft.hero.items.find(({ id }) => id === which);
  if (verb === 'attack' && target) {
    const blow = attack(draft, target);
    if (twistsOf(draft).encore && hasFoeFallen(draft)) encore(draft);
    else finishRound(draft, 'open', blow);
  } else if (verb === 'guard') {
    guard(draft);
    finishRound(draft, 'guard');
  } else if (verb === 'item' && item) {
    useItem(draft, item);
    if (isQuick(draft, item)) continueRound(draft);
    else finishRound(draft, item.effect?.kind === 'reflect' ? 'reflect' : 'open');
  } else if (verb === 'weapon') {
    draw(draft, which);
  } else {
    const escaped = succeeds(draft, fleeChance(draft));
    draft.events.push({ type: 'ran', escaped });
    if (escaped) draft.outcome = 'fled';
    else finishRound(draft, 'open');
  }
  return draft;
}

function encore(draft: Fight): void {
  continueRound(draft);
  if (!draft.outcome) draft.events.push({ type: 'encore' });
}
