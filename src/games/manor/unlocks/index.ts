// What a player has yet to unlock. It travels in the seed, so that a seed is the same house for whoever types it.
import { listOf } from '../../../text/list.js';
import { sayIn } from '../../../locales/index.js';
import { GUESTS } from '../content/guests.js';
import { RELICS, type RelicId } from '../content/relics.js';
import { kindOf } from '../content/rooms/index.js';
import type { GuestId } from '../content/types.js';
import { UNLOCKS, type Unlock } from './deeds.js';

/** How many of the easiest deeds that are left may be called the nearest. */
const NEAR = 5;
const LOCKABLE = UNLOCKS.flatMap(({ gives }) => gives);
// Eight random digits, then a bit for each thing that is locked, in base 36.
const WITH_LOCKS = /^[\da-f]{8}\.([\da-z]{1,10})$/;

/** A find such as `kept:room:attic` marks what a player met before there were unlocks. */
export function lockedFor(found: string[]): Set<string> {
  const waiting = UNLOCKS.flatMap(({ deed, gives }) => (found.includes(deed) ? [] : gives));
  return new Set(waiting.filter((id) => !found.includes(`kept:${id}`)));
}

export function seedFor(random: string, found: string[]): string {
  const locked = lockedFor(found);
  const bits = LOCKABLE.reduce((sum, id, at) => sum + (locked.has(id) ? 2 ** at : 0), 0);
  return bits === 0 ? random : `${random}.${bits.toString(36)}`;
}

/** Nothing is locked in any other seed, such as a daily's. */
export function lockedIn(seed: string): Set<string> {
  const bits = parseInt(WITH_LOCKS.exec(seed)?.[1] ?? '0', 36);
  return new Set(LOCKABLE.filter((_, at) => Math.floor(bits / 2 ** at) % 2 === 1));
}

/** For a last card: what that game has unlocked, and the nearest deed, which is one in a room just visited if any is. */
export function tellUnlocks(found: string[], seed: string, visited: string[]): string[] {
  const [locked, wasLocked] = [lockedFor(found), lockedIn(seed)];
  const gained = LOCKABLE.filter((id) => wasLocked.has(id) && !locked.has(id));
  const open = UNLOCKS.filter((unlock) => isWaiting(unlock, locked) && canTry(unlock, locked));
  const nearest = open.slice(0, NEAR).find(({ room }) => room && visited.includes(kindOf(room).name)) ?? open[0];
  return [
    ...(gained.length > 0 ? [`🎉 Unlocked for your next house: ${countOf(gained)}.`] : []),
    ...(nearest ? [`🔓 ${nearest.task} → ${stillToGive(nearest, locked)}`] : []),
  ];
}

/** Every unlock, a line each. */
export function listUnlocks(found: string[]): string[] {
  const locked = lockedFor(found);
  return UNLOCKS.map((unlock) =>
    isWaiting(unlock, locked)
      ? `🔓 **${unlock.task}** → ${stillToGive(unlock, locked)}`
      : `✅ ${namesOf(unlock.gives)}`,
  );
}

function isWaiting({ gives }: Unlock, locked: Set<string>): boolean {
  return gives.some((id) => locked.has(id));
}

function canTry({ deed, room }: Unlock, locked: Set<string>): boolean {
  return !locked.has(`room:${room}`) && !locked.has(deed.replace(/^won:/, 'guest:'));
}

function stillToGive({ gives }: Unlock, locked: Set<string>): string {
  return namesOf(gives.filter((id) => locked.has(id)));
}

function namesOf(ids: string[]): string {
  const names = ids.map((id) => {
    const [type, own = ''] = id.split(':');
    if (type === 'room') return kindOf(own).master ? 'a new master' : kindOf(own).name;
    const { emoji, name } = type === 'guest' ? GUESTS[own as GuestId] : RELICS[own as RelicId];
    return `${emoji} ${name}`;
  });
  return names.join(' + ');
}

/** "2 relics and a room", which keeps a last card short. */
function countOf(ids: string[]): string {
  const types = ids.map((id) => {
    const [type = '', own = ''] = id.split(':');
    return type === 'room' && kindOf(own).master ? 'master' : type;
  });
  const counts = [...new Set(types)].map((type) => {
    const count = types.filter((other) => other === type).length;
    return count > 1 ? `${count} ${type}s` : `a ${type}`;
  });
  return listOf(sayIn(), counts, 'long');
}
