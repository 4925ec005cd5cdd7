import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { ITALICS, type Pen } from './canvas.js';

// No font has a glyph for a noncharacter, so it shows what a missing glyph looks like.
const MISSING = '\u{10ffff}';
const PROBE_SIZE = 24;
const UNSEEN = /[\p{Default_Ignorable_Code_Point}\s]/u;

const hostFamilies = GlobalFonts.families
  .map(({ family }) => family)
  .filter((family) => !/^Parlor |["',]|last ?resort/i.test(family))
  .toSorted((a, b) => rank(a) - rank(b));
const probe = createCanvas(PROBE_SIZE * 2, PROBE_SIZE * 2);

/** Emoji fonts come first, since others have plain copies of some emoji, and then those that suit the page. */
function rank(family: string): number {
  return /emoji/i.test(family) ? 0 : /serif/i.test(family) && !/sans/i.test(family) ? 1 : 2;
}

/** The font families that can write a name: ours, then the host's as needed. Undefined if a letter is in none. */
export function familiesFor(name: string): string | undefined {
  let families = ITALICS;
  const letters = (name.match(/./gsu) ?? []).filter((letter) => !UNSEEN.test(letter));
  for (const letter of new Set(letters)) {
    if (hasGlyph(families, letter)) continue;
    const found = hostFamilies.find((family) => hasGlyph(`"${family}"`, letter));
    if (!found) return undefined;
    families += `, "${found}"`;
  }
  return letters.length > 0 ? families : undefined;
}

function hasGlyph(families: string, letter: string): boolean {
  const pen = probe.getContext('2d');
  pen.font = `${PROBE_SIZE}px ${families}`;
  const pixelsOf = (text: string): Buffer => {
    pen.clearRect(0, 0, probe.width, probe.height);
    pen.fillText(text, PROBE_SIZE / 2, PROBE_SIZE * 1.4);
    return Buffer.from(probe.data());
  };
  const pixels = pixelsOf(letter);
  return pixels.some(Boolean) && !pixels.equals(pixelsOf(MISSING));
}

/** A hand that nobody could read, for a name that no font can write. It sits on the line at `y`. */
export function drawScrawl(pen: Pen, x: number, y: number): void {
  pen.beginPath();
  for (let turn = 0; turn < 50; turn += 0.1) {
    const height = 2.5 + 9 * Math.exp(-turn / 7) + 5 * Math.exp(-(((turn - 28) / 3) ** 2));
    const rise = height * (1 - Math.cos(turn));
    pen.lineTo(x + turn * 2 + 4 * Math.sin(turn) + rise * 0.4, y - rise);
  }
  pen.bezierCurveTo(x + 150, y - 8, x + 90, y + 6, x + 14, y + 3);
  pen.strokeStyle = pen.fillStyle;
  pen.lineWidth = 1.1;
  pen.stroke();
}
