// What a feature gives the core so that its games can be played, and what it is given back.
import type { Logger } from 'pino';
import type { Catalog } from '../catalog/index.js';
import type { Input } from '../engine/game.js';
import type { Facts, MessageId, Say } from '../locales/index.js';
import type { Sandbox } from '../sandbox/index.js';
import type { Database } from '../storage/schema.js';
import type { Servers } from '../storage/server-settings.js';
import type { RunningGame, Session } from '../storage/sessions.js';

/** What playing needs, handed in by the executable. */
export interface Services {
  db: Database;
  sandbox: Sandbox;
  catalog: Catalog;
  servers: Servers;
  features: FeatureRules[];
  log: Logger;
  now(): number;
}

/** The part of a feature that needs no Discord. */
export interface FeatureRules {
  /** By name. Sessions store these names, so one is never renamed. */
  modes?: Record<string, Mode>;
  /** A player's game has been ranked on a server's board, in this transaction. */
  onScore?(tx: Database, services: Services, board: Board, session: Session): Promise<void>;
  /** A member goes by this name in that server, which may be a new one. */
  onName?(db: Database, place: string, member: Person): Promise<void>;
  /** Takes a barred member out of whatever could yet put their name on that server's boards. */
  onBar?(services: Services, place: string, userId: string): Promise<void>;
  /** Deletes what is no longer needed. Games that were last played before `expiredAt` are gone by then. */
  sweep?(services: Services, expiredAt: number): Promise<void>;
}

/** Who plays a game, and how their inputs become moves. */
export interface Mode {
  /** Why this member may not do that, if they may not. */
  admit(services: Services, session: Session, request: Request): Promise<Refusal | undefined> | Refusal | undefined;
  /** Replaces the usual reading of a reply. Undefined means that it was meant for an earlier turn. */
  read?(services: Services, session: Session, text: string, author: Person): Promise<Reading | undefined>;
  /** Turns one member's input into a move, now or once others have given theirs. */
  submit(services: Services, session: Session, input: Input): Promise<Result | Decision> | Decision;
  /** By name. They add to those in act.ts, or replace them. */
  actions?: Record<string, Action>;
  /** The member's running games here, most recently played first. */
  listRunning(db: Database, context: Context): Promise<RunningGame[]>;
  /** The ids of those who get the ending. */
  players(db: Database, session: Session): Promise<string[]>;
  /** These two run in the transaction that saves the game. */
  onStart?(tx: Database, session: Session, member: Person): Promise<void>;
  onMove?(tx: Database, services: Services, session: Session, member: Person): Promise<void>;
  /** Replaces Play again, which otherwise opens the same story in the same mode. */
  playAgain?(services: Services, context: Context, finished: Session, options: StartOptions): Promise<Opened>;
  /** A title in Parlor's own words, in place of the story's. */
  title?(session: Session, say: Say): string;
  /** Present if others play the same seed. Until this time, nothing that would spoil it is shown. */
  secretUntil?(session: Session): number;
  /** Present if many play on one card. `late` is for whoever acted on a turn that is over. */
  shared?: { late: Refusal };
  allows: { undo?: boolean; restart?: boolean; ranking?: boolean };
}

/** What a reply comes to. */
export type Reading =
  /** `isUnlisted`: the game offered it in answer to these words, so it is no choice to vote on. */
  { is: 'input'; input: Input; isUnlisted?: boolean } | { is: 'look' | 'undo' } | Note;

/** Markdown that is said in place of a move. */
export interface Note {
  is: 'note';
  text: string;
  meant?: Meant;
  /** An answer to the scene's question that was perhaps meant, which `yes` gives. */
  answer?: Input;
  /** Nothing in the reply was understood. */
  isMiss?: boolean;
  /** The reply may as well have been meant for a person. */
  mayBeChat?: boolean;
}

/** A move that was probably meant, and its place in the scene. */
export interface Meant {
  index: number;
  label: string;
}

export interface Action {
  /** Absent if it changes nothing, as turning a page does not, and only needs checking. */
  run?(services: Services, session: Session, request: Request): Promise<Result | Decision> | Result;
  /** It does not depend on the scene, so it is valid on any turn of a running game. */
  isAnyTurn?: boolean;
  /** It leads to a new game, which a hidden story may not have. */
  startsOver?: boolean;
}

export interface Person {
  id: string;
  name: string;
}

/** One leaderboard of one server. */
export interface Board {
  place: string;
  board: string;
}

/** Who asks, and where. */
export interface Context {
  /** A server's id, or `DM`. */
  place: string;
  member: Person;
  /** The server's, or else the member's. A reply carries none. */
  language?: string | undefined;
}

/** Something done to a session, by button, modal or reply. */
export interface Request extends Context {
  sessionId: string;
  /** The turn that they saw. */
  turn: number;
  /** The name of an action. */
  action: string;
  /** A move's index, typed text or a seed, as the action needs. */
  arg?: string;
  /** Whether only they see the card that they used. */
  isPrivate?: boolean;
  /** A request that comes again with the same key is dropped. */
  key?: string;
}

/** Why a request did not count. */
export interface Refusal {
  /** Said privately to whoever pressed, with a button if there is an `offer`. */
  note: MessageId;
  facts?: Facts;
  offer?: { id: string; label: MessageId };
  /** Said to whoever replied. The whole channel sees it, so it is said once in a game unless `repeat` says otherwise. */
  replyNote?: MessageId | undefined;
  repeat?: 'always' | 'each-turn';
}

/** The story misbehaved; the save is as it was. */
export interface Fault {
  is: 'fault';
  explanation: string;
}

export type Result =
  /** `gone`: the session is not saved. `ignored`: a repeat. */
  | { is: 'gone' | 'ignored' }
  | { is: 'refused'; session: Session; refusal: Refusal }
  | (Note & { session: Session })
  | (Fault & { session: Session })
  /**
   * `moved`: a new turn. `changed`: the same turn, with other votes or members. `allowed`: it only needed checking.
   * `stale`: it was meant for another turn. `private`: the game has gone private since that card was posted.
   * `hidden`: it would start a story that the server has hidden. `over`: it was a reply to a finished game.
   */
  | { is: 'moved' | 'changed' | 'allowed' | 'stale' | 'private' | 'hidden' | 'over'; session: Session };

/** A move that is now to be played. */
export interface Decision {
  is: 'decided';
  session: Session;
  input: Input;
  /** JSON that says how the mode decided, which is saved with the next scene. */
  verdict?: unknown;
  /** Lets the players choose again if the story fails on this move. */
  onFault?(): Promise<void>;
}

/** What someone wants to play. */
export interface StartOptions {
  storyId: string;
  mode: string;
  occasion?: string | undefined;
  seed?: string | undefined;
  level?: number | undefined;
  /** `isPrivate` also changes a running game. Without it, `startsPrivate` decides for a new one. */
  isPrivate?: boolean | undefined;
  startsPrivate?: boolean;
}

export type NotOpened = { is: 'unknown-story' } | { is: 'hidden' } | Fault;

export type Opened = { is: 'started' | 'resumed' | 'joined'; session: Session } | NotOpened;
