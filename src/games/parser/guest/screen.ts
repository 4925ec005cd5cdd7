// ifvms draws through Glk. This is the little of Glk that it needs: a text window, a grid above it, and one file.
import type { Io } from 'ifvms';
import { FLOOD, MOST_CHARACTERS, type Run, type Wants } from './protocol.js';

// Many games lay out their status line for 80 columns, whatever they are told.
const [WIDTH, HEIGHT] = [80, 24];
const UPPER_ROCK = 203;
export const UPPER_WINDOW = 'upper';

export interface Screen {
  runs: Run[];
  length: number;
  upper: string[];
  cursor: [x: number, y: number];
  wants: Wants;
  maxLength: number;
  file?: Uint8Array | undefined;
}

interface Box {
  value: number;
}

export function blankScreen(): Screen {
  return { runs: [], length: 0, upper: [], cursor: [0, 0], wants: 'nothing', maxLength: 1 };
}

/** `now` gives the screen and the text style of the turn that is being played. */
export function createGlk(now: () => { screen: Screen; io: Io }): object {
  const change = (changes: Partial<Screen>): unknown => Object.assign(now().screen, changes);
  const resize = (height: number): unknown =>
    change({ upper: Array.from({ length: Math.min(height, 255) }, (_, y) => now().screen.upper[y] ?? '') });
  // Colours and the like.
  const ignored = ['select', 'exit', 'set_style', 'set_window', 'stylehint_set', 'stylehint_clear', 'gestalt'];
  const passing = ['window_get_stream', 'window_get_parent', 'stream_open_file', 'stream_close', 'fileref_destroy'];

  return {
    ...Object.fromEntries(ignored.map((name) => [`glk_${name}`, () => 0])),
    ...Object.fromEntries(passing.map((name) => [`glk_${name}`, (thing: unknown) => thing])),
    RefStruct: Object,
    RefBox: class implements Box {
      value = 0;
      get_value(): number {
        return this.value;
      }
    },
    update() {},
    fatal_error(error: unknown): never {
      throw error;
    },

    glk_window_open(_parent: unknown, _method: number, height: number, _type: number, rock: number): unknown {
      if (rock !== UPPER_ROCK) return rock || 'spare';
      resize(height);
      return UPPER_WINDOW;
    },
    glk_window_set_arrangement: (_: unknown, _method: number, height: number) => resize(height),
    glk_window_close: (window: unknown) => window === UPPER_WINDOW && resize(0),
    // Clearing the text window would only take away what the player has yet to read.
    glk_window_clear: (window: unknown) =>
      window === UPPER_WINDOW && change({ upper: now().screen.upper.map(() => '') }),
    glk_window_move_cursor: (_: unknown, x: number, y: number) => change({ cursor: [x, y] }),
    glk_window_get_size(window: unknown, width: Box, height: Box | 0): void {
      width.value = WIDTH;
      if (height) height.value = window === UPPER_WINDOW ? 0 : HEIGHT;
    },

    glk_put_jstring(text: string): void {
      const { screen, io } = now();
      if (io.currentwin) putInGrid(screen, text);
      else putInText(screen, text, io);
    },
    glk_put_jstring_stream: (_: unknown, text: string) => putInGrid(now().screen, text),

    glk_request_line_event_uni: (_: unknown, buffer: number[]) => change({ wants: 'line', maxLength: buffer.length }),
    glk_request_char_event_uni: () => change({ wants: 'key' }),
    glk_fileref_create_by_prompt: (_usage: number, mode: number) => change({ wants: mode === 1 ? 'save' : 'restore' }),
    glk_put_buffer_stream: (_: unknown, file: Uint8Array) => change({ file }),
    glk_get_buffer_stream: ({ bytes }: { bytes: Uint8Array }, buffer: Uint8Array) => buffer.set(bytes),
  };
}

function putInText(screen: Screen, text: string, { bold, italic, mono }: Io): void {
  if ((screen.length += text.length) > MOST_CHARACTERS) throw new Error(FLOOD);
  const [isBold, isItalic, isFixed] = [bold > 0, italic > 0, mono > 0];
  const last = screen.runs.at(-1);
  if (last?.isBold === isBold && last.isItalic === isItalic && last.isFixed === isFixed) last.text += text;
  else screen.runs.push({ text, isBold, isItalic, isFixed });
}

function putInGrid(screen: Screen, text: string): void {
  for (const character of text) {
    const [x, y] = screen.cursor;
    const line = screen.upper[y];
    if (line !== undefined && character !== '\n')
      screen.upper[y] = line.slice(0, x).padEnd(x) + character + line.slice(x + 1);
    screen.cursor = character === '\n' || x + 1 >= WIDTH ? [0, y + 1] : [x + 1, y];
  }
}
