import {
  describeItem,
  describeWeapon,
  healed,
  healingOf,
  type Item,
  packOf,
  present,
} from '../../../engine/combat/index.js';
import type { Move, Scene } from '../../../engine/game.js';
import { GUESTS } from '../content/guests.js';
import { KEEPSAKES } from '../content/keepsakes.js';
import { HARDSHIPS } from '../content/nights.js';
import { tellOmen } from './opening.js';
import { RELICS } from '../content/relics.js';
import { kindOf } from '../content/rooms/index.js';
import { type Draft, type ManorState, must, roomAt } from '../state.js';
import { capital, signOfMaster, tell } from './narration.js';

export function viewPack(state: ManorState): Pick<Scene, 'heading' | 'text' | 'panels' | 'moves'> {
  const { hero, relics = [] } = state;
  const line = (name: string, about: string): string => `**${capital(name)}**: ${about}`;
  const guest = state.guest && GUESTS[state.guest];
  const knacks = present([
    hero.aim && `${hero.aim > 0 ? '+' : '−'}${Math.abs(hero.aim)}% to hit`,
    hero.might && `+${hero.might} damage`,
    hero.armour && `+${hero.armour} armour`,
  ]);
  const sections = {
    Weapons: hero.weapons.map((weapon, at) =>
      line(weapon.name + (at === 0 ? ' (in hand)' : ''), describeWeapon(weapon)),
    ),
    Items: packOf(hero).map(({ item, label }) => line(label, describeItem(item, state))),
    Keepsakes: state.keepsakes.map((id) => line(KEEPSAKES[id].name, KEEPSAKES[id].blurb)),
    Knacks: present([
      guest && `${guest.emoji} ${line(guest.name, guest.ability)}`,
      ...relics.map((id) => `${RELICS[id].emoji} ${line(RELICS[id].name, RELICS[id].blurb)}`),
      knacks.join(', '),
    ]),
    Notes: notesOf(state),
  };
  return {
    heading: 'Your Pockets',
    text: tell(state) || 'You take stock. It costs no time.',
    panels: Object.entries(sections)
      .filter(([, lines]) => lines.length > 0)
      .map(([title, lines]) => ({ title, text: lines.join('\n') })),
    moves: [
      { id: 'leave', label: 'Back to the room', row: 0 },
      ...remedies(state).map((item) => remedyMove(state, item, 0)),
      ...hero.weapons
        .slice(1)
        .map(({ id, name }) => ({ id: `wield:${id}`, label: `Wield ${name}`, menu: 'Change weapon…' })),
    ],
  };
}

function notesOf(state: ManorState): string[] {
  const { house, word, night = 1 } = state;
  const hardships = HARDSHIPS.slice(0, night - 1).map(({ blurb }) => blurb);
  return present([
    word && `On a wall: *Tell the door **${word}**.*`,
    house.rules && (adviceOf(state) || signOfMaster(state)),
    tellOmen(state),
    night > 1 && `🌙 **Night ${night}**: ${hardships.join(' ')}`,
  ]);
}

/** What the mage has said of the master, if he has been asked. */
export function adviceOf(state: ManorState): string {
  const { rooms, study, rules } = state.house;
  const mage = rooms.findIndex(({ kind }) => kindOf(kind).role === 'mage');
  const advice = rules && state.memories[mage]?.deeds?.talk && kindOf(roomAt(state, study).kind).master?.advice;
  return advice || '';
}

/** Those that would do some good, the weakest first. */
export function remedies(state: ManorState): Item[] {
  if (state.hero.hp === state.hero.maxHp) return [];
  return packOf(state.hero)
    .map(({ item }) => item)
    .filter(({ heal = 0 }) => healingOf(state, heal) > 0)
    .sort((a, b) => (a.heal ?? 0) - (b.heal ?? 0));
}

export function remedyMove(state: ManorState, { id, name, heal = 0 }: Item, row: number): Move {
  return { id: `heal:${id}`, label: `${name} (heal ${healingOf(state, heal)})`, tone: 'helpful', row };
}

export function useRemedy(draft: Draft, id: string): void {
  const { hero } = draft;
  const at = hero.items.findIndex((item) => item.id === id);
  const item = must(hero.items[at], `item ${id}`);
  draft.hero = healed({ ...hero, items: hero.items.toSpliced(at, 1) }, healingOf(draft, item.heal ?? 0));
  draft.news.push(
    `The ${item.name.toLowerCase()} restores ${draft.hero.hp - hero.hp} health. The house looks disappointed.`,
  );
}
