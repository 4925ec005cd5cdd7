import type { Say } from '../locales/index.js';
import type { StoryReader } from './stories/reader.js';

/**
 * The one contract between games and everything else. States and scenes are plain JSON:
 * both are saved after every move, and a state holds its own dice.
 * `say` is for what Parlor adds to a story's prose, such as the frame of a fight. It is English unless given.
 */
export interface Game<State> {
  start(seed: string, say?: Say): State;
  /** Never changes `state`. Takes only an input that `view` or `answer` offers; anything else is a bug and throws. */
  step(state: State, input: Input, say?: Say): State;
  view(state: State, say?: Say): Scene;
  /** Answers typed words that name no move for sure. Undefined leaves them to Parlor's plainer answers. */
  answer?(state: State, query: Query, say?: Say): Answer | undefined;
}

export interface Query {
  topic: 'look' | 'examine' | 'inventory' | 'map' | 'score' | 'hint' | 'other';
  /** The whole reply, or for `examine` the thing that it names. */
  text: string;
}

/** Markdown that costs no turn, or an input that no button offers. A miss only says that the words meant nothing. */
export type Answer = { text: string; isMiss?: boolean } | { input: Input };

/** What is played. Each kind has a folder, and a line in games/index.ts. */
export interface Kind {
  /** Makes a game from an edition's content. A kind is given only its own editions, so it may take just text or just bytes. It may import its engine here. */
  load(content: string | Uint8Array): Game<unknown> | Promise<Game<unknown>>;
  /** For a kind whose games come from files. */
  read?: Reader;
  hasUndo: boolean;
  /** For a game that is code rather than a file. Every place offers it, under `id` or else the kind's name. */
  builtIn?: {
    /** Begin it with a dot, as no upload's or folder story's id can, so that it hides none of them. */
    id?: string;
    info: GameInfo;
    /** For a game that depends on what its player has `found`: a seed that holds that, so that anyone can replay it. */
    seedFor?(random: string, found: string[]): string;
    textFor(seed: string, setup?: Setup): string;
    /** For a game whose title and endings are in Parlor's own words. */
    translate?(say: Say): Partial<GameInfo>;
  };
  /**
   * For a state with a part that outlives Undo and Restart: `state` with that part taken from the state it replaces.
   * Without `from` the part is left out, as it is in the copies that Undo keeps.
   */
  carryOver?(state: unknown, from?: unknown): unknown;
  /** Where a game stands, for a server's statistics: in its author's words, never in any that a player typed. */
  nameScene?(state: unknown, scene: Scene): string | undefined;
  /** The state with `replace` applied to all that a player may have typed. Absent if it takes no typed text. */
  replaceText?(state: unknown, replace: (text: string) => string): unknown;
}

export type Reader = StoryReader<GameInfo, Game<unknown>>;

/** What a built-in game is made from, besides its seed. */
export interface Setup {
  /** All that the player's finished games have `found`. */
  found?: string[];
  /** The level that they ask for. The game holds it to those that they have earned. */
  level?: number | undefined;
  /** Everyone plays this same game, so it has no levels and its seed makes the opening choices. */
  isShared?: boolean;
}

export type Input = (
  | { kind: 'move'; id: string }
  /** Already checked against the question by `readAnswer`; text is shielded (see text/shield.ts). */
  | { kind: 'answer'; value: string | number }
) & {
  /** The id of the member who made it. Absent when no person did, as in a check. */
  actor?: string;
  /** False for a member of a shared game who may not restart or end it. */
  isHost?: boolean;
  /** Where everyone acts at once: each member who is still there, and the id of their move if they chose one. */
  team?: { seat: number; move?: string | undefined }[];
};

export interface Scene {
  /** Plain text above the passage, such as the room's name. */
  heading?: string;
  /** Discord markdown of any length. */
  text: string;
  /** An https address, or the name of one of its edition's pictures. */
  picture?: string;
  /** A short line under the text, such as health or the clock. */
  status?: string;
  /** Titled blocks under the text, such as a fighter, a small map or the score sheet. At most six. An ending's panels include its score. */
  panels?: Panel[];
  /** Points so far; absent in a game that keeps no score. */
  score?: number;
  /** The version of the rules that it is scored under, if not the first. Each has its own leaderboard. */
  season?: number;
  /** How hard it is, in a game that has levels. Restart and Play again keep it. */
  level?: number;
  /** JSON that only this game's own features read. The core saves it with the scene, and never looks inside. */
  record?: unknown;
  moves: Move[];
  question?: Question | undefined;
  /** Present once the game is over; there are then no moves and no question. */
  ending?: Ending;
}

export interface Move {
  /** Unique within its scene. */
  id: string;
  /** Plain text of any length. */
  label: string;
  /** One letter that picks this move in a reply. */
  shortcut?: string;
  /** What else picks it in a reply. Without these, its label is its only phrase. */
  words?: Words;
  /** It costs nothing and changes nothing for good, so a reply that probably means it may play it. */
  isHarmless?: boolean;
  /** Decides its button's colour. */
  tone?: 'hostile' | 'helpful';
  /** It gives up the game, so the player is asked once more. Never a scene's first move. */
  givesUp?: boolean;
  /** Shown but not available, so that the other buttons keep their places. For scenes of up to 12 moves. */
  disabled?: boolean;
  /** The seats that may not choose it. */
  notFor?: number[];
  /** What it is called for these seats, for whom it does something else. */
  otherwise?: { seats: number[]; label: string };
  /** Moves with the same row share a line of buttons: at most five moves in each of four rows. */
  row?: number;
  /** It is offered in the scene's one select menu, which has this placeholder, and not as a button. At most 25, listed last. */
  menu?: string;
  /** Plain text under its label in that menu. */
  detail?: string;
}

/** Each is plain text of one or more words. Synonyms and inflections need not be listed. */
export interface Words {
  /** Commands that begin with their verb, such as "feed the dog". */
  phrases?: string[];
  /** What it is called, such as "Library". A name is enough by itself. */
  names?: string[];
  /** They go with any of its names and objects. */
  verbs?: string[];
  /** Whatever else it is done to or with. */
  objects?: string[];
}

export interface Panel {
  /** Plain text. */
  title: string;
  /** Markdown, at most 1,024 characters. */
  text: string;
}

export type Question =
  /**
   * A `name` is text that the player can also fill in with one click. A `command` is for a game that reads what is
   * typed by itself: every reply is the answer, and the prompt is shown only in the Type… box.
   */
  | { kind: 'text' | 'name' | 'command'; prompt: string; maxLength: number }
  /** Whole numbers, bounds included. */
  | { kind: 'number'; prompt: string; min: number; max: number };

export interface Ending {
  /** Stable across edits of the story, so that endings can be counted. */
  id: string;
  name: string;
  /** Absent where the game does not say, which counts as `neither`. */
  outcome?: Outcome;
  /** Shown in /profile until it is found. */
  hint?: string;
  /** The ids of what the player came across, which later games of a built-in kind get in their `Setup`. */
  found?: string[];
}

export type Outcome = 'win' | 'death' | 'neither';

/** What can be said of a game without playing it. */
export interface GameInfo {
  title: string;
  description: string;
  /** The tag of the language that its prose is in, such as `pt-BR`, if that is known. */
  language?: string | undefined;
  endings: Ending[];
  /** The one mode that it is played in, if it has its own. */
  mode?: string;
  /** That of a game begun now. */
  season?: number;
}
