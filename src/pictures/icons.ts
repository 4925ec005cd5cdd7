import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { Path2D } from '@napi-rs/canvas';
import { packagePath } from '../paths.js';
import type { Pen } from './canvas.js';

const BOX = 512;

let paths: Record<string, string> | undefined;

/** One of the icons that the build has shipped, in the pen's colour and centred on a point. */
export function drawIcon(pen: Pen, name: string | undefined, x: number, y: number, size: number): void {
  paths ??= JSON.parse(gunzipSync(readFileSync(packagePath('dist/artwork/icons.json.gz'))).toString()) as typeof paths;
  const path = name && paths?.[name];
  if (path) drawIconPath(pen, path, x, y, size);
}

export function drawIconPath(pen: Pen, path: string, x: number, y: number, size: number): void {
  pen.save();
  pen.translate(x - size / 2, y - size / 2);
  pen.scale(size / BOX, size / BOX);
  pen.fill(new Path2D(path));
  pen.restore();
}
