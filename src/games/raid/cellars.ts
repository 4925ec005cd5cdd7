// Fits the raid's foes to a team's size, its difficulty and the omen.
import type { Chance } from '../../engine/chance.js';
import type { Enemy, EnemyId, Intent, Pattern } from '../../engine/combat/index.js';
import { BRUTES, type FoeId, FOES, SNEAKS } from './foes.js';
import type { Omen } from './omens.js';

/** A raid's level is its place here, from 1. */
export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export const NORMAL = 2;

/** Factors for foes' health and damage. Those by team size are set with `npm run bench:balance`. */
interface Pitch {
  health: number;
  damage: number;
}
const EVEN: Pitch = { health: 1, damage: 1 };
const BY_LEVEL: Record<number, Pitch> = { 1: { health: 0.9, damage: 0.6 }, 3: { health: 1.1, damage: 1.3 } };
const BY_SIZE: Record<number, Pitch> = {
  2: { health: 0.82, damage: 1.28 },
  3: { health: 0.74, damage: 1.28 },
  4: { health: 0.82, damage: 1.56 },
  5: { health: 0.8, damage: 1.56 },
  6: { health: 0.86, damage: 1.6 },
};

export interface Fitting {
  size: number;
  level: number;
  omen: Omen | undefined;
}

/** Up to three fights, each of a brute and a sneak, and no foe twice. */
export function drawPacks(chance: Chance, count: number): FoeId[][] {
  const sneaks = chance.shuffle(SNEAKS);
  return chance
    .shuffle(BRUTES)
    .slice(0, count)
    .map((brute, at) => [brute, ...sneaks.slice(at, at + 1)]);
}

export function enemiesFor(ids: FoeId[], fitting: Fitting, chance: Chance): Enemy[] {
  return ids.flatMap((id) => [id, FOES[id].summons?.id ?? []].flat()).map((id) => enemyFor(id, fitting, chance));
}

/** Its name and its moves' names are ids, which words.ts translates. It begins anywhere in its pattern. */
function enemyFor(id: FoeId, fitting: Fitting, chance: Chance): Enemy {
  const { size, level, omen } = fitting;
  const { emoji, maxHp, falls, intros, tactics, summons, armour = 0, grows = 0, servant = false } = FOES[id];
  const pitched = (amount: number, what: keyof Pitch): number =>
    Math.round(amount * (BY_SIZE[size] ?? EVEN)[what] * (BY_LEVEL[level] ?? EVEN)[what]);
  const intents = tactics.map((tactic): Intent => {
    const intent = tactic(size);
    if (intent.kind === 'counter') return { ...intent, amount: pitched(intent.amount, 'damage') };
    if (intent.kind !== 'strike') return intent;
    return { ...intent, damage: Math.max(1, pitched(intent.damage, 'damage') + (omen?.foes?.damage ?? 0)) };
  });
  if (summons)
    intents.push({
      kind: 'summon',
      name: summons.name,
      deed: summons.deed,
      enemy: enemyFor(summons.id, fitting, chance),
    });
  const first = chance.between(0, intents.length - 1);
  return {
    own: true,
    id: id as EnemyId,
    name: id,
    emoji,
    tier: 1,
    maxHp: pitched(maxHp * size, 'health'),
    intro: intros.length > 0 ? chance.pick(intros) : '',
    misses: '',
    falls,
    pattern: [...intents.slice(first), ...intents.slice(0, first)] as Pattern,
    armour: armour + (omen?.foes?.armour ?? 0),
    grows: grows + (omen?.foes?.grows ?? 0),
    servant,
  };
}
