// The errors and warnings for a story's author.
import type { TwineStory } from './read.js';
import { doesAnything, findStateChange, withoutProvided } from './scripts.js';
import { readStyles } from './styles.js';
import { TOO_DEEP, Untranslatable } from './tree.js';

const MOST_LISTED = 8;

export interface Notes {
  refusals: Set<string>;
  warnings: Set<string>;
  /** Logic, with the places that have it. */
  lost: Map<string, string[]>;
  /** Decoration. */
  dropped: Set<string>;
  /** What Parlor does by itself. */
  provided: Set<string>;
  /** The places that have JavaScript, which is left out. */
  scripted: Set<string>;
  /** The passages that were taken for endings, though they have a link. */
  endings: string[];
}

/** What can be said of a story before its passages are read. */
export function startNotes({ title, passages, script, stylesheet, others }: TwineStory): Notes {
  const hides = readStyles(stylesheet).hidden.size > 0;
  const notes: Notes = {
    refusals: new Set(),
    warnings: new Set(),
    lost: new Map(),
    dropped: new Set(stylesheet.trim() ? [`the stylesheet${hides ? ' (but what it hides stays hidden)' : ''}`] : []),
    provided: new Set(),
    scripted: new Set(),
    endings: [],
  };
  const provide = (what: string): void => void notes.provided.add(what);
  const rest = withoutProvided(script, { provide, lose: (what) => noteLoss(notes, what, 'Story JavaScript') });
  const change = findStateChange(rest);
  if (change)
    notes.refusals.add(
      `Its story JavaScript uses ${change}, and Parlor runs no JavaScript. Do that with macros instead.`,
    );
  if (doesAnything(rest)) notes.scripted.add('Story JavaScript');

  if (others.length > 0)
    notes.warnings.add(
      `This is an archive of ${others.length + 1} stories, and only the first, "${title}", is played. For another, open it in Twine and choose Build > Publish to File.`,
    );
  const names = new Set<string>();
  for (const { name } of passages) {
    if (names.has(name))
      notes.warnings.add(`Two passages are called "${name}", and only the last is played. Rename one.`);
    names.add(name);
  }
  return notes;
}

export function noteLoss({ lost }: Notes, what: string, where: string): void {
  const places = lost.get(what) ?? [];
  lost.set(what, places.includes(where) ? places : [...places, where]);
}

/** Notes what `work` cannot translate as a refusal of the passage `name`. */
export function orRefuse<T>(notes: Notes, name: string, work: () => T[]): T[] {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Untranslatable || error instanceof RangeError)) throw error;
    const what = error.name === 'RangeError' ? TOO_DEEP : error.message;
    notes.refusals.add(`The passage "${name}" uses ${what}, which Parlor cannot translate.`);
    return [];
  }
}

/** The gravest first. */
export function warningsOf({ warnings, lost, scripted, endings, provided, dropped }: Notes): string[] {
  const about = (items: Iterable<string>, sentence: (list: string) => string, most = MOST_LISTED): string[] => {
    const all = [...items];
    const more = all.length > most ? ` and ${all.length - most} more` : '';
    return all.length > 0 ? [sentence(all.slice(0, most).join(', ') + more)] : [];
  };
  return [
    ...[...lost].flatMap(([what, places]) =>
      about(places, (list) => `Logic is left out or changed in ${list}: ${what}.`),
    ),
    ...warnings,
    ...about(scripted, (list) => `JavaScript is not run (${list}). Play the story through, to see that it needs none.`),
    ...about(
      endings,
      (list) => `These only lead back to the start, so they end the game: ${list}. Tag one no-ending if it should not.`,
    ),
    ...about(provided, (list) => `Parlor has its own way of doing these, so the story's is left out: ${list}.`),
    ...about(dropped, (list) => `Decoration is left out: ${list}.`, Infinity),
  ];
}
