import type { Game, Input } from '../adventure/game.js';
import { manor, manorIn, type House } from '../adventure/manor/index.js';
import { StoryFault } from '../adventure/story/fault.js';
import { storyGame } from '../adventure/story/game.js';
import type { Edition, Played } from '../sessions/runner.js';

/** The one place that knows which code plays which kind of edition. */
const KINDS: Record<Edition['kind'], (text: string) => Game<unknown>> = {
  ink: storyGame,
  manor: (text) => (text ? manorIn(JSON.parse(text) as House) : manor),
};

// A story is large and shared, while a house is small and has one player.
const KEPT_GAMES: Record<Edition['kind'], number> = { ink: 16, manor: 256 };
const MAX_STATE_LENGTH = 1_000_000;

export type Turn = { seed: string } | { state: string; input: Input };

export interface Games {
  has(edition: Pick<Edition, 'hash' | 'kind'>): boolean;
  /** Reads the edition's text only if its game is not at hand. */
  play(edition: Omit<Edition, 'trusted'>, turn: Turn): Played;
}

/** Plays turns in this process, keeping the most recently used games ready. */
export function createGames(): Games {
  // Not lru-cache: the child process that also runs this may load no package but inkjs.
  const byKind = { ink: new Map<string, Game<unknown>>(), manor: new Map<string, Game<unknown>>() };
  return {
    has: ({ hash, kind }) => byKind[kind].has(hash),
    play({ hash, kind, text }, turn) {
      const kept = byKind[kind];
      const game = kept.get(hash) ?? KINDS[kind](text);
      // A Map remembers the order of insertion, so its first key is the least recently used.
      kept.delete(hash);
      kept.set(hash, game);
      const [oldest = hash] = kept.keys();
      if (kept.size > KEPT_GAMES[kind]) kept.delete(oldest);
      return playTurn(game, turn);
    },
  };
}

function playTurn(game: Game<unknown>, turn: Turn): Played {
  try {
    const next = 'seed' in turn ? game.start(turn.seed) : game.step(JSON.parse(turn.state), turn.input);
    const state = JSON.stringify(next);
    if (state.length > MAX_STATE_LENGTH) throw new StoryFault('memory');
    return { ok: true, state, scene: game.view(next) };
  } catch (error) {
    if (error instanceof StoryFault) return { ok: false, explanation: error.message };
    throw error;
  }
}
