import { shield } from '../../text/shield.js';
import type { Snapshot, Status } from './guest/protocol.js';

export const MOST_SLOTS = 5;
export const LONGEST_SLOT_NAME = 24;
// Fewer bytes could be in a game's memory by chance.
const SHORTEST_COPY = 4;
const TRANSCRIPT = { moves: 200, characters: 200_000 };

export interface ParserState {
  snapshot: Snapshot;
  /** The last command, shielded, and the markdown of what the game has said since. */
  command?: string | undefined;
  text: string;
  status?: Status | undefined;
  /** What Parlor has to say about the last input. */
  notice?: 'host-only' | 'slots-full' | 'no-such-slot' | 'no-slots' | undefined;
  isOpening?: boolean;
  /** The player has ended a game that quit with saves left. */
  isClosed?: boolean;
  /** These two are left out of the copies that Undo keeps. */
  slots: Slot[];
  transcript: Entry[];
}

/** A position that the game itself saved. */
export interface Slot {
  /** Shielded. */
  name: string;
  quetzal: string;
  /** In plain text. The game's memory may hold them, for its `again` and `oops`. */
  lastCommands?: string[];
}

/** One move, in plain text. */
export interface Entry {
  command?: string | undefined;
  text: string;
}

export function withEntry(transcript: Entry[], entry: Entry): Entry[] {
  const entries = [...transcript, entry].slice(-TRANSCRIPT.moves);
  let room = TRANSCRIPT.characters;
  return entries.slice(entries.findLastIndex(({ text }) => (room -= text.length) < 0) + 1);
}

export function printTranscript(transcript: Entry[]): string {
  const moves = transcript.map(({ command, text }) => (command === undefined ? text : `> ${command}\n${text}`));
  return `${moves.map((move) => move.trimEnd()).join('\n\n')}\n`;
}

/** Slots outlive Undo and Restart. A transcript loses the undone move, and begins again with a new game. */
export function carryOver(state: Partial<ParserState>, from?: ParserState): Partial<ParserState> {
  return { ...state, slots: from?.slots, transcript: from && (state.transcript ?? from.transcript.slice(0, -1)) };
}

/** The game's answer goes with a command that is replaced, since it may quote it. A save is renamed by its number. */
export function replaceText(state: ParserState, replace: (text: string) => string): ParserState {
  const clean = <Move extends Entry>(move: Move): Move => {
    const command = move.command && replace(move.command);
    return command === move.command ? move : { ...move, command, text: '' };
  };
  const commands = [
    ...state.transcript.flatMap(({ command }) => command ?? []),
    ...state.slots.flatMap(({ lastCommands = [] }) => lastCommands),
  ];
  const replaced = commands.filter((command) => replace(command) !== command);
  const slots = state.slots.map(({ name, quetzal, lastCommands }, at) => ({
    name: replace(name) === name ? name : shield(`#${at + 1}`),
    quetzal: blankOut(quetzal, replaced),
    lastCommands: lastCommands?.map(replace),
  }));
  const snapshot = { ...state.snapshot, quetzal: blankOut(state.snapshot.quetzal, replaced) };
  return { ...clean(state), snapshot, slots, transcript: state.transcript.map(clean) };
}

/**
 * Puts spaces over a game's own copies of commands, and of their words, since a copy may be cut or edited. Quetzal
 * stores how memory differs from the game's file, where a buffer is empty, so a copy stands there as it was typed.
 */
function blankOut(quetzal: string, commands: string[]): string {
  const copies = commands
    .flatMap((command) => [command, ...command.split(/[^!-~]/)])
    .filter((copy) => copy.length >= SHORTEST_COPY)
    .sort((a, b) => b.length - a.length);
  if (copies.length === 0) return quetzal;
  const file = Buffer.from(quetzal, 'hex').toString('latin1');
  // The header before the memory holds the game's serial number, which someone may have typed.
  const [header, memory] = [file.slice(0, file.indexOf('CMem')), file.slice(file.indexOf('CMem'))];
  const blanked = copies.reduce(
    (text, copy) => text.replaceAll(copy.toLowerCase(), (it) => ' '.repeat(it.length)),
    memory,
  );
  return Buffer.from(header + blanked, 'latin1').toString('hex');
}
