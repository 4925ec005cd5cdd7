import type { Input } from '../engine/game.js';
import type { Person } from '../storage/parties.js';
import type { Session, Verdict } from '../storage/sessions.js';

/** Who asks, and where. */
export interface Context {
  /** A server's id, or `DM`. */
  place: string;
  member: Person;
  /** The server's, or else the member's. A reply carries none. */
  language?: string | undefined;
}

/** Something done to a session, by click, modal or reply. */
export interface Request extends Context {
  sessionId: string;
  /** The turn that they saw. */
  turn: number;
  /** The name of one of act.ts's actions, or of the session's mode's own. */
  action: string;
  /** A move's index, typed text or a seed, as the action needs. */
  arg?: string;
  /** Whether only they see the card that they used. */
  isPrivate?: boolean;
  /** A request that comes again with the same key is dropped. */
  key?: string;
}

export type Refusal =
  | 'not-yours'
  | 'not-member'
  | 'not-host'
  | 'not-started'
  | 'already-member'
  | 'already-host'
  | 'party-full'
  | 'host-active'
  | 'no-votes'
  | 'tie'
  | 'withdrawn'
  | 'twice-running'
  | 'sitting-out'
  | `team-${'not-member' | 'full' | 'underway' | 'too-few' | 'not-started' | 'too-soon' | 'self' | 'fallen'}`
  | 'hidden';

/** The story misbehaved; the save is as it was. */
export interface Fault {
  is: 'fault';
  explanation: string;
}

export type Result =
  /** `gone`: the session is not saved. `ignored`: a repeat, or talk under a finished game. */
  | { is: 'gone' | 'ignored' }
  | { is: 'refused'; session: Session; reason: Refusal }
  /** What they typed is no move or answer. The explanation is markdown. */
  | { is: 'misread'; session: Session; explanation: string }
  | (Fault & { session: Session })
  /**
   * `moved`: a new turn. `changed`: the same turn, with other votes or members. `allowed`: a look, which changes nothing.
   * `stale`: it was meant for another turn. `private`: the game has gone private since that card was posted.
   */
  | { is: 'moved' | 'changed' | 'allowed' | 'stale' | 'private'; session: Session };

/** A move that is now to be played. */
export interface Decision {
  is: 'decided';
  session: Session;
  input: Input;
  verdict?: Verdict;
}
