import { must } from '../../../../engine/must.js';
import type { Deed, RoomKind } from '../types.js';
import { GREAT_LAIRS } from './great-lairs.js';
import { LANDMARKS } from './landmarks.js';
import { QUIET_ROOMS } from './quiet.js';
import { SMALL_LAIRS } from './small-lairs.js';
import { STUDIES } from './studies.js';
import { TERRORS } from './terrors.js';
import { VAULTS } from './vaults.js';
import { WING_LAIRS } from './wing-lairs.js';
import { WINGS } from './wings.js';

/** Open to a guest who can sneak, in every lair but the first and the study. */
const SNEAK: Deed = {
  id: 'sneak',
  facing: true,
  // The guest's own odds stand in for these.
  odds: 1,
  label: 'Sneak past',
  phrases: [
    'sneak by',
    'slip past them',
    'tiptoe past',
    'sneak across the room',
    'sneak around them',
    'sneak round them',
  ],
  gain: { slip: true, points: 15 },
  risk: { hurt: 2, fight: 'fair' },
  text: 'You cross the room as a draught, a creak and, for one bad moment, a hatstand.',
  failure: 'You have got halfway when your stomach introduces you.',
};

export const ROOMS: RoomKind[] = [
  LANDMARKS,
  STUDIES,
  QUIET_ROOMS,
  SMALL_LAIRS,
  GREAT_LAIRS,
  TERRORS,
  VAULTS,
  WINGS,
  WING_LAIRS,
]
  .flat()
  .map((kind) =>
    kind.lair && !kind.master && kind.role !== 'vermin' ? { ...kind, deeds: [...kind.deeds, SNEAK] } : kind,
  );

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
