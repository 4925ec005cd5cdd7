/** The grammar of Parlor's ink tags. Published stories depend on it: add to it, never change it. */

import { MAX_FOES } from '../../engine/combat/index.js';

export type Tag =
  | { type: 'title' | 'description' | 'language'; text: string }
  | { type: 'score'; variable: string }
  | { type: 'declare-ending'; id: string; name: string }
  | { type: 'ending'; id: string }
  | { type: 'shortcut'; letter: string }
  | { type: 'give-up' }
  | { type: 'hide-lines'; prefixes: string[] }
  | { type: 'words'; phrases: string[]; fix?: string }
  | { type: 'status'; label: string; variable: string }
  | InputTag
  | FightTag
  /** `ours` is false when the tag could as well be meant for another ink player. */
  | { type: 'malformed'; fix: string; ours: boolean };

export type InputTag = { type: 'input'; variable: string } & (
  | { kind: 'name' | 'text'; maxLength: number }
  | { kind: 'number'; min: number; max: number }
);

export interface FightTag {
  type: 'fight';
  /** Ids of foes. They are validated later, against the story's header. */
  enemies: string[];
  ambush: boolean;
  canFlee: boolean;
}

const KEPT_TAGS = 500;
const parsed = new Map<string, Tag | undefined>();

const DEFAULT_LENGTH = { name: 32, text: 100 };
const MAX_LENGTH = 200;
const MAX_PHRASES = 12;
const INT_MIN = -(2 ** 31);
const INT_MAX = 2 ** 31 - 1;

const PARSERS = new Map<string, (value: string) => Tag>([
  ['title', (text) => ({ type: 'title', text })],
  ['description', (text) => ({ type: 'description', text })],
  ['language', (text) => ({ type: 'language', text })],
  ['score', parseScore],
  ['ending', parseEnding],
  ['shortcut', parseShortcut],
  ['words', parseWords],
  ['input', parseInput],
  ['status', parseStatus],
  ['fight', parseFight],
  ['hide-lines', parseHideLines],
]);

/** Reads the text after a `#`. Tags that Parlor does not know give `undefined`. */
export function parseTag(text: string): Tag | undefined {
  // Cached, because every turn reads the same few tags again.
  if (!parsed.has(text)) {
    if (parsed.size >= KEPT_TAGS) parsed.clear();
    parsed.set(text, parseUncached(text));
  }
  return parsed.get(text);
}

function parseUncached(text: string): Tag | undefined {
  if (/^\s*give[\s-]*up\s*$/i.test(text)) return { type: 'give-up' };
  const colon = text.indexOf(':');
  if (colon < 0) return undefined;
  const parse = PARSERS.get(text.slice(0, colon).trim().toLowerCase());
  const value = text.slice(colon + 1).replace(/\s+/g, ' ');
  return parse?.(value.trim());
}

function parseScore(variable: string): Tag {
  return /^\S+$/.test(variable)
    ? { type: 'score', variable }
    : malformed('Name one variable, as in "# score: points".');
}

function parseEnding(value: string): Tag {
  const [, id, name] = /^([\p{L}\p{M}\p{N}_-]{1,32})(?: ?= ?(.{1,100}))?$/u.exec(value) ?? [];
  if (!id) {
    return malformed(
      'Write "# ending: home = Home at Last" at the top of the file and "# ending: home" where it is reached. ' +
        'An id is up to 32 letters, digits, - and _; a name is up to 100 characters.',
      value.includes('='),
    );
  }
  return name ? { type: 'declare-ending', id: id.toLowerCase(), name } : { type: 'ending', id: id.toLowerCase() };
}

function parseShortcut(value: string): Tag {
  const letter = value.normalize();
  if (!/^\p{L}$/u.test(letter)) return malformed('A shortcut is one letter, as in "# shortcut: B".');
  // The capital of ß is two letters.
  const capital = letter.toUpperCase();
  return { type: 'shortcut', letter: capital.length === letter.length ? capital : letter };
}

function parseWords(value: string): Tag {
  const phrases = value.split(/ ?[,，、] ?/).filter(Boolean);
  if (phrases.length > 0 && phrases.length <= MAX_PHRASES && value.length <= MAX_LENGTH)
    return { type: 'words', phrases };
  const fix = `List 1 to ${MAX_PHRASES} phrases in up to ${MAX_LENGTH} characters, as in "# words: climb the wall, scale it".`;
  return { type: 'words', phrases: [], fix };
}

function parseHideLines(value: string): Tag {
  const prefixes = value.split(/ ?, ?/).filter(Boolean);
  return prefixes.length > 0
    ? { type: 'hide-lines', prefixes }
    : malformed('List how the lines begin, as in "# hide-lines: >>>, PLAY_SFX(".');
}

function parseInput(value: string): Tag {
  const [word = '', variable, ...rest] = value.split(' ');
  const kind = word.toLowerCase();
  if (kind !== 'name' && kind !== 'text' && kind !== 'number') {
    return malformed('Write name, text or number, then a variable, as in "# input: text alias".');
  }
  if (!variable) return malformed(`Add the variable that takes the answer, as in "# input: ${kind} answer".`);
  const options = rest.join(' ');

  if (kind === 'number') {
    const bounds = /^(?:([+-]?\d+) ?to ?([+-]?\d+))?$/i.exec(options);
    const min = Number(bounds?.[1] ?? INT_MIN);
    const max = Number(bounds?.[2] ?? INT_MAX);
    if (bounds && INT_MIN <= min && min <= max && max <= INT_MAX) return { type: 'input', kind, variable, min, max };
    return malformed(
      `Give whole-number bounds from ${INT_MIN} to ${INT_MAX}, smallest first, as in "# input: number ${variable} 1 to 10".`,
      true,
    );
  }

  const limit = /^(?:max ?(\d+))?$/i.exec(options);
  const maxLength = Number(limit?.[1] ?? DEFAULT_LENGTH[kind]);
  if (limit && maxLength >= 1 && maxLength <= MAX_LENGTH) return { type: 'input', kind, variable, maxLength };
  return malformed(`Give a length from 1 to ${MAX_LENGTH}, as in "# input: ${kind} ${variable} max 60".`, true);
}

function parseStatus(value: string): Tag {
  const [, label, variable] = /^(?:(.{1,30}?) ?= ?)?([^\s=]+)$/u.exec(value) ?? [];
  if (!variable)
    return malformed('Write a label of up to 30 characters and a variable, as in "# status: Gold = gold".');
  return { type: 'status', label: label ?? variable, variable };
}

function parseFight(value: string): Tag {
  const words = value
    .normalize()
    .toLowerCase()
    .split(/[ ,，、]+/)
    .filter(Boolean);
  const enemies = words.filter((word) => word !== 'ambush' && word !== 'no-flee');
  if (enemies.length < 1 || enemies.length > MAX_FOES) {
    return malformed(`Name 1 to ${MAX_FOES} enemies, as in "# fight: goblin, orc".`);
  }
  return {
    type: 'fight',
    enemies,
    ambush: words.includes('ambush'),
    canFlee: !words.includes('no-flee'),
  };
}

function malformed(fix: string, ours = false): Tag {
  return { type: 'malformed', fix, ours };
}
