// Pages of the guest book, left about the house. A state knows only where one lies: the card fills in who is on it.
import type { Fight } from '../../../engine/combat/index.js';
import { enemyName } from '../../../engine/combat/names.js';
import { hashSeed } from '../../../engine/dice.js';
import { sayIn } from '../../../locales/index.js';
import { kindOf } from '../content/rooms/index.js';
import type { Fallen, Fate, GuestBookPage } from '../record.js';
import { KEYS_NEEDED, memoryOf, offerHere, roomAt, type Draft, type ManorState } from '../state.js';
import { capitalise } from './narration.js';

/** Each page lies in the first peaceful new room, once this many rooms have been seen, and shows after any offer. */
const PAGES_AFTER = [2, 7];
const KEYS = ['no keys', 'one key', 'two keys', 'three keys'];

const ENTRIES: ((name: string, fate: Fate) => string)[] = [
  (name, { cause, progress }) => `A torn page: ${name}, ${progress}. Reason for leaving: ${cause}.`,
  (name, { cause, progress }) => `A small plaque: ${name}, who had ${progress}, and then ${cause}.`,
  (name, { cause, progress }) => `A luggage label: ${name}, ${progress}. Signed for by ${cause}.`,
  (name, { cause, progress }) => `A wreath for ${name} (${progress}), with the compliments of ${cause}.`,
  (name, { cause, progress }) => `In the dust: "${name}. ${capitalise(progress)}. Do not recommend ${cause}."`,
  (name, { cause, progress }) => `A bill for ${name}: bed, ${progress}, ${cause}. Breakfast not taken.`,
  (name, { cause, progress }) => `A cutting: ${name}, suddenly, with ${progress}. Survived by ${cause}.`,
  (name, { cause, progress }) => `An urn, still warm: ${name}, ${progress}. Our thanks to ${cause}.`,
  (name, { cause, progress, room }) => `Lost property: ${name}, ${progress}. ${room}; see ${cause}.`,
  (name, { cause, progress, room }) => `A maid's list: "${room}: ${name}, ${progress}, ${cause}. Mop."`,
  (name, { cause, progress }) => `A betting slip: ${name}, out with ${progress}. Winner: ${cause}.`,
  (name, { cause, progress }) => `A blotter, read backwards: ${name}, ${progress}, detained by ${cause}.`,
];

/** A page is on show for the one turn on which it is found. */
export function findPage(before: ManorState, draft: Draft): void {
  const { pages = 0, memories, mode, at } = draft;
  delete draft.isReading;
  const due = PAGES_AFTER[pages];
  if (due === undefined || mode.is !== 'room' || (memoryOf(before, at).seen && !offerHere(before))) return;
  if (roomAt(draft).foes || offerHere(draft) || memories.filter(({ seen }) => seen).length < due) return;
  draft.pages = pages + 1;
  draft.isReading = true;
}

export function pageOf({ isReading, pages = 1, house }: ManorState): GuestBookPage | undefined {
  return isReading && { page: pages - 1, pick: hashSeed(house.rooms.map(({ kind }) => kind).join()) };
}

/** A game's two pages never name the same guest, or use the same words. */
export function tellFallen({ page, pick }: GuestBookPage, fallen: Fallen[]): string | undefined {
  const guest = page < fallen.length ? fallen[(pick + page) % fallen.length] : undefined;
  const entry = ENTRIES[(hashSeed(`entry ${pick}`) + page) % ENTRIES.length];
  return guest && entry && `> 📖 ${entry(`**${guest.name}**`, guest.fate)}`;
}

export function killerIn({ events, foes }: Fight): string {
  for (const event of events.toReversed()) {
    if (event.type === 'poisoned') return 'poison';
    if (event.type === 'tired') return 'exhaustion';
    const foe = (event.type === 'struck' || event.type === 'countered' || event.type === 'rebuked') && foes[event.foe];
    if (foe) return enemyName(foe.enemy, sayIn(), '.object');
  }
  return 'the house';
}

export function fateOf(state: ManorState): Fate {
  const { killer = 'the house', keys } = state;
  return { cause: killer, room: kindOf(roomAt(state).kind).name, progress: KEYS[Math.min(keys, KEYS_NEEDED)] ?? '' };
}
