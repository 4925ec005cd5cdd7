// A game's text, as markdown in which nothing that the game prints is markup.
import { shield } from '../../text/shield.js';
import type { Run } from './guest/protocol.js';

// The columns of a code block on a phone.
const PHONE_WIDTH = 36;

/** Splits runs into lines, and drops the prompt and the blank lines around them. */
export function linesOf(runs: Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs)
    for (const [at, text] of run.text.split('\n').entries()) {
      if (at > 0) lines.push([]);
      if (text) lines.at(-1)?.push({ ...run, text: text.replace(/\p{Cc}/gu, ' ') });
    }
  const prompt = lines.at(-1)?.findLast(({ text }) => text.trim());
  if (prompt) prompt.text = prompt.text.replace(/>+\s*$/, '');
  const isFilled = (line: Run[]): boolean => plain(line).trim() !== '';
  return lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
}

export function plain(line: Run[]): string {
  return line.map(({ text }) => text).join('');
}

export function toMarkdown(lines: Run[][]): string {
  const parts: (string | string[])[] = [];
  for (const line of lines) {
    const inked = line.filter(({ text }) => text.trim());
    const block = parts.at(-1);
    if (Array.isArray(block) && inked.every(({ isFixed }) => isFixed)) block.push(plain(line));
    else parts.push(inked.length > 0 && inked.every(({ isFixed }) => isFixed) ? [plain(line)] : styled(line));
  }
  const text = parts.map((part) => (Array.isArray(part) ? codeBlock(part) : part)).join('\n');
  return text.replace(/\n{3,}/g, '\n\n');
}

/** Without its margin, since games centre their text for a wide screen. */
export function codeBlock(lines: string[]): string {
  const filled = lines.filter((line) => line.trim());
  const margin = Math.min(...filled.map((line) => line.search(/\S/)));
  const rows = lines.map((line) => asCode(line.slice(margin).trimEnd()));
  return `\`\`\`\n${rows.join('\n').replace(/^\n+|\n+$/g, '')}\n\`\`\``;
}

/** Closes up the gaps in a line that was spread over the screen. */
export function narrowed(line: string): string {
  const isWide = line.trim().length > PHONE_WIDTH || line.search(/\S/) > PHONE_WIDTH;
  return isWide ? line.trim().replace(/ {3,}/g, '  ') : line;
}

function styled(line: Run[]): string {
  // Shielded whole, as some markup spans two runs. That keeps its length, once nothing is left to drop.
  const runs = line.map((run) => ({ ...run, text: run.text.replace(/\p{Noncharacter_Code_Point}/gu, '') }));
  const whole = plain(runs);
  const indent = whole.length - whole.trimStart().length;
  const shielded = ' '.repeat(indent) + shield(whole.trimStart());
  let at = 0;
  const pieces = runs.map(({ text, isBold, isItalic, isFixed }) => {
    const safe = shielded.slice(at, (at += text.length));
    const marks = (isBold ? '**' : '') + (isItalic ? '*' : '');
    return (isFixed ? asCode(text) : safe).replace(/\S(?:.*\S)?/, (words) =>
      isFixed ? `${marks}\`${words}\`${marks}` : `${marks}${words}${marks}`,
    );
  });
  // A zero-width space keeps the marks of two styles apart. Discord drops ordinary spaces that begin a line.
  const joined = pieces.reduce(
    (text, piece) => text + (/[*`]$/.test(text) && /^[*`]/.test(piece) ? '\u200b' : '') + piece,
    '',
  );
  return joined.trim() && '\u2002'.repeat(Math.min(indent, 8)) + joined.trim();
}

/** Code has no escapes, so a backtick becomes its lookalike. */
function asCode(text: string): string {
  return text.replaceAll('`', 'ˋ').replace(/\p{Noncharacter_Code_Point}/gu, '');
}
