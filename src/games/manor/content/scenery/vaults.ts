import type { Scenery } from '../types.js';

export const VAULTS: Record<string, Scenery> = {};
