import { createCanvas, loadImage } from '@napi-rs/canvas';
import { countPixels, UNREADABLE } from './pixels.js';

const LONGEST_SIDE = 1024;
// A response with a larger picture has to be deferred.
const MOST_BYTES = 256 * 1024;
const QUALITY = 80;

/** An author's picture as a WebP that suits a card, or why it cannot be one. */
export async function shrink(bytes: Uint8Array): Promise<Uint8Array | string> {
  const pixels = countPixels(bytes);
  if (typeof pixels === 'string') return pixels;
  try {
    const image = await loadImage(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength));
    for (let scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height)); ; scale *= 0.75) {
      const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
      const canvas = createCanvas(scaled(image.width), scaled(image.height));
      const pen = canvas.getContext('2d');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(image, 0, 0, canvas.width, canvas.height);
      const webp = canvas.encodeSync('webp', QUALITY);
      if (webp.length <= MOST_BYTES) return new Uint8Array(webp);
    }
  } catch {
    return UNREADABLE;
  }
}
