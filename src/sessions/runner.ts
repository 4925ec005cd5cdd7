import type { GameInfo, Input, Scene } from '../adventure/game.js';

/** One fixed version of a game. A session keeps the edition it began with. */
export interface Edition {
  /** SHA-256 of `kind`, `trusted` and `text`. */
  hash: string;
  kind: 'ink' | 'manor';
  /** Shipped in the package, so it may run in the bot's own process. */
  trusted: boolean;
  /** The compiled story, INCLUDEs and all, or a Manor's house. With no text, a Manor's saves hold their own house. */
  text: string;
}

/** A game that can be started. */
export interface Title extends GameInfo {
  id: string;
  edition: Edition;
  /** Used instead, by a game whose text depends on the seed. */
  editionFor?: (seed: string) => Edition;
}

export type Played =
  /** `state` is the game's state as JSON text. */
  | { ok: true; state: string; scene: Scene }
  /** The story misbehaved. `explanation` is a plain sentence for the player. */
  | { ok: false; explanation: string };

/** The only way from a session to game code. It owns budgets and isolation. */
export interface Runner {
  start(edition: Edition, seed: string): Promise<Played>;
  step(edition: Edition, state: string, input: Input): Promise<Played>;
  close(): Promise<void>;
}
