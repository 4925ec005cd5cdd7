// Where the player can go, as moves.
import { present } from '../../../engine/combat/index.js';
import type { Move, Words } from '../../../engine/game.js';
import { deedOf, kindOf } from '../content/rooms/index.js';
import { isPointless, openDeeds } from '../rules/deeds.js';
import { dangerIn } from '../rules/foes.js';
import { boredomIn, walkingMinutes } from '../rules/nights.js';
import { isCleared, isRevealed, reachableRooms } from '../rules/walking.js';
import {
  cameFrom,
  isGuarded,
  isLocked,
  KEYS_NEEDED,
  type ManorState,
  memoryOf,
  roomAt,
  type Square,
  twist,
} from '../state.js';

const LEGEND = '⚔️ foes ☠️ deadly 🗝️ key ✨ relic';

const LOCK_HINTS = { primes: 'a door with dials', pingpong: 'a door that counts', word: 'a door with a mouth' };

const LOCK_NAMES = { primes: ['dials', 'combination'], pingpong: ['counting'], word: ['mouth', 'talking door'] };

/** Buttons for the doors that lead somewhere new, and a menu of the rooms already cleared. */
export function doorMoves(state: ManorState): Move[] {
  const doors = [...reachableRooms(state)].flatMap(([to, way]): Move | [] => {
    const direction = way.length === 1 && roomAt(state).doors.includes(to) ? directionTo(state, to) : undefined;
    const isSealed = to === state.house.study && isLocked(state, to);
    if (isSealed && !direction) return [];
    return {
      id: `go:${to}`,
      label: isSealed
        ? `${direction}: Study (needs ${KEYS_NEEDED} keys)`
        : labelOf(state, to, direction) + describeCosts(state, to),
      words: doorWords(state, to, direction),
      ...(direction && { shortcut: direction.charAt(0) }),
      ...(isSealed && { disabled: true }),
      ...(isCleared(state, to)
        ? {
            menu: `Go back to…${twist(state, 'walkMinutes') ? '' : ' (takes no time)'}`,
            detail: remainingDeeds(state, to),
            isHarmless: walkingMinutes(state, to) === 0,
          }
        : { row: 1 }),
    };
  });
  const rank = ({ shortcut }: Move): number => (shortcut ? 'LWNSER'.indexOf(shortcut) : Infinity);
  return doors.sort((a, b) => rank(a) - rank(b) || 0);
}

/** The hints for the dark room's unopened doors, and the legend of the door marks. */
export function describeFirstDoors(state: ManorState): string {
  const unseen = roomAt(state).doors.filter((index) => !isRevealed(state, index));
  const lines = unseen.map((index) => `${directionTo(state, index)}: ${kindOf(roomAt(state, index).kind).hint}.`);
  return [...lines, ...(lines.length > 0 ? [LEGEND] : [])].join('\n');
}

/** Explains the label of a door that is not in this room, while the player is new to the house. */
export function explainFarDoors({ memories }: ManorState, doors: Move[]): string | false {
  const isEarly = memories.filter(({ seen }) => seen).length <= 3;
  return isEarly && doors.some(({ label }) => label.startsWith('Far:')) && '*Far: a door in an earlier room.*';
}

/** A door goes by its way, its room if that is known, its lock and its marks. Its hint is no name. */
function doorWords(state: ManorState, to: number, direction: string | undefined): Words {
  const { kind, lock, offer } = roomAt(state, to);
  const isBack = to === cameFrom(state) && isCleared(state, to);
  return {
    names: present([
      direction?.split(' ')[0],
      (isRevealed(state, to) || to === state.house.study) && kindOf(kind).name,
      to === state.house.study && 'boss',
      ...(lock && isLocked(state, to) ? LOCK_NAMES[lock.kind] : []),
      isBack && 'back',
      !direction && !isCleared(state, to) && 'far',
    ]),
    verbs: ['go', 'open', 'take', 'back'],
    objects: present([
      'door room way',
      holdsKey(state, to) && 'key',
      isLocked(state, to) && 'lock',
      offer?.[0]?.relic && !memoryOf(state, to).picked && 'relic',
    ]),
  };
}

function labelOf(state: ManorState, to: number, direction: string | undefined): string {
  const beyond = describeBeyond(state, to);
  if (!direction) return isCleared(state, to) || to === state.house.study ? beyond : `Far: ${beyond}`;
  // The dark room's doors have their hints in the text.
  return state.at === 0 && !isRevealed(state, to)
    ? `${direction} ${marksOf(state, to)}`.trim()
    : `${direction}: ${beyond}`;
}

/** What the night's rules charge for going there. */
function describeCosts(state: ManorState, to: number): string {
  const [minutes, health] = [walkingMinutes(state, to), boredomIn(state, to)];
  const costs = present([minutes && `+${minutes} min`, health && `−${health} ❤️`]);
  return costs.length > 0 ? ` (${costs.join(', ')})` : '';
}

function describeBeyond(state: ManorState, index: number): string {
  const { kind, lock } = roomAt(state, index);
  const { name, hint } = kindOf(kind);
  if (index === state.house.study)
    return `${dangerIn(state, index) === 'deadly' ? '☠️' : '⚔️'} The Study (no way back)`;
  const words = isRevealed(state, index) ? name : lock && isLocked(state, index) ? LOCK_HINTS[lock.kind] : hint;
  return `${marksOf(state, index)} ${words}`.trim();
}

function marksOf(state: ManorState, index: number): string {
  const { offer } = roomAt(state, index);
  return present([
    isLocked(state, index) && '🔒',
    isGuarded(state, index) && (dangerIn(state, index) === 'deadly' ? '☠️' : '⚔️'),
    holdsKey(state, index) && '🗝️',
    offer?.[0]?.relic && !memoryOf(state, index).picked && '✨',
  ]).join('');
}

export function holdsKey(state: ManorState, index: number): boolean {
  return Boolean(roomAt(state, index).key) && (!memoryOf(state, index).seen || isGuarded(state, index));
}

/** The deeds still worth coming back for. */
export function remainingDeeds(state: ManorState, index: number): string {
  return openDeeds(state, index)
    .filter((deed) => !deed.gain.ending && !isPointless(state, deed))
    .map(({ id }) => deedOf(roomAt(state, index).kind, id).label)
    .join(' · ');
}

function directionTo(state: ManorState, index: number): string {
  const direction = directionOf(roomAt(state), roomAt(state, index));
  return state.at > 0 ? direction : direction === 'West' ? 'Left door' : 'Right door';
}

function directionOf(from: Square, to: Square): string {
  if (to.x === from.x) return to.y < from.y ? 'North' : 'South';
  return to.x < from.x ? 'West' : 'East';
}
