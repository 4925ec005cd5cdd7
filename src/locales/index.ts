// Everything that Parlor says to players is in the Fluent files beside this one, a file for each language.
import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, FluentResource } from '@fluent/bundle';
import { packagePath } from '../paths.js';
import type { MessageId } from './message-id.js';

export type { MessageId };

/** A number is written as the language writes numbers, and can choose a plural. A string stays as it is. */
export type Facts = Record<string, string | number>;

export interface Say {
  /** `id` names a message, or with a dot one of its attributes. */
  (id: MessageId, facts?: Facts): string;
  language: string;
}

export const ENGLISH = 'en';

/** Each is a Discord locale, or the part of one before its hyphen. */
export const LANGUAGES: string[] = readdirSync(packagePath('src', 'locales')).flatMap(
  (name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? [],
);

/** The languages read so far. */
export const spoken = new Map<string, Say>();

export function languageOf(locale: string): string {
  return [locale, locale.split('-')[0] ?? ''].find((language) => LANGUAGES.includes(language)) ?? ENGLISH;
}

/** Takes a language or a Discord locale. Any that Parlor lacks gets English. */
export function sayIn(locale: string = ENGLISH): Say {
  const language = languageOf(locale);
  const say = spoken.get(language) ?? createSay(language, sourceOf(language));
  spoken.set(language, say);
  return say;
}

export function sourceOf(language: string): string {
  return readFileSync(packagePath('src', 'locales', `${language}.ftl`), 'utf8');
}

/** A message that a translation lacks is said in English. `transform` changes the file's own text, and no fact. */
export function createSay(language: string, source: string, transform = (text: string): string => text): Say {
  // Players' names are isolated where they are inserted; marks round every number would only lengthen labels.
  const bundle = new FluentBundle(language, { useIsolating: false, transform });
  bundle.addResource(new FluentResource(source));
  const say = (id: MessageId, facts?: Facts): string => {
    const [name = '', attribute] = id.split('.');
    const message = bundle.getMessage(name);
    const pattern = attribute ? message?.attributes[attribute] : message?.value;
    if (pattern) return bundle.formatPattern(pattern, facts);
    if (language === ENGLISH) throw new Error(`There is no message "${id}".`);
    return sayIn(ENGLISH)(id, facts);
  };
  return Object.assign(say, { language });
}
