import type { Scenery } from '../types.js';

export const GREAT_LAIRS: Record<string, Scenery> = {};
