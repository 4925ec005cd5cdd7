import type { Scenery } from '../types.js';

export const LANDMARKS: Record<string, Scenery> = {};
