import { describeWeapon, healed, type Hero, type Item } from '../combat/index.js';
import type { Move, Scene } from '../game.js';
import { capital } from './effects.js';
import { KEEPSAKES } from './keepsakes.js';
import { type Draft, type ManorState, must } from './state.js';

export function viewPack(state: ManorState): Pick<Scene, 'heading' | 'text' | 'panels' | 'moves'> {
  const { hero } = state;
  const line = (name: string, about: string): string => `**${capital(name)}**: ${about}`;
  const itemLine = (item: Item): string => {
    const count = hero.items.filter(({ id }) => id === item.id).length;
    return line(count > 1 ? `${item.name} ×${count}` : item.name, item.blurb);
  };
  const knacks = [
    hero.aim && `+${hero.aim}% to hit`,
    hero.might && `+${hero.might} damage`,
    hero.armour && `+${hero.armour} armour`,
  ].filter(Boolean);
  const sections = {
    Weapons: hero.weapons.map((weapon, at) =>
      line(weapon.name + (at === 0 ? ' (in hand)' : ''), describeWeapon(weapon)),
    ),
    Items: distinct(hero.items).map(itemLine),
    Keepsakes: state.keepsakes.map((id) => line(KEEPSAKES[id].name, KEEPSAKES[id].blurb)),
    Knacks: knacks.length > 0 ? [knacks.join(', ')] : [],
  };
  return {
    heading: 'Your Pockets',
    text: state.news[0] ?? 'You take stock. The house waits; it is good at that.',
    panels: Object.entries(sections)
      .filter(([, lines]) => lines.length > 0)
      .map(([title, lines]) => ({ title, text: lines.join('\n') })),
    moves: [
      ...healingMoves(hero, 0),
      ...hero.weapons.slice(1).map((weapon) => ({ id: `wield:${weapon.id}`, label: `Wield ${weapon.name}`, row: 1 })),
      { id: 'leave', label: 'Back to the room', row: 2 },
    ],
  };
}

/** The weakest remedy first. None for someone unhurt. */
export function healingMoves(hero: Hero, row: number): Move[] {
  if (hero.hp === hero.maxHp) return [];
  return distinct(hero.items)
    .filter((item) => item.heal)
    .sort((a, b) => (a.heal ?? 0) - (b.heal ?? 0))
    .map((item) => ({
      id: `heal:${item.id}`,
      label: `${capital(item.name)} (heal ${item.heal})`,
      tone: 'helpful',
      row,
    }));
}

export function useRemedy(draft: Draft, id: string): void {
  const { hero } = draft;
  const at = hero.items.findIndex((item) => item.id === id);
  const item = must(hero.items[at], `item ${id}`);
  draft.hero = healed({ ...hero, items: hero.items.toSpliced(at, 1) }, item.heal ?? 0);
  draft.news.push(
    `The ${item.name.toLowerCase()} restores ${draft.hero.hp - hero.hp} health. The house looks disappointed.`,
  );
}

export function wield(draft: Draft, id: string): void {
  const weapons = draft.hero.weapons.toSorted((a, b) => Number(b.id === id) - Number(a.id === id));
  draft.hero = { ...draft.hero, weapons };
}

function distinct(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [item.id, item])).values()];
}
