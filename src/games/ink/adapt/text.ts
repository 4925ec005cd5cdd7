import { LOST } from '../../../engine/stories/problem.js';
import { shorten } from '../../../text/cut.js';
import { fromHtml } from '../html.js';
import type { InkJson } from '../ink-json.js';

const MOST_PREFIXES = 8;
/** `>>> CLEAR`, `@wait 2` or `PLAY_SFX(door)`. A call with no ) goes on in {logic}. */
const COMMAND = /^(?:>{2,}|@(?=[a-z])|[A-Za-z_][\w.]+\((?=[^)]*$|.*\);?$))/;
/** Where a backslash is meant: a Windows path, TeX or code. */
const OTHER_BACKSLASH = /\b[A-Z]:\\|\\[a-mo-qs-z]|`/;

interface Piece {
  text: string;
  /** In a label or a string. */
  isLogic: boolean;
  opensLine: boolean;
  replace: (text: string) => void;
}

/** The fixed text of compiled ink, without its tags. Text starts with ^, and a tag lies between "#" and "/#". */
export function* piecesOf(container: unknown, isWithinLogic = false): Generator<Piece> {
  if (typeof container !== 'object' || !container) return;
  if (!Array.isArray(container)) {
    for (const named of Object.values(container)) yield* piecesOf(named, isWithinLogic);
    return;
  }
  let depth = Number(isWithinLogic);
  let isTag = false;
  let opensLine = true;
  for (const [at, item] of container.entries()) {
    if (item === '#' || item === '/#') isTag = item === '#';
    else if (item === 'str' || item === '/str') depth += item === 'str' ? 1 : -1;
    else if (item === '\n') opensLine = true;
    else if (isTag) continue;
    else if (typeof item !== 'string') yield* piecesOf(item, depth > 0);
    else if (item.startsWith('^')) {
      yield { text: item.slice(1), isLogic: depth > 0, opensLine, replace: (text) => (container[at] = `^${text}`) };
      if (depth === 0 && item.slice(1).trim()) opensLine = false;
    }
  }
}

/** Warns of lines that look like orders to a game engine, unless the story hides them. */
export function findCommandLines({ root }: InkJson, hiddenLines: string[]): string | undefined {
  const examples = new Map<string, string>();
  for (const { text, isLogic, opensLine } of piecesOf(root)) {
    const line = text.trim();
    const prefix = opensLine && !isLogic && COMMAND.exec(line.slice(0, 200))?.[0];
    if (prefix && !examples.has(prefix) && !hiddenLines.some((hidden) => line.startsWith(hidden)))
      examples.set(prefix, line);
  }
  const [example] = examples.values();
  if (!example) return undefined;
  const prefixes = [...examples.keys()].slice(0, MOST_PREFIXES).join(', ');
  return (
    `Lines such as "${shorten(example, 40)}" look like commands for a game engine, and players will see them. ` +
    `To hide them, add this at the top of the file: # hide-lines: ${prefixes}`
  );
}

/** Turns each \n that ink would print into a line break, as game engines do. Gives a warning. */
export function breakLines({ root }: InkJson): string | undefined {
  let example: string | undefined;
  for (const { text, replace } of piecesOf(root)) {
    if (!text.includes('\\n') || OTHER_BACKSLASH.test(text)) continue;
    example ??= text.trim();
    replace(text.replace(/(?:\\r)?\\n/g, '<br>'));
  }
  return example && `The \\n in "${shorten(example, 40)}" is shown as a line break. Write <br> to say so.`;
}

export function findPictureChoices({ root }: InkJson): string | undefined {
  for (const { text, isLogic } of piecesOf(root)) {
    if (isLogic && /^\s*<(?:img|sprite)\b/i.test(text) && !fromHtml(text, { plain: true }).trim())
      return `${LOST.decoration}: a button cannot show a picture such as ${shorten(text.trim(), 50)}. Give that choice some words.`;
  }
  return undefined;
}
