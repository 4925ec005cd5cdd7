// The raid's foes and bosses, scaled to the team's size.
import { ENEMIES, type Enemy, type EnemyId } from '../../engine/combat/index.js';
import type { Intent, Pattern, Strike } from '../../engine/combat/types.js';

export type BossId = 'troll' | 'butler' | 'armour' | 'heir';

export const SMALL: EnemyId[] = ['spider', 'footman', 'cutlery', 'portrait'];
export const LARGE: EnemyId[] = ['hound', 'cook', 'ivy', 'gargoyle', 'orc', 'maid', 'clock'];

/** Foes' health for each hero, and the damage added to their blows, by team size. Set by `npm run bench:balance`. */
const PITCH: Record<number, { health: number; damage: number }> = {
  1: { health: 1, damage: 0 },
  2: { health: 1.2, damage: 6 },
  3: { health: 1.15, damage: 6 },
  4: { health: 1.25, damage: 8 },
  5: { health: 1.2, damage: 7 },
  6: { health: 1.25, damage: 8 },
};

/** Each boss is an ordinary foe with other figures, given for one hero. */
const BOSSES: Record<BossId, (size: number) => Enemy[]> = {
  // The troll's club cannot be guarded against. Only heavy damage from the whole team interrupts it.
  troll: (size) => [
    retuned(ENEMIES.troll, { maxHp: 40 }, { Club: { damage: 11, chance: 100, pins: true, marks: size, breaksAt: 8 } }),
  ],
  // The butler strikes heroes whom nobody covers, and counters a badly timed attack.
  butler: (size) => [
    retuned(
      ENEMIES.butler,
      { maxHp: 36 },
      {
        'Show you out': { damage: 24, chance: 100, pins: true, marks: Math.floor(size / 2) || 1, breaksAt: 0 },
        Candlestick: { marks: size },
      },
    ),
  ],
  // Only a blow that a friend has set up gets through.
  armour: (size) => [
    retuned(
      ENEMIES.armour,
      { maxHp: 40, armour: 6 },
      { Gauntlet: { damage: 5, marks: size }, Halberd: { damage: 16 } },
    ),
  ],
  // The heir's soldiers strike everyone, grow bolder, and come back.
  heir: (size) => {
    const soldier = retuned(ENEMIES.soldier, { maxHp: 6, grows: 1 }, { Bayonet: { marks: size } });
    const pattern = ENEMIES.heir.pattern
      .toSpliced(1, 1)
      .map((intent) => (intent.kind === 'summon' ? { ...intent, enemy: soldier } : intent));
    return [
      retuned({ ...ENEMIES.heir, pattern: pattern as Pattern }, { maxHp: 30 }, { Tantrum: { breaksAt: 0 } }),
      soldier,
    ];
  },
};

export const BOSS_IDS = Object.keys(BOSSES) as BossId[];

export function packFor(ids: EnemyId[], size: number): Enemy[] {
  return ids.map((id) => scaled(ENEMIES[id], size, 0.75));
}

export function bossFor(id: BossId, size: number): Enemy[] {
  return BOSSES[id](size).map((enemy) => scaled(enemy, size, 1));
}

function retuned(enemy: Enemy, changes: Partial<Enemy>, strikes: Record<string, Partial<Strike>>): Enemy {
  return {
    ...enemy,
    ...changes,
    pattern: enemy.pattern.map((intent) => ({ ...intent, ...strikes[intent.name] })) as Pattern,
  };
}

/** Health grows with the team, and a blow falls on half of it unless it says otherwise. */
function scaled(enemy: Enemy, size: number, share: number): Enemy {
  const { health, damage } = PITCH[size] ?? { health: 1, damage: 0 };
  const times = (amount: number, factor = share * health): number => Math.round(amount * size * factor);
  const scale = (intent: Intent): Intent => {
    if (intent.kind === 'summon') return { ...intent, enemy: scaled(intent.enemy, size, share) };
    if (intent.kind === 'heal') return { ...intent, amount: times(intent.amount, 0.5) };
    if (intent.kind !== 'strike') return intent;
    const { breaksAt, ...strike } = intent;
    return {
      marks: Math.ceil(size / 2),
      ...strike,
      damage: strike.damage + Math.round(damage / (strike.hits ?? 1)),
      ...(breaksAt && { breaksAt: times(breaksAt, 0.7) }),
    };
  };
  return {
    ...enemy,
    maxHp: times(enemy.maxHp),
    ...(enemy.regen && { regen: times(enemy.regen) }),
    pattern: enemy.pattern.map(scale) as Pattern,
  };
}
