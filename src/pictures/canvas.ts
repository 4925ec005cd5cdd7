import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

import { packagePath } from '../paths.js';
import { encodePng } from './png.js';

export type Pen = SKRSContext2D;
type Gradient = ReturnType<Pen['createLinearGradient']>;

export const SERIF = 'Parlor Serif';
export const SANS = 'Parlor Sans';
export const CYRILLIC_SANS = 'Parlor Cyrillic Sans';
const ITALIC_SUBSETS = ['latin', 'latin-ext', 'cyrillic'];
export const ITALICS = ITALIC_SUBSETS.map((subset) => `"Parlor Italic ${subset}"`).join(', ');

// Our own fonts, because a server may have none. The build copies them to dist/fonts.
GlobalFonts.registerFromPath(packagePath('dist/fonts/alegreya-latin-700-normal.woff2'), SERIF);
GlobalFonts.registerFromPath(packagePath('dist/fonts/inter-latin-500-normal.woff2'), SANS);
GlobalFonts.registerFromPath(packagePath('dist/fonts/inter-cyrillic-500-normal.woff2'), CYRILLIC_SANS);
for (const subset of ITALIC_SUBSETS)
  GlobalFonts.registerFromPath(
    packagePath(`dist/fonts/alegreya-${subset}-500-italic.woff2`),
    `Parlor Italic ${subset}`,
  );

// Each picture leaves a copy of its pixels that V8 does not count, so it would not collect for hundreds of megabytes.
const PICTURES_BETWEEN_COLLECTIONS = 6;
setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;
let drawn = 0;

const QUALITY = { jpeg: 88, webp: 75 };

const canvas = createCanvas(1, 1);

export function drawPng(width: number, height: number, draw: (pen: Pen) => void): Uint8Array {
  return drawAndEncode(width, height, draw, () => encodePng(canvas.data(), width, height));
}

/** For shaded pictures, which make large PNGs. A JPEG is the quicker to make, and a WebP the smaller. */
export function drawLossy(
  format: 'jpeg' | 'webp',
  width: number,
  height: number,
  draw: (pen: Pen) => void,
): Uint8Array {
  return drawAndEncode(width, height, draw, () => new Uint8Array(canvas.encodeSync(format, QUALITY[format])));
}

/** Spreads colours evenly along a gradient. */
export function fade(gradient: Gradient, colours: string[]): Gradient {
  for (const [at, colour] of colours.entries()) gradient.addColorStop(at / (colours.length - 1), colour);
  return gradient;
}

function drawAndEncode(width: number, height: number, draw: (pen: Pen) => void, encode: () => Uint8Array): Uint8Array {
  // Resizing clears it, and frees the old pixels at once; a dropped canvas would keep them until a collection.
  canvas.width = width;
  canvas.height = height;
  draw(canvas.getContext('2d'));
  const bytes = encode();
  if (++drawn % PICTURES_BETWEEN_COLLECTIONS === 0) collectGarbage();
  return bytes;
}
