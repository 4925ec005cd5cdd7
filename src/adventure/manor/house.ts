import { ENEMIES, ITEMS, WEAPONS } from '../combat/index.js';
import type { Chance } from './chance.js';
import type { Deed, Reward, Role, RoomKind } from './content.js';
import type { KeepsakeId } from './keepsakes.js';
import { type Layout, layOut } from './layout.js';
import { pingPongLock, primesLock, wordLock } from './puzzles.js';
import { ROOMS } from './rooms/index.js';
import { type Effect, type House, must, type Room, type Terms } from './state.js';

/** Danger grows with the distance from the start. */
const LAIRS: Role[] = ['vermin', 'nuisance', 'menace', 'terror'];
/** What a hiding place holds once every wanted keepsake has been placed. */
const SPARE_COINS = 4;

export function buildHouse(chance: Chance): House {
  const layout = layOut(chance);
  const unused = chance.shuffle(ROOMS);
  const roles = assignRoles(layout, chance);
  const hidingPlaces: HidingPlace[] = [];
  const rooms = layout.cells.map((cell, index): Room => {
    const at = unused.findIndex((kind) => kind.role === roles.get(index));
    const kind = must(at < 0 ? undefined : unused.splice(at, 1)[0], `spare ${roles.get(index)} room`);
    return { ...cell, ...furnish(kind, chance, (effect) => hidingPlaces.push({ room: index, effect })) };
  });
  const room = (index: number): Room => must(rooms[index], `room ${index}`);

  const word = wordLock(chance);
  const locks = chance.shuffle([primesLock(chance), pingPongLock(chance), word]);
  layout.vaults.forEach((index, nth) => (room(index).lock = locks[nth]));
  room(chance.pick(layout.open)).clue = String(word.answer);

  // One key more than the study needs: the player chooses which lock or monster to skip.
  const guarded = layout.open.filter((index) => LAIRS.slice(-2).some((role) => role === roles.get(index)));
  for (const index of [...guarded, ...chance.shuffle(layout.vaults).slice(1)]) room(index).key = true;

  hideKeepsakes(rooms, hidingPlaces, chance);
  return { rooms, study: layout.study, ...copyStats(rooms) };
}

function assignRoles({ mage, study, vaults, open }: Layout, chance: Chance): Map<number, Role> {
  const quiet = chance.shuffle(open.slice(1)).slice(LAIRS.length - 1);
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

interface HidingPlace {
  room: number;
  effect: Effect;
}

function furnish(
  kind: RoomKind,
  chance: Chance,
  onFind: (effect: Effect) => void,
): Pick<Room, 'kind' | 'deeds' | 'foes' | 'spoils'> {
  const settle = ({ weapon, item, find, ...changes }: Reward): Effect => {
    const effect: Effect = {
      ...changes,
      ...(weapon && { weapon: chance.pick(weapon) }),
      ...(item && { item: chance.pick(item) }),
    };
    if (find) onFind(effect);
    return effect;
  };
  const termsOf = (deed: Deed): Terms => {
    const { label: _label, text: _text, failure: _failure, trace: _trace, variant: _variant, ...terms } = deed;
    return { ...terms, gain: settle(deed.gain) };
  };
  const variant = chance.pick(['a', 'b']);
  return {
    kind: kind.id,
    deeds: kind.deeds.filter((deed) => (deed.variant ?? variant) === variant).map(termsOf),
    ...(kind.lair && { foes: chance.pick(kind.lair.packs), spoils: settle(kind.lair.spoils) }),
  };
}

/** Hides the keepsakes that this house has a use for, then drops the deeds whose keepsake found no place. */
function hideKeepsakes(rooms: Room[], places: HidingPlace[], chance: Chance): void {
  const wantedIn = (room: Room | undefined): KeepsakeId[] =>
    (room?.deeds ?? []).flatMap((deed) => [deed.needs, deed.edge?.with]).filter((id) => id !== undefined);
  const unplaced = new Set(chance.shuffle(rooms.flatMap(wantedIn)));
  for (const { room, effect } of chance.shuffle(places)) {
    const keepsake = [...unplaced].find((id) => !wantedIn(rooms[room]).includes(id));
    if (keepsake) {
      effect.keepsake = keepsake;
      unplaced.delete(keepsake);
    } else effect.coins = (effect.coins ?? 0) + SPARE_COINS;
  }
  for (const room of rooms) {
    room.deeds = room.deeds.filter((deed) => !deed.needs || !unplaced.has(deed.needs));
    for (const deed of room.deeds) if (deed.edge && unplaced.has(deed.edge.with)) delete deed.edge;
  }
}

function copyStats(rooms: Room[]): Pick<House, 'enemies' | 'weapons' | 'items'> {
  const effects = rooms.flatMap((room) => [room.spoils ?? {}, ...room.deeds.map((deed) => deed.gain)]);
  const subset = <Id extends string, Stats>(all: Record<Id, Stats>, ids: (Id | undefined)[]) => {
    const chosen: Partial<Record<Id, Stats>> = {};
    for (const id of ids) if (id) chosen[id] = all[id];
    return chosen;
  };
  return {
    enemies: subset(
      ENEMIES,
      rooms.flatMap((room) => room.foes ?? []),
    ),
    weapons: subset(
      WEAPONS,
      effects.map((effect) => effect.weapon),
    ),
    items: subset(
      ITEMS,
      effects.map((effect) => effect.item),
    ),
  };
}
