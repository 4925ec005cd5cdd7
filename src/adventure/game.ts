/**
 * The one contract between games and everything else. States and scenes are plain JSON:
 * both are saved after every move, and a state holds its own dice.
 */
export interface Game<State> {
  start(seed: string): State;
  /** Never changes `state`. Takes only an input that `view(state)` offers; anything else is a bug and throws. */
  step(state: State, input: Input): State;
  view(state: State): Scene;
}

/** What is played. Each kind has a folder, and a line in kinds.ts. */
export interface Kind {
  /** Makes a game from an edition's text. */
  load(text: string): Game<unknown>;
  /** How many of its games a process keeps loaded. */
  keptLoaded: number;
  hasUndo: boolean;
  /** For a game that is code rather than a file. Every place offers it, under the kind's name. */
  builtIn?: { info: GameInfo; textFor(seed: string): string };
  /** A finished run in one line that spoils nothing, for Share. */
  summarise?(last: Scene): string;
}

export type Input = (
  | { kind: 'move'; id: string }
  /** Already checked against the question by `readAnswer`; text is shielded (see text/shield.ts). */
  | { kind: 'answer'; value: string | number }
) & {
  /** The id of the member who made it. Absent when no person did, as in a check. */
  actor?: string;
};

export interface Scene {
  /** Plain text above the passage, such as the room's name. */
  heading?: string;
  /** Discord markdown of any length. */
  text: string;
  /** A short line under the text, such as health or the clock. */
  status?: string;
  /** Titled blocks under the text, such as a fighter, a small map or the score sheet. At most six. An ending's panels include its score. */
  panels?: Panel[];
  /** The places that the player knows of. The card draws it on request, and beside an ending. */
  chart?: Chart;
  /** Points so far; absent in a game that keeps no score. */
  score?: number;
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
  /** Decides its button's colour. */
  tone?: 'hostile' | 'helpful';
  /** It gives up the game, so the player is asked once more. Never a scene's first move. */
  givesUp?: boolean;
  /** Shown but not available, so that the other buttons keep their places. For scenes of up to 12 moves. */
  disabled?: boolean;
  /** Moves with the same row share a line of buttons: at most five moves in each of four rows. */
  row?: number;
}

export interface Panel {
  /** Plain text. */
  title: string;
  /** Markdown, at most 1,024 characters. */
  text: string;
}

/** A floor plan on a grid. `x` grows to the right and `y` downwards; doors join neighbouring squares. */
export interface Chart {
  title: string;
  rooms: ChartRoom[];
  /** `from` and `to` are indexes into `rooms`. */
  doors: { from: number; to: number; locked?: boolean }[];
  /** Indexes into `rooms`, in the order walked. The last is where the player stands. */
  route: number[];
}

export interface ChartRoom {
  x: number;
  y: number;
  /** Absent for a room that was only glimpsed through a door. */
  name?: string;
  /** What is still there. */
  mark?: 'foe' | 'character' | 'treasure' | 'master';
}

export type Question =
  /** A `name` is text that the player can also fill in with one click. */
  | { kind: 'text' | 'name'; prompt: string; maxLength: number }
  /** Whole numbers, bounds included. */
  | { kind: 'number'; prompt: string; min: number; max: number };

export interface Ending {
  /** Stable across edits of the story, so that endings can be counted. */
  id: string;
  name: string;
  /** Absent where the game does not say, which counts as `neither`. */
  outcome?: Outcome;
}

export type Outcome = 'win' | 'death' | 'neither';

/** What can be said of a game without playing it. */
export interface GameInfo {
  title: string;
  description: string;
  endings: Ending[];
}
