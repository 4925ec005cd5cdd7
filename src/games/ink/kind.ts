import type { Kind } from '../../engine/game.js';
import { storyGame } from './game.js';
import { inkReader } from './read/index.js';
import { replaceText } from './replace-text.js';
import { nameScene } from './scene-name.js';

export const inkKind: Kind = { load: storyGame, read: inkReader, hasUndo: true, nameScene, replaceText };
