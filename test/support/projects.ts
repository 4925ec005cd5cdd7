import { createCanvas } from '@napi-rs/canvas';
import { zipSync } from 'fflate';

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, Buffer.from(data)]))));

export function pictureOf(width: number, height: number, format: any = 'png') {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').fillRect(0, 0, width, height);
  return canvas.encodeSync(format);
}
