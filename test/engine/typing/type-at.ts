import { sayIn } from '../../../src/locales/index.js';
import { readTyped } from '../../../src/sessions/typing.js';

/** What one reply comes to in a scene, with the game played in this process and nothing saved. */
export function typeAt(
  scene,
  reply: string,
  { language = 'en', game = undefined as any, state = {}, hasUndo = true } = {},
) {
  const say = sayIn(language);
  const services: any = {
    features: [{ modes: { solo: { allows: { undo: hasUndo } } } }],
    catalog: { edition: async () => ({ kind: 'ink' }) },
    sandbox: {
      answer: async (_, __, query) => game?.answer?.(state, query, say),
      step: async (_, __, input) => ({ ok: true, scene: game ? game.view(game.step(state, input, say), say) : scene }),
    },
  };
  const session: any = { id: 'typed', mode: 'solo', turn: 0, undos: 0, language, scene };
  return readTyped(services, session, reply, { id: 'player', name: 'Pat' });
}

/** The id of the move that is played, the answer that is given, or else what is said. */
export async function outcomeOf(...args: Parameters<typeof typeAt>) {
  const reading = await typeAt(...args);
  if (reading.is !== 'input') return { said: reading.is === 'note' ? reading.text : reading.is };
  return reading.input.kind === 'move' ? { move: reading.input.id } : { answer: reading.input.value };
}
