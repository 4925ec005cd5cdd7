import type { Scenery } from '../types.js';

export const TERRORS: Record<string, Scenery> = {};
