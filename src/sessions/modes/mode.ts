import type { Reading } from '../../engine/typing/answer.js';
import type { GameInfo, Input } from '../../engine/game.js';
import type { Say, MessageId } from '../../locales/index.js';
import type { Person } from '../../storage/parties.js';
import type { Board } from '../../storage/rankings.js';
import type { Database } from '../../storage/schema.js';
import type { Running, Session } from '../../storage/sessions.js';
import type { Context, Decision, Refusal, Request, Result } from '../request.js';
import type { Services } from '../services.js';

export interface Action {
  /** Absent for a look, such as turning a page, which only needs checking. */
  run?(services: Services, session: Session, request: Request): Promise<Result | Decision> | Result;
  /** It does not depend on the scene, so it is good on any turn of a running game. */
  isTimeless?: boolean;
  /** It leads to a new game, which a hidden story may not have. */
  startsOver?: boolean;
}

/** Who plays a game, and how. */
export interface Mode {
  /** Why this member may not do that, if they may not. */
  admit(services: Services, session: Session, request: Request): Promise<Refusal | undefined> | Refusal | undefined;
  /** In place of the usual matching of a reply to a move. Undefined for one that was meant for an earlier turn. */
  readReply?(session: Session, text: string, author: Person): Reading | undefined;
  /** Turns one member's input into a move, now or later. */
  submit(services: Services, session: Session, input: Input): Promise<Result | Decision> | Decision;
  /** Lets the players choose again after a story's fault, and gives the session as it then is. */
  recover?(services: Services, session: Session): Promise<Session>;
  /** Besides those that every session has. */
  actions?: Record<string, Action>;

  /** The member's running games here, most recently played first. */
  listRunning(db: Database, context: Context): Promise<Running[]>;
  /** Saves what it keeps beside a new session, in the same transaction. */
  seat?(tx: Database, session: Session, context: Context): Promise<Session>;
  /** Saves what it keeps about a move, in the same transaction. `session` is on the turn that the move led to. */
  noteMove?(tx: Database, session: Session, member: Person): Promise<void>;
  /** The ids of those who get the ending. */
  playersOf(session: Session): string[];
  /** Absent if it ranks on no leaderboard. */
  ranking?: {
    boardOf(session: Session): string;
    /** What shows that board, if the story's id would not. */
    command?: string;
    /** Enters a finished game's score, in the transaction of its last move. */
    enter(tx: Database, session: Session, score: number): Promise<void>;
    /** Where it is games that are ranked, and not each player's best. */
    readRank?(
      db: Database,
      board: Board,
      session: Session,
    ): Promise<{ own?: { rank: number; score: number } | undefined; players: number }>;
  };
  /** Saves what it keeps of a finished game, in the transaction of its last move. */
  finish?(tx: Database, session: Session): Promise<void>;
  /** Whether others still need a finished game's own edition. */
  keepsEdition?(tx: Database, session: Session): Promise<boolean>;
  /** Takes a barred member out of whatever could yet put their name on this place's boards. */
  withdraw?(services: Services, place: string, userId: string): Promise<void>;
  /** For a last card's small print, where it compares its players in a way of its own. */
  tellStanding?(db: Database, session: Session, say: Say): Promise<string>;

  hasUndo: boolean;
  hasRestart: boolean;
  /** People join it, and share one card. */
  hasMembers?: boolean;
  /** It belongs to its channel, where anyone may play. */
  isOpen?: boolean;
  /** Others play the same seed, so it is never shown or exported. */
  isSecret?: boolean;
  /** Its last card offers to post the run without spoilers. */
  hasShare?: boolean;
  /** For a title in Parlor's own words, which follows the game's language. */
  titleOf?(session: Session, say: Say): string;
  /** The same for lists, of a game that is played in no other mode. */
  translate?(info: GameInfo, say: Say): Partial<GameInfo>;
  /** The messages that it says in place of the usual ones, by id. */
  wording?: Record<string, MessageId>;
  /** What results call the story, where the session has a title of its own. */
  storyTitle?: string;
  /** The mode that Play again opens, if not this one. That game does not disturb one already running. */
  sequel?: string;
}
