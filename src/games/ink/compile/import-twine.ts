import { translateTwine } from '../../twine/index.js';
import type { CompiledStory } from '../game.js';
import { compileInBatches } from './batches.js';
import type { CompiledInk } from './finish.js';

/** Parlor wrote the ink, so the compiler's messages about it would not help the author. */
export function importTwine(file: string, source: string, compile: (ink: string) => CompiledInk): CompiledInk {
  const translated = translateTwine(file, source);
  if (!translated.ok) return translated;
  const { ink, twine, problems } = translated;
  const compiled = compileInBatches(ink, compile);
  if (!compiled.ok) {
    const message = 'Parlor could not translate this story. That is a bug in Parlor: please report it, with the file.';
    return { ok: false, problems: [{ file, message }] };
  }
  const story = JSON.parse(compiled.text) as CompiledStory;
  const text = JSON.stringify({ ...story, parlor: { ...story.parlor, twine } });
  // A gallery must not list endings that nobody may be able to reach.
  const endings = compiled.info.endings.filter(({ id }) => !twine.unsure.includes(id));
  return { ok: true, text, info: { ...compiled.info, endings }, problems };
}
