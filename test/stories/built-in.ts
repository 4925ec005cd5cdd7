import { storyGame } from '../../src/games/ink/game.js';
import { readPrebuilt } from '../../src/catalog/prebuilt.js';
import { readStoryFiles } from '../../src/catalog/sources.js';
import { packagePath } from '../../src/paths.js';

/** A built-in story as the build compiled it. */
export async function builtIn(id: string) {
  const { sources } = await readStoryFiles(packagePath('src', 'stories', `${id}.ink`));
  const compiled = await readPrebuilt(sources);
  if (!compiled?.ok) throw new Error(`The build did not compile ${id}: ${JSON.stringify(compiled?.problems)}`);
  const content = compiled.content as string;
  return { sources, compiled: { ...compiled, content }, game: storyGame(content) };
}
