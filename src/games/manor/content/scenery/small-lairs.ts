import type { Scenery } from '../types.js';

export const SMALL_LAIRS: Record<string, Scenery> = {};
