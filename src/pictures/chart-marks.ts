import { Path2D } from '@napi-rs/canvas';
import { SANS, type Pen } from './canvas.js';
import type { Mark } from './legend.js';

interface Icon {
  colour: string;
  /** An SVG path in a box from -10 to 10. Drawn, since the fonts have no symbols. */
  path?: string;
  /** Drawn instead of a path. */
  letter?: string;
}

const DOORWAY = 'M-8-8H8V8H-8Z';

export const ICONS: Record<Mark, Icon> = {
  you: {
    colour: '#ffd166',
    path: 'M0 11C-12-2-8-11 0-11S12-2 0 11ZM0-7A3 3 0 1 0 0-1A3 3 0 1 0 0-7Z',
  },
  order: { colour: '#ffd166', letter: '1' },
  unknown: { colour: '#bdb2d6', letter: '?' },
  foe: {
    colour: '#f2777a',
    path: 'M-5 10V5C-13 1-10-10 0-10S13 1 5 5V10ZM-4-4A2.6 2.6 0 1 0-4 1.2A2.6 2.6 0 1 0-4-4ZM4-4A2.6 2.6 0 1 0 4 1.2A2.6 2.6 0 1 0 4-4Z',
  },
  character: { colour: '#7fd1e8', path: 'M0-10A5 5 0 1 0 0 0A5 5 0 1 0 0-10ZM-9 10C-9-1 9-1 9 10Z' },
  treasure: { colour: '#8fe3a5', path: 'M-6-8H6L11-2 0 10-11-2Z' },
  master: { colour: '#d9a3ff', path: 'M-9 8-11-7-5-1 0-10 5-1 11-7 9 8Z' },
  key: {
    colour: '#f0a35e',
    path: 'M0-2H11V7H8V2H6V6H3V2H0A5.9 5.9 0 1 1 0-2ZM-5.5-2.3A2.3 2.3 0 1 0-5.5 2.3A2.3 2.3 0 1 0-5.5-2.3Z',
  },
  door: { colour: '#9488b0', path: DOORWAY },
  walked: { colour: '#ffd166', path: DOORWAY },
  lock: {
    colour: '#f0a35e',
    path: 'M-8-1H-6V-4A6 6 0 0 1 6-4V-1H8V10H-8ZM-3-1H3V-4A3 3 0 0 0-3-4Z',
  },
};

const paths: Partial<Record<Mark, Path2D>> = {};

export function drawMark(pen: Pen, mark: Mark, x: number, y: number, scale = 1): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  const { colour, path, letter } = ICONS[mark];
  pen.fillStyle = colour;
  if (path) pen.fill((paths[mark] ??= new Path2D(path)), 'evenodd');
  if (letter) {
    pen.font = `20px "${SANS}"`;
    pen.textAlign = 'center';
    pen.fillText(letter, 0, 0);
  }
  pen.restore();
}
