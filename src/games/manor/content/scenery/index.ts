import type { Scenery } from '../types.js';
import { GREAT_LAIRS } from './great-lairs.js';
import { LANDMARKS } from './landmarks.js';
import { QUIET_ROOMS } from './quiet.js';
import { SMALL_LAIRS } from './small-lairs.js';
import { STUDIES } from './studies.js';
import { TERRORS } from './terrors.js';
import { VAULTS } from './vaults.js';
import { WING_LAIRS } from './wing-lairs.js';
import { WINGS } from './wings.js';

/** By room id. */
export const SCENERY: Record<string, Scenery> = {
  ...GREAT_LAIRS,
  ...LANDMARKS,
  ...QUIET_ROOMS,
  ...SMALL_LAIRS,
  ...STUDIES,
  ...TERRORS,
  ...VAULTS,
  ...WINGS,
  ...WING_LAIRS,
};
