// For games that load a fight which the first release saved. The rules of combat use none of this.
import { MANOR_FOES } from './content/masters.js';
import type { Enemy } from './types.js';

/** Such a button opened or closed a list of items or weapons, and played no move. */
export function isOldMenuMove(id: string): boolean {
  return id === 'item' || id === 'weapon' || id === 'back';
}

/** Gives an emoji to every foe in `data` that has none, including those that others summon. */
export function withEmojis<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data), (_, value: Partial<Enemy> | null) =>
    value?.id && value.pattern ? { ...value, emoji: value.emoji ?? MANOR_FOES[value.id].emoji } : value,
  ) as Data;
}
