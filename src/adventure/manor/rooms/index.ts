import type { Deed, RoomKind } from '../content.js';
import { must } from '../state.js';
import { GREAT_LAIRS } from './great-lairs.js';
import { LANDMARKS } from './landmarks.js';
import { QUIET_ROOMS } from './quiet.js';
import { SMALL_LAIRS } from './small-lairs.js';
import { VAULTS } from './vaults.js';

export const ROOMS: RoomKind[] = [...LANDMARKS, ...QUIET_ROOMS, ...SMALL_LAIRS, ...GREAT_LAIRS, ...VAULTS];

const BY_ID = new Map(ROOMS.map((kind) => [kind.id, kind]));

export function kindOf(id: string): RoomKind {
  return must(BY_ID.get(id), `room called ${id}`);
}

export function deedOf(kind: string, id: string): Deed {
  return must(
    kindOf(kind).deeds.find((deed) => deed.id === id),
    `deed called ${id} in ${kind}`,
  );
}
