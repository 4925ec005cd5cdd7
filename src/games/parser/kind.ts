import type { Kind, Scene } from '../../engine/game.js';
import { parserGame } from './game.js';
import { parserReader } from './read.js';
import { carryOver, printTranscript, replaceText, type ParserState } from './state.js';

export const parserKind: Kind = {
  load: async (story: Uint8Array) => parserGame(await (await import('./machine.js')).createMachine(story)),
  read: parserReader,
  hasUndo: true,
  carryOver,
  replaceText,
  nameScene: (_, { heading }) => heading,
};

/** Plain text. `state` is as it is saved. */
export function transcriptOf(state: string, { ending, record }: Scene): string {
  return ending ? String(record) : printTranscript((JSON.parse(state) as ParserState).transcript);
}
