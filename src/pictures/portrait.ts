import { drawCameo, fillOval } from './cameo.js';
import { drawLossy, fade, type Pen } from './canvas.js';
import { drawIconPath } from './icons.js';

/** It has no words, so that it suits every language. */
export interface Portrait {
  /** Icons: the sitter, and what hangs on each side. */
  face: string;
  beside: string;
  /** Of the wall, in degrees. */
  hue: number;
}

const WIDTH = 320;
const HEIGHT = 72;
const SHARPNESS = 2;
const [X, Y] = [WIDTH / 2, HEIGHT / 2];

/** A framed face on a papered wall, as a WebP. `pathOf` gives an icon's SVG path. */
export function drawPortrait({ face, beside, hue }: Portrait, pathOf: (icon: string) => string): Uint8Array {
  const tint = (lightness: number): string => `hsl(${hue}, 45%, ${lightness}%)`;
  return drawLossy('webp', WIDTH * SHARPNESS, HEIGHT * SHARPNESS, (pen) => {
    pen.scale(SHARPNESS, SHARPNESS);
    pen.fillStyle = fade(pen.createRadialGradient(X, Y, 20, X, Y, 175), [tint(34), tint(17), tint(6)]);
    pen.fillRect(0, 0, WIDTH, HEIGHT);
    drawWallpaper(pen);
    for (const side of [1, -1]) {
      pen.save();
      pen.translate(X + side * 88, Y);
      pen.scale(side, 1);
      drawCameo(pen, 0, 0, 14, 16, [tint(20), tint(8)]);
      pen.fillStyle = '#e3c478';
      drawIconPath(pen, pathOf(beside), 0, 0, 20);
      pen.restore();
    }
    drawCameo(pen, X, Y, 27, 29, ['#fbf1d6', '#ecd9a8', '#b8975a']);
    pen.clip();
    pen.fillStyle = tint(11);
    drawIconPath(pen, pathOf(face), X, Y + 2, 47);
  });
}

function drawWallpaper(pen: Pen): void {
  for (let x = 0; x <= WIDTH; x += 20) {
    pen.fillStyle = '#00000026';
    pen.fillRect(x + 6, 0, 8, HEIGHT);
    for (let y = x % 40 ? 0 : 10; y <= HEIGHT; y += 20) {
      fillOval(pen, '#ffe9b018', x, y, 1.2, 4);
      fillOval(pen, '#ffe9b018', x, y, 3, 1.1);
    }
  }
}
