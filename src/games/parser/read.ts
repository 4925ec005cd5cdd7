// Picks a parser game's file.
import { posix } from 'node:path';
import type { Reader } from '../../engine/game.js';
import { explainFileError, MAX_FILE_BYTES, type Files, type FoundStory } from '../../engine/stories/reader.js';
import { unwrap } from './unwrap.js';

const PLAYED = /\.(?:z[1-8]|z?blorb|[zb]lb)$/i;
const ENDINGS = /\.(?:z[1-8]|[zg]?blorb|[zgb]lb|ulx|t3|gam)$/i;

export const parserReader: Reader = {
  endings: ENDINGS,
  formats: 'Z-machine games (.z3, .z4, .z5, .z8, .zblorb)',
  readFile: async (name, bytes) => found(name, bytes),
  readFolder,
  loadTools: () => import('./tools.js'),
  // QuickJS, and the game's code as it is compiled in play.
  loadCostOf: ({ length }) => ({ mb: 20 + (40 * length) / 2 ** 20, ms: 2000 + Math.ceil(length / 100) }),
};

function found(path: string, content: Uint8Array): FoundStory {
  unwrap(content);
  const sources = { file: posix.basename(path), content, includes: [] };
  return { sources, base: posix.dirname(path), parts: [], warnings: [] };
}

async function readFolder(files: Files, title: string): Promise<FoundStory | undefined> {
  const all = (await files.list()).filter((name) => ENDINGS.test(name));
  const playable = all.filter((name) => PLAYED.test(name));
  const named = playable.filter((name) => posix.parse(name).name.toLowerCase() === title.toLowerCase());
  const [main = all[0], ...others] = named.length > 0 ? named.slice(0, 1) : playable;
  if (!main) return undefined;
  if (others.length > 0)
    throw new Error(`It holds several games, such as ${main} and ${others[0]}. Give one of them by itself.`);
  try {
    return found(main, await files.read(main, MAX_FILE_BYTES));
  } catch (error) {
    throw new Error(`${main}: ${explainFileError(error)}`, { cause: error });
  }
}
