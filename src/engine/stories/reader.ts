// The contract for a kind whose games come from files: uploads, STORIES_DIR and the terminal's commands.
import type { Problem } from './problem.js';
import type { ChoiceSite, Explored, Progress, Replay } from './report.js';

export const MAX_FILE_BYTES: number = 4 * 2 ** 20;
export const MAX_ZIP_BYTES: number = 10 * 2 ** 20;

/** The `read` functions run in the bot, so they only pick and decode files. An error's message goes to the author. */
export interface StoryReader<Info, Game> {
  /** Matches the ending of each file that this kind takes, or refuses by name. */
  endings: RegExp;
  /** Continues the sentence "Parlor reads …". */
  formats: string;
  /** Tells an author how to give a story a title. */
  titleHint?: string;
  /** In STORIES_DIR, a `source` file hides a folder or an `export` of the same name. A `part` is also unpacked from a zip. */
  project?: { source: RegExp; export: RegExp; part: RegExp };
  /** `beside` is the file's folder. An upload of one file has none. */
  readFile(name: string, bytes: Uint8Array, beside?: Files): Promise<FoundStory>;
  /** Finds the story in a zip or folder called `title`. Gives undefined if it holds none of this kind. */
  readFolder(files: Files, title: string): Promise<FoundStory | undefined>;
  /** Why a story is too large to upload, if it is. Uploads share a budget of memory that a host's own stories do not. */
  checkUploadSize?(sources: Sources): string | undefined;
  /** Called only in a child process. Import heavy or unsafe code here, so that no other process loads it. */
  loadTools(): Promise<StoryTools<Info, Game>>;
  /** Generous estimates of the memory that a loaded edition holds, and of the CPU time that loading it takes. */
  loadCostOf(content: string | Uint8Array): { mb: number; ms: number };
}

/** A folder or a zip. Names have forward slashes, and none leads outside. */
export interface Files {
  list(): Promise<string[]>;
  read(name: string, mostBytes: number): Promise<Uint8Array>;
}

export interface FoundStory {
  sources: Sources;
  /** The folder of its main file, within the `Files`. */
  base: string;
  /** The other files that it asks for, within the `Files`, whether or not they exist. */
  parts: string[];
  warnings: Problem[];
}

/** Everything that compiling needs, since a child process cannot read files. */
export interface Sources {
  file: string;
  content: string | Uint8Array;
  includes: ({ name: string; text: string } | { name: string; error: string })[];
}

/** A kind is given only what it read or compiled itself, so it may take just text or just bytes. */
export interface StoryTools<Info, Game> {
  /** Before a check, it may also warn of style and find the `sites` of choices. */
  compile(sources: Sources, isForCheck: boolean): Compiled<Info>;
  /** `game` is that content, loaded. */
  check(content: string | Uint8Array, options: ExploreOptions, game: Game): Explored;
}

export type Compiled<Info> = { problems: Problem[] } &
  /** `content` becomes the edition's. Any problems are warnings. */
  (
    | { ok: true; content: string | Uint8Array; info: Info; pictures: WantedPicture[]; sites?: ChoiceSite[] }
    | { ok: false }
  );

/** A picture that a story shows. A scene calls it `pictureName(path)`. */
export interface WantedPicture {
  path: string;
  /** The rest of the path is worked out in play. */
  isPrefix?: boolean;
  /** Given if the picture is inside the story's file. Otherwise it is looked for beside the story. */
  bytes?: Uint8Array;
  /** Why it cannot be shown, if the kind knows that already. */
  error?: string;
}

export interface ExploreOptions {
  /** How much of the budget is used, from 0 to 1, given the moves played. By CPU time, or in tests by the moves. */
  spent(moves: number): number;
  houseRules?: boolean;
  sites?: ChoiceSite[];
  onProgress?(progress: Progress): void;
  /** Called before each move is played, in case that move kills the process. */
  beforeMove?: (replay: Replay) => void;
}

/** A file holds no story at all, as opposed to a broken one. The message says what it holds instead. */
export class NoStory extends Error {}

export function explainFileError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT') return 'It does not exist. Check the spelling and capitals of its name.';
  if (code === 'ENOTDIR') return 'A folder was expected where there is a file. Check the path.';
  if (code === 'EACCES' || code === 'EPERM') return 'Parlor may not read it. Check its permissions.';
  return message;
}
