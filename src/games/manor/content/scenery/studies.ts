import type { Scenery } from '../types.js';

export const STUDIES: Record<string, Scenery> = {};
