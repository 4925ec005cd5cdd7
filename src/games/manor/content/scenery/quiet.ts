import type { Scenery } from '../types.js';

export const QUIET_ROOMS: Record<string, Scenery> = {};
