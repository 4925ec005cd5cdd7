// A move's label: typed out as it stands, or as the source of its words where it declares none.
import type { Say } from '../../locales/index.js';
import { plainDigits, wordsOf } from '../../text/fold.js';
import { toPlain } from '../../text/shield.js';
import { wordList } from '../../text/word-lists.js';
import type { Move, Scene, Words } from '../game.js';

// Prices, odds, damage and counts: "(−8 health)", "80% · 2–4", "×2".
const SMALL_PRINT = /[(（[［【][^(（[［【]*?[)）\]］】]|\d+ ?%|· [\d–]+$|×\d+/gu;
// Skin tones and genders, which make another emoji of the same one.
const EMOJI_VARIANTS = /\p{Emoji_Modifier}|(?<=\S)[♀♂]/gu;

const LONGEST_PRINT = 120;

export function withoutSmallPrint(label: string): string {
  const bare = toPlain(label).replace(SMALL_PRINT, ' ').trim();
  // "(Say nothing)" is no small print.
  return /[\p{L}\p{N}\p{So}]/u.test(bare) ? bare : toPlain(label);
}

/** A label is a command, unless it is plainly the name of a thing or a place. */
export function wordsOfMove({ words, label, menu }: Move, say: Say): Words {
  if (words) return words;
  const bare = withoutSmallPrint(label);
  const [first = ''] = wordsOf(bare);
  const [lead = '', ...rest] = bare.split(': ');
  const isName = menu !== undefined || /^\p{Extended_Pictographic}/u.test(bare) || wordList(say, 'articles').has(first);
  const verbs = ['go', 'take', 'use'];
  if (rest.length > 0) return { phrases: [bare, `go ${rest.join(' ')}`], names: [lead], verbs };
  // "Go home" is also "home".
  if (wordList(say, 'go').has(first) && wordsOf(bare).length <= 4)
    return { phrases: [bare], names: [bare.slice(first.length)] };
  return isName ? { phrases: [bare], names: [bare], verbs } : { phrases: [bare] };
}

/** A move's label, and the line of the card that opens with it, such as a door's hint or what a choice gives. */
export function printAbout({ label, detail = '' }: Move, { text, panels = [] }: Scene): string {
  const bare = withoutSmallPrint(label);
  const name = wordsOf(bare).join(' ');
  const lines = [text, ...panels.map((panel) => panel.text)].flatMap((each) => each.split('\n'));
  const line = lines.find(
    (each) =>
      name !== '' &&
      wordsOf(each.slice(0, 2 * bare.length))
        .join(' ')
        .startsWith(name),
  );
  return [bare, detail, line?.slice(0, LONGEST_PRINT) ?? ''].join(' ');
}

/** From strict to loose, because a sign, a capital or an accent may be all that tells two labels apart. */
export function movesLabelled(moves: Move[], reply: string): Move[] {
  const forms = [asWritten, (text: string) => asWritten(text).toLowerCase(), (text: string) => wordsOf(text).join(' ')];
  return firstFit(
    moves,
    forms.map((form) => (move) => form(reply) !== '' && form(move.label) === form(reply)),
  );
}

export function movesWithShortcut(moves: Move[], reply: string, words: string[]): Move[] {
  return firstFit(moves, [
    // As written first, since Ä and A may both be shortcuts.
    ({ shortcut }) => shortcut?.toLowerCase() === asWritten(reply).toLowerCase(),
    ({ shortcut }) => shortcut !== undefined && wordsOf(shortcut)[0] === words.join(' '),
  ]);
}

/** Those whose label opens with the emoji that is the whole reply. One further in is only a mark, such as a skull. */
export function movesWithEmoji(moves: Move[], reply: string): Move[] {
  const typed = asWritten(reply);
  const isEmoji = /\p{So}/u.test(typed) && wordsOf(typed).length === 0;
  const isAtAnEnd = ({ label, words }: Move): boolean =>
    asWritten(label).startsWith(typed) || (!words && asWritten(withoutSmallPrint(label)).endsWith(typed));
  return isEmoji ? moves.filter(isAtAnEnd) : [];
}

function firstFit(moves: Move[], tests: ((move: Move) => boolean)[]): Move[] {
  const test = tests.find((each) => moves.some(each));
  return test ? moves.filter(test) : [];
}

function asWritten(text: string): string {
  return plainDigits(toPlain(text)).replace(EMOJI_VARIANTS, '').normalize().trim();
}
