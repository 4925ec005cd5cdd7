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
import { withoutButton } from './buttons.js';
import { isWorthDoing } from './choices.js';

const LEGEND = '⚔️ foes ☠️ deadly 🗝️ key ✨ relic';

const LOCK_HINTS = { primes: 'a door with dials', pingpong: 'a door that counts', word: 'a door with a mouth' };

const LOCK_NAMES = { primes: ['dials', 'combination'], pingpong: ['counting'], word: ['mouth', 'talking door'] };

/**
 * This room's doors are buttons, and a menu has the far doors and the rooms already cleared. The far doors are buttons
 * too when they are all that is left to choose, in a room with no foes, no deeds and no new door of its own.
 */
export function doorMoves(state: ManorState): Move[] {
  const ways = [...reachableRooms(state)].flatMap(([to, way]) => {
    const direction = way.length === 1 && roomAt(state).doors.includes(to) ? directionTo(state, to) : undefined;
    const isSealed = to === state.house.study && isLocked(state, to);
    const isBack = isCleared(state, to);
    const isFar = !direction && !isBack && to !== state.house.study;
    return isSealed && !direction ? [] : { to, through: way.at(-2), direction, isSealed, isBack, isFar };
  });
  const hasChoices =
    isGuarded(state) || openDeeds(state).some((deed) => !deed.gain.ending && isWorthDoing(state, deed));
  const isDeadEnd = !hasChoices && !ways.some(({ direction, isSealed, isBack }) => direction && !isSealed && !isBack);
  const listed = isDeadEnd ? [] : ways.filter(({ isFar }) => isFar).map(({ to }) => to);
  const menu = nameMenu(state, listed);
  const doors = ways.map(({ to, through, direction, isSealed, isBack }): Move => {
    const door = {
      id: `go:${to}`,
      label: labelOf(state, to, direction) + describeCosts(state, to),
      words: doorWords(state, to, direction),
      ...(direction && { shortcut: direction.charAt(0) }),
    };
    if (isSealed) return withoutButton({ ...door, label: `${direction}: Study (needs ${KEYS_NEEDED} keys)` });
    if (isBack)
      return { ...door, menu, detail: remainingDeeds(state, to), isHarmless: walkingMinutes(state, to) === 0 };
    if (!listed.includes(to)) return { ...door, row: 1 };
    return { ...door, menu, detail: `A door in the ${kindOf(roomAt(state, through).kind).name}` };
  });
  const rank = ({ shortcut, isHarmless }: Move): number =>
    (isHarmless === undefined ? 0 : 10) + (shortcut ? 'LWNSER'.indexOf(shortcut) : 9);
  return doors.sort((a, b) => rank(a) - rank(b));
}

/** It shows what the far doors hold, so that nobody has to open it to find out. */
function nameMenu(state: ManorState, far: number[]): string {
  if (far.length === 0) return `Go back to…${twist(state, 'walkMinutes') ? '' : ' (takes no time)'}`;
  const prizes = ['🗝️', '✨'].filter((mark) => far.some((index) => marksOf(state, index).includes(mark))).join('');
  return `${present([`${far.length}`, far.length > 1 ? 'far doors' : 'far door', prizes]).join(' ')}, or go back…`;
}

/** The hints for the dark room's unopened doors, and the legend of the door marks. */
export function describeFirstDoors(state: ManorState): string {
  const unseen = roomAt(state).doors.filter((index) => !isRevealed(state, index));
  const lines = unseen.map((index) => `${directionTo(state, index)}: ${kindOf(roomAt(state, index).kind).hint}.`);
  return [...lines, ...(lines.length > 0 ? [LEGEND] : [])].join('\n');
}

/** What the doors' buttons leave unsaid: the sealed study, which has none, and what "Far" means. */
export function explainDoors(doors: Move[]): string {
  const isFar = doors.some(({ label, menu }) => !menu && label.startsWith('Far:'));
  const notes = present([doors.find(({ disabled }) => disabled)?.label, isFar && 'Far: a door in an earlier room']);
  return notes.map((note) => `> *${note}*`).join('\n');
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
