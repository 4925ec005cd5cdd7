import type { Chance } from '../../../engine/chance.js';
import { MANOR_FOES, type ManorFoeId, type ItemId, ITEMS, WEAPONS } from '../../../engine/combat/index.js';
import type { Setup } from '../../../engine/game.js';
import { must } from '../../../engine/must.js';
import { GUESTS } from '../content/guests.js';
import { HARDSHIPS, highestWon } from '../content/nights.js';
import { OMENS } from '../content/omens.js';
import { ROOMS } from '../content/rooms/index.js';
import { BASE } from '../content/twists.js';
import type { Effect, GuestId, Role } from '../content/types.js';
import { type House, type Room, type Rules, SEASON } from '../state.js';
import { type EmptyRoom, furnish } from './furnish.js';
import { type Layout, layOut } from './layout.js';
import { dealLocks } from './puzzles.js';

const EVENING_MINUTES = 120;

/** Danger grows with the distance from the start. */
const LAIRS: Role[] = ['vermin', 'nuisance', 'menace', 'menace', 'terror'];

/** The setup rolls no dice, so a seed is the same house for everyone. `locked` has ids such as `room:attic`. */
export function buildHouse(chance: Chance, setup: Setup, locked: Set<string>): House {
  const layout = layOut(chance);
  const unused = chance.shuffle(ROOMS.filter(({ id }) => !locked.has(`room:${id}`)));
  const roles = assignRoles(layout, chance);
  const plots = layout.cells.map((cell, index): EmptyRoom => {
    const at = unused.findIndex((kind) => kind.role === roles.get(index));
    const kind = must(at < 0 ? undefined : unused.splice(at, 1)[0], `spare ${roles.get(index)} room`);
    return { ...cell, kind: kind.id };
  });
  const plot = (index: number): EmptyRoom => must(plots[index], `room ${index}`);
  const among = (...wanted: Role[]): number[] =>
    layout.open.filter((index) => wanted.some((role) => role === roles.get(index)));

  const locks = dealLocks(chance);
  layout.vaults.forEach((index, nth) => (plot(index).lock = locks[nth]));
  const words = locks.filter(({ kind }) => kind === 'word').map(({ answer }) => String(answer));
  const walls = chance.shuffle(layout.open);
  words.forEach((word, nth) => (plot(must(walls[nth], 'wall')).clue = word));

  // Two keys more than the study needs: the player chooses which locks and monsters to skip.
  const keyed = chance.shuffle(layout.vaults).slice(1);
  for (const index of [...among('menace', 'terror'), ...keyed]) plot(index).key = true;
  for (const index of [
    ...layout.vaults,
    ...among('nuisance', 'terror'),
    ...chance.shuffle(among('quiet')).slice(0, 1),
  ]) {
    plot(index).hasRelics = true;
  }

  const rooms = furnish(plots, chance, locked);
  const rules = chooseRules(chance, setup, locked);
  return { rooms, study: layout.study, rules, season: SEASON, ...copyStats(rooms, rules) };
}

function assignRoles({ mage, study, vaults, open }: Layout, chance: Chance): Map<number, Role> {
  // Neither door of the dark room hides anything worse than vermin.
  const deeper = open.slice(1).filter((index) => index > 2);
  const guarded = [open[0], ...chance.shuffle(deeper).slice(0, LAIRS.length - 1)];
  const quiet = open.filter((index) => !guarded.includes(index));
  const lairs = open.filter((index) => !quiet.includes(index));
  return new Map<number, Role>([
    [0, 'start'],
    [mage, 'mage'],
    [study, 'study'],
    ...vaults.map((index) => [index, 'vault'] as const),
    ...quiet.map((index) => [index, 'quiet'] as const),
    ...lairs.map((index, rank) => [index, must(LAIRS[rank], 'such lair')] as const),
  ]);
}

function chooseRules(chance: Chance, { found = [], level = 1, isShared }: Setup, locked: Set<string>): Rules {
  const id = chance.pick(Object.keys(OMENS) as (keyof typeof OMENS)[]);
  const guests = (Object.keys(GUESTS) as GuestId[])
    .filter((guest) => !locked.has(`guest:${guest}`))
    .map((guest) => ({ guest, ...GUESTS[guest].effect }));
  const sharedGuest = chance.pick(guests);
  const nights = HARDSHIPS.slice(0, isShared ? 0 : highestWon(found)).map(({ twists }) => twists);
  return {
    minutes: EVENING_MINUTES,
    twists: BASE,
    omen: { id, ...OMENS[id].effect },
    guests: isShared ? [sharedGuest] : guests,
    nights,
    night: Math.max(1, Math.min(level, nights.length + 1)),
  };
}

function copyStats(rooms: Room[], { omen, guests }: Rules): Pick<House, 'enemies' | 'weapons' | 'items'> {
  const effects: Effect[] = [
    omen,
    ...guests,
    ...rooms.flatMap(({ spoils = {}, offer = [], deeds, loot = [] }) => [
      spoils,
      { kit: loot },
      ...offer,
      ...deeds.map(({ gain }) => gain),
    ]),
  ];
  const visitors = [omen.twists?.rats && 'rat', omen.twists?.hunt && 'butler'] as (ManorFoeId | undefined)[];
  return {
    enemies: subset(MANOR_FOES, [...visitors, ...rooms.flatMap(({ foes = [] }) => foes)]),
    weapons: subset(
      WEAPONS,
      effects.map(({ weapon }) => weapon),
    ),
    items: subset(
      ITEMS,
      effects.flatMap(({ item, kit = [] }): (ItemId | undefined)[] => [item, ...kit]),
    ),
  };
}

function subset<Id extends string, Stats>(all: Record<Id, Stats>, ids: (Id | undefined)[]): Partial<Record<Id, Stats>> {
  const chosen: Partial<Record<Id, Stats>> = {};
  for (const id of ids) if (id) chosen[id] = all[id];
  return chosen;
}
