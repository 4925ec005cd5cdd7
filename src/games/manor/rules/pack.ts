import { healed, healingOf, type Item, packOf } from '../../../engine/combat/index.js';
import { must } from '../../../engine/must.js';
import { kindOf } from '../content/rooms/index.js';
import { type Draft, type ManorState, roomAt, wordFor } from '../state.js';

/** What the mage has said of the master, if he has been asked. */
export function magesAdvice(state: ManorState): string {
  const { rooms, study } = state.house;
  const mage = rooms.findIndex(({ kind }) => kindOf(kind).role === 'mage');
  const advice = state.memories[mage]?.deeds?.talk && kindOf(roomAt(state, study).kind).master?.advice;
  return advice || '';
}

/** A line for each word that the player has read on a wall, and has yet to use. */
export function notedWords(state: ManorState): string[] {
  const words = state.house.rooms.flatMap((_, index) => wordFor(state, index) ?? []);
  return words.map((word) => `On a wall: *Tell the door **${word}**.*`);
}

/** The carried items that would heal the player now, the weakest first. */
export function healingItems(state: ManorState): Item[] {
  if (state.hero.hp === state.hero.maxHp) return [];
  return packOf(state.hero)
    .map(({ item }) => item)
    .filter(({ heal = 0 }) => healingOf(state, heal) > 0)
    .sort((a, b) => (a.heal ?? 0) - (b.heal ?? 0));
}

export function useHealingItem(draft: Draft, id: string): void {
  const { hero } = draft;
  const at = hero.items.findIndex((item) => item.id === id);
  const item = must(hero.items[at], `item ${id}`);
  draft.hero = healed({ ...hero, items: hero.items.toSpliced(at, 1) }, healingOf(draft, item.heal ?? 0));
  draft.news.push(
    `The ${item.name.toLowerCase()} restores ${draft.hero.hp - hero.hp} health. The house looks disappointed.`,
  );
}
