// A game as its player could know it, if they knew the rules and had met every room before.
import { MANOR_FOES, ITEMS, WEAPONS } from '../../../src/engine/combat/index.js';
import type { Chance } from '../../../src/engine/chance.js';
import { type EmptyRoom, furnish } from '../../../src/games/manor/build/furnish.js';
import { kindOf, ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { isRevealed } from '../../../src/games/manor/rules/walking.js';
import { type DeedTerms, isGuarded, isLocked, type Room } from '../../../src/games/manor/state.js';
import type { ManorState } from '../../../src/games/manor/index.js';

export function imagine(state: ManorState, chance: Chance): ManorState {
  const { house, memories, mode } = state;
  const dice = chance.between(0, 2 ** 32 - 1);
  const rooms = furnish(guessPlots(state, chance), chance).map((guess, index): Room => {
    const real = house.rooms[index]!;
    const { seen, deeds: tried = {} } = memories[index]!;
    if (!seen) return guess;
    const guarded = isGuarded(state, index);
    const isHidden = ({ facing, after }: DeedTerms) => (guarded && !facing) || (after && !tried[after]);
    const deeds = [...real.deeds.filter((deed) => !isHidden(deed)), ...guess.deeds.filter(isHidden)];
    return { ...real, doors: guess.doors, deeds, ...(guarded && { spoils: guess.spoils, offer: guess.offer }) };
  });
  return {
    ...state,
    dice,
    house: { ...house, rooms, enemies: MANOR_FOES, weapons: WEAPONS, items: ITEMS },
    mode: mode.is === 'fight' ? { ...mode, fight: { ...mode.fight, dice } } : mode,
  };
}

/**
 * A door shows its marks, and its hint unless it is locked. Of the rooms beyond, the player knows only what the rules
 * put in every house: so many of each role, key and relic. They are hung on the unopened rooms at random.
 */
function guessPlots(state: ManorState, chance: Chance): EmptyRoom[] {
  const { rooms, study } = state.house;
  const named = (index: number) => isRevealed(state, index);
  const glimpsed = (index: number) => named(index) || rooms[index]!.doors.some(named);
  // The house hints at its master from the first room on.
  const isKnown = (index: number) =>
    named(index) || (index === study ? state.route.length > 0 : glimpsed(index) && !isLocked(state, index));
  const spare = chance.shuffle(ROOMS.filter(({ id }) => !rooms.some(({ kind }, at) => kind === id && isKnown(at))));

  const plots = rooms.map(({ kind, doors, key, lock, offer }, index): EmptyRoom => {
    const at = spare.findIndex(({ role }) => role === kindOf(kind).role);
    return {
      x: 0,
      y: 0,
      kind: isKnown(index) ? kind : spare.splice(at, 1)[0]!.id,
      doors: doors.filter((to) => named(index) || named(to)),
      key,
      lock: lock && { kind: 'primes', puzzle: '', hint: '', answer: 0 },
      ...(offer?.[0]?.relic && { hasRelics: true }),
    };
  });

  const indexes = [...rooms.keys()];
  const isDeadEnd = (index: number) => index === study || plots[index]!.lock !== undefined;
  const hosts = indexes.filter((index) => glimpsed(index) && !named(index) && !isDeadEnd(index));
  const hidden = chance.shuffle(indexes.filter((index) => !glimpsed(index)));
  for (const index of [...hidden.filter((at) => !isDeadEnd(at)), ...hidden.filter(isDeadEnd)]) {
    // Before the dark room, no door has been seen.
    const host = hosts.length === 0 ? 0 : chance.pick(index === study ? hosts.slice(0, 2) : hosts);
    if (index === 0) continue;
    plots[host]!.doors.push(index);
    plots[index]!.doors.push(host);
    if (!isDeadEnd(index)) hosts.push(index);
  }
  return plots;
}
