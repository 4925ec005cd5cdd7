import { drawCameo, drawSeal, fillOval } from './cameo.js';
import { drawLossy, fade, ITALICS, SERIF, type Pen } from './canvas.js';
import { drawIcon } from './icons.js';
import { drawScrawl, familiesFor } from './signature.js';

/** One visitor's entry in a guest book. Only `name` may be in any script. */
export interface Entry {
  name: string;
  guest: { icon: string | undefined; text: string };
  outcome: keyof typeof MOODS;
  /** The icon is pressed in wax, and not framed. */
  isSealed: boolean;
  icon: string | undefined;
  /** How the visit ended: a few small words, and then the large ones. */
  lead: string;
  title: string;
  score: string;
  /** Icons. The trail is drawn only if there are no relics. */
  relics: string[];
  trail: string[];
  remark: string;
  /** Where the remark is from. */
  source: string | undefined;
}

// Sizes are in the pixels of a narrow phone. The picture has more, so that it stays sharp.
const WIDTH = 320;
const HEIGHT = 168;
const SHARPNESS = 3;
const COVER = 5;
const SPINE = 116;
const LEFT = { centre: 61, width: 96 };
const RIGHT = { start: 128, width: 176 };
const INK = '#2a1c18';
const FADED = '#6b4f35';
const RULE = '#8a6a3f55';
const MOODS = {
  win: { cover: '#17382e', pool: ['#2f7a5f', '#0e2a22'], ink: '#17503d' },
  death: { cover: '#40121a', pool: ['#93262d', '#2c090e'], ink: '#8a1a20' },
  neither: { cover: '#272044', pool: ['#5b4a9e', '#191433'], ink: '#43347f' },
};

/** An open book, as a JPEG. Without `hasName`, no font could write the name, and a scrawl stands for it. */
export function drawPage(entry: Entry): { jpeg: Uint8Array; hasName: boolean } {
  const name = entry.name.normalize();
  const families = familiesFor(name);
  const jpeg = drawLossy('jpeg', WIDTH * SHARPNESS, HEIGHT * SHARPNESS, (pen) => {
    pen.scale(SHARPNESS, SHARPNESS);
    drawBook(pen, MOODS[entry.outcome].cover);
    drawVerdict(pen, entry);
    pen.textAlign = 'left';
    drawSignature(pen, name, families);
    drawParticulars(pen, entry);
  });
  return { jpeg, hasName: families !== undefined };
}

function drawBook(pen: Pen, cover: string): void {
  pen.fillStyle = cover;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  const [top, bottom] = [COVER, HEIGHT - COVER - 1];
  for (const edge of [COVER + 2, WIDTH - COVER - 2]) {
    const side = Math.sign(edge - SPINE);
    const paper = pen.createLinearGradient(SPINE, 0, edge, 0);
    const shade = 14 / Math.abs(edge - SPINE);
    const stops = [
      [0, '#ab8c58'],
      [shade / 4, '#dcc596'],
      [shade, '#f5e9cb'],
      [0.7, '#f7edd3'],
      [1, '#ead7ab'],
    ] as const;
    for (const [at, colour] of stops) paper.addColorStop(at, colour);
    // The leaves underneath show at the edges.
    for (const [depth, fill] of ['#8f7444', '#dfcb9d', '#a88c58', paper].entries()) {
      const out = (3 - depth) * 0.8;
      pen.beginPath();
      pen.moveTo(SPINE, top + 3);
      pen.bezierCurveTo(SPINE + side * 14, top - 2, SPINE + side * 50, top, edge + side * out, top + out);
      pen.lineTo(edge + side * out, bottom + out);
      pen.bezierCurveTo(SPINE + side * 50, bottom + out, SPINE + side * 14, bottom - 2 + out, SPINE, bottom + 2);
      pen.fillStyle = fill;
      pen.fill();
    }
  }
  // Someone has put a cup down on it.
  pen.strokeStyle = fade(pen.createLinearGradient(262, 20, 300, 70), ['#9a6a2a08', '#9a6a2a2c']);
  pen.lineWidth = 2.2;
  pen.beginPath();
  pen.arc(287, 52, 20, -1.9, 3.4);
  pen.stroke();
}

