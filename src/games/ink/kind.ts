import type { Kind } from '../../engine/game.js';
import { storyGame } from './game.js';
import { replaceText } from './replace-text.js';
import { nameScene } from './scene-name.js';

// A story is large, and shared by all of its players.
export const inkKind: Kind = { load: storyGame, keptLoaded: 16, hasUndo: true, nameScene, replaceText };
