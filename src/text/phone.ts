// How text and buttons wrap on a phone of 390 by 844 pixels. The widths are a broad font's, so most phones need less.

/** The height of the chat between the channel's name and the message box. */
export const SCREEN = 735;
/** The heights of a line of an embed's text, and of a line of buttons. Each has its gap. */
export const LINE = 20.6;
export const BUTTON_LINE = 48;

export const EMBED_WIDTH = 296;
const MESSAGE_WIDTH = 328;
const BUTTON = { font: 14, padding: 32, least: 60, gap: 8 };
const BOLD = 1.13;
const QUOTE_INDENT = 16;
// In ems. Any other character is as wide as a small letter.
const WIDTHS: [RegExp, number][] = [
  [/[ijlI'’]/, 0.28],
  [/[ .,:;·/]/, 0.32],
  [/[frt!()\-"]/, 0.39],
  [/[cszL–?]/, 0.53],
  [/[mMW%…]/, 0.96],
  [/[w+−×→◇▰▱]/, 0.8],
  [/[A-Z]/, 0.68],
  [/\p{M}|\p{Cf}/u, 0],
  [/\p{Extended_Pictographic}/u, 1.25],
  [/[\u3000-\u9fff\uff00-\uffef]/, 1],
];
const SMALL_LETTER = 0.625;

const emsOf = (letter: string): number => WIDTHS.find(([pattern]) => pattern.test(letter))?.[1] ?? SMALL_LETTER;
const ASCII = Array.from({ length: 128 }, (_, code) => emsOf(String.fromCharCode(code)));

function widthOf(text: string, font: number): number {
  let ems = 0;
  for (const letter of text) ems += ASCII[letter.charCodeAt(0)] ?? emsOf(letter);
  return ems * font;
}

/** How many lines markdown takes in an embed, blank ones too. `font` is its size in pixels. */
export function countLines(markdown: string, font = 14.5): number {
  if (markdown === '') return 0;
  let isBold = false;
  return markdown.split('\n').reduce((sum, line) => {
    const words = line.replace(/^> /, '').split(' ');
    const widths = words.map((word) => {
      const marks = word.split('**').length - 1;
      const width = widthOf(word.replace(/[*\\`]/g, ''), font) * (isBold || marks > 0 ? BOLD : 1);
      if (marks % 2 === 1) isBold = !isBold;
      return width;
    });
    return sum + wrap(widths, widthOf(' ', font), EMBED_WIDTH - (line.startsWith('> ') ? QUOTE_INDENT : 0));
  }, 0);
}

/** How many lines one row of buttons wraps to. */
export function countButtonLines(labels: string[]): number {
  const { font, padding, least, gap } = BUTTON;
  const widths = labels.map((label) => Math.min(MESSAGE_WIDTH, Math.max(least, widthOf(label, font) + padding)));
  return wrap(widths, gap, MESSAGE_WIDTH);
}

/** A part that is wider than a line, such as a sentence without spaces, breaks anywhere. */
function wrap(widths: number[], gap: number, room: number): number {
  let [lines, used] = [1, -gap];
  for (const width of widths) {
    used += gap + width;
    if (used <= room) continue;
    const whole = Math.ceil(width / room);
    lines += used > width ? whole : whole - 1;
    used = width - (whole - 1) * room;
  }
  return lines;
}