function drawVerdict(pen: Pen, { outcome, isSealed, icon, lead, title, score }: Entry): void {
  const { centre, width } = LEFT;
  const { pool, ink } = MOODS[outcome];
  const y = 50;
  if (isSealed) drawSeal(pen, centre, y, 35);
  else drawCameo(pen, centre, y, 30, 33, outcome === 'death' ? ['#fbf1d6', '#ecd9a8', '#b8975a'] : pool);
  pen.save();
  pen.clip();
  pen.fillStyle = isSealed ? '#f3c9a0' : outcome === 'death' ? '#3a0d12' : '#f7e7b8';
  drawIcon(pen, icon, centre, y, isSealed ? 36 : 46);
  pen.restore();

  pen.textAlign = 'center';
  const { lines, size } = fit(pen, title, `"${SERIF}"`, { width, height: 29, largest: 16 });
  const top = 105 + (29 - lines.length * size) / 2;
  pen.fillStyle = ink;
  for (const [at, line] of lines.entries()) pen.fillText(line, centre, top + (at + 0.8) * size, width);
  write(pen, lead, `11px ${ITALICS}`, FADED, centre, top - 3);

  write(pen, score, `23px "${SERIF}"`, INK, centre, 153);
  const gap = pen.measureText(score).width / 2 + 6;
  for (const side of [-1, 1]) {
    fillOval(pen, FADED, centre + side * gap, 147.5, 1.3);
    fillOval(pen, FADED, centre + side * (gap + 10), 147.5, 8, 0.45);
  }
}

function drawSignature(pen: Pen, name: string, families: string | undefined): void {
  const { start, width } = RIGHT;
  pen.letterSpacing = '1.1px';
  write(pen, 'GUESTS OF ASHGRAVE MANOR', `8px "${SERIF}"`, FADED, start, 19);
  pen.letterSpacing = '0px';
  pen.fillStyle = RULE;
  pen.fillRect(start, 22.5, width, 0.9);
  pen.fillRect(start, 24.2, width, 0.4);
  pen.fillStyle = '#1c2247';
  if (!families) return drawScrawl(pen, start + 2, 48);
  pen.font = `28px ${families}`;
  pen.font = `${Math.max(14, Math.min(28, (28 * width) / pen.measureText(name).width))}px ${families}`;
  pen.save();
  // Stacked accents would otherwise run over the rest of the page.
  pen.beginPath();
  pen.rect(SPINE, 24, WIDTH, 34);
  pen.clip();
  pen.fillText(name, start, 49, width);
  pen.restore();
}

function drawParticulars(pen: Pen, { guest, relics, trail, remark, source, outcome }: Entry): void {
  const { start, width } = RIGHT;
  const { ink } = MOODS[outcome];
  pen.fillStyle = INK;
  drawIcon(pen, guest.icon, start + 7, 63, 15);
  write(pen, guest.text, `12px "${SERIF}"`, INK, start + (guest.icon ? 19 : 0), 67.5);

  const icons = relics.length > 0 ? relics : trail;
  const pitch = Math.min(relics.length > 0 ? 26 : 20, width / icons.length);
  for (const [at, icon] of icons.entries()) {
    const x = start + (at + 0.46) * pitch;
    if (relics.length > 0) fillOval(pen, ink, x, 85, pitch * 0.45);
    pen.fillStyle = relics.length > 0 ? '#f7e7b8' : ink;
    drawIcon(pen, icon, x, 85, pitch * (relics.length > 0 ? 0.62 : 0.86));
  }

  const { lines, size } = fit(pen, remark, ITALICS, { width, height: 43, largest: 15 });
  const top = (icons.length > 0 ? 99 : 86) + (43 - lines.length * size) / 2;
  for (const [at, line] of lines.entries()) {
    const y = top + (at + 0.9) * size * 1.06;
    pen.fillStyle = RULE;
    pen.fillRect(start, y + 1.6, width, 0.35);
    pen.fillStyle = INK;
    pen.fillText(line, start, y, width);
  }
  if (source) write(pen, `— ${source}`, `9.5px "${SERIF}"`, ink, start, 158);
  pen.textAlign = 'right';
  write(pen, 'icons: game-icons.net', `7px ${ITALICS}`, FADED, start + width + 3, 158);
}

function write(pen: Pen, text: string, font: string, colour: string, x: number, y: number): void {
  pen.font = font;
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/** Wraps text at the largest size that fits a box, and leaves the pen at that size. */
function fit(
  pen: Pen,
  text: string,
  families: string,
  box: { width: number; height: number; largest: number },
): { lines: string[]; size: number } {
  for (let size = box.largest; ; size -= 0.5) {
    pen.font = `${size}px ${families}`;
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && pen.measureText(longer).width <= box.width) lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    if (lines.length * size <= box.height) return { lines, size };
  }
}
