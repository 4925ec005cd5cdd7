import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

import { encodePng } from './png.js';

export type Pen = SKRSContext2D;

export const SERIF = 'Parlor Serif';
export const SANS = 'Parlor Sans';

// Our own fonts, because a server may have none.
const { resolve } = createRequire(import.meta.url);
GlobalFonts.registerFromPath(resolve('@fontsource/alegreya/files/alegreya-latin-700-normal.woff2'), SERIF);
GlobalFonts.registerFromPath(resolve('@fontsource/inter/files/inter-latin-500-normal.woff2'), SANS);

const canvas = createCanvas(1, 1);

export function drawPng(width: number, height: number, draw: (pen: Pen) => void): Uint8Array {
  // Resizing clears it, and frees the old pixels at once; a dropped canvas would keep them until a collection.
  canvas.width = width;
  canvas.height = height;
  draw(canvas.getContext('2d'));
  return encodePng(canvas.data(), width, height);
}
