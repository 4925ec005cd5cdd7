import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

import { packagePath } from '../paths.js';
import { encodePng } from './png.js';

export type Pen = SKRSContext2D;

export const SERIF = 'Parlor Serif';
export const SANS = 'Parlor Sans';
export const CYRILLIC_SANS = 'Parlor Cyrillic Sans';

// Our own fonts, because a server may have none. The build copies them to dist/fonts.
GlobalFonts.registerFromPath(packagePath('dist/fonts/alegreya-latin-700-normal.woff2'), SERIF);
GlobalFonts.registerFromPath(packagePath('dist/fonts/inter-latin-500-normal.woff2'), SANS);
GlobalFonts.registerFromPath(packagePath('dist/fonts/inter-cyrillic-500-normal.woff2'), CYRILLIC_SANS);

// Each picture leaves a copy of its pixels that V8 does not count, so it would not collect for hundreds of megabytes.
const PICTURES_BETWEEN_COLLECTIONS = 6;
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;
let drawn = 0;

const canvas = createCanvas(1, 1);

export function drawPng(width: number, height: number, draw: (pen: Pen) => void): Uint8Array {
  // Resizing clears it, and frees the old pixels at once; a dropped canvas would keep them until a collection.
  canvas.width = width;
  canvas.height = height;
  draw(canvas.getContext('2d'));
  const png = encodePng(canvas.data(), width, height);
  if (++drawn % PICTURES_BETWEEN_COLLECTIONS === 0) collectGarbage();
  return png;
}
