// A parser game's turn: what is typed goes to the machine, and its saves go to slots.
import { hashSeed } from '../../engine/dice.js';
import type { Game, Input } from '../../engine/game.js';
import { sameAnswer } from '../../engine/typing/answer.js';
import { sayIn, type Say } from '../../locales/index.js';
import { toPlain } from '../../text/shield.js';
import type { Run, Turn } from './guest/protocol.js';
import type { Machine } from './machine.js';
import { linesOf, plain, toMarkdown } from './markdown.js';
import { CANCEL, TYPES } from './moves.js';
import { MOST_SLOTS, withEntry, type ParserState } from './state.js';
import { view } from './view.js';

/** Glk's codes for the keys that are typed by name. */
const KEYS = new Map([
  ['space', 32],
  ['left', 0xfffffffe],
  ['right', 0xfffffffd],
  ['up', 0xfffffffc],
  ['down', 0xfffffffb],
  ['enter', 0xfffffffa],
  ['return', 0xfffffffa],
  ['esc', 0xfffffff8],
  ['escape', 0xfffffff8],
]);

const CONTINUE = /^(?:space|enter|return)?$/i;
const QUIT = /(?:^|[.,]|\bthen )\s*q(?:uit)?\b/i;

export function parserGame(machine: Machine): Game<ParserState> {
  return {
    start: (seed) => ({
      ...after({ slots: [], transcript: [] }, undefined, [machine({ dice: hashSeed(seed) })]),
      isOpening: true,
    }),
    step: (state, input, say = sayIn()) => step(machine, state, input, say),
    view: (state, say = sayIn()) => view(state, say),
  };
}

function step(machine: Machine, state: ParserState, input: Input, say: Say): ParserState {
  const { snapshot } = state;
  const command = input.kind === 'answer' ? String(input.value) : input.id.slice(TYPES.length);
  const refuse = (notice: ParserState['notice']): ParserState => ({
    ...state,
    notice,
    transcript: withEntry(state.transcript, { command: toPlain(command), text: '' }),
  });
  const { wants } = snapshot;
  const slot = state.slots.find(({ name }) => sameAnswer(name, command));
  const saysCancel = [say, sayIn()].some((each) => sameAnswer(each('parser-cancel'), command));
  const isCancel =
    input.kind === 'move' ? input.id === CANCEL : !slot && saysCancel && wants !== 'line' && wants !== 'key';
  const isMember = input.isHost === false;
  if (wants === 'nothing' && isCancel)
    return isMember ? refuse('host-only') : { ...state, notice: undefined, isClosed: true };
  if ((wants === 'restore' || wants === 'nothing') && !isCancel && (isMember || !slot))
    return refuse(isMember ? 'host-only' : 'no-such-slot');
  if (wants === 'save' && !isCancel && !slot && state.slots.length >= MOST_SLOTS) return refuse('slots-full');

  const line = toPlain(command)
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟«»]/g, '"');
  const key = KEYS.get(line.toLowerCase()) ?? line.charCodeAt(0);
  const entry = isCancel ? undefined : { line, key, save: '', restore: slot?.quetzal, nothing: slot?.quetzal }[wants];
  const turn = machine({ snapshot, entry });
  // Judged by what the game does, as every game has its own words for these.
  if (isMember && (turn.hasRestarted || turn.snapshot.wants === 'restore' || isQuitting(state, line, turn)))
    return refuse('host-only');

  const lastCommands = state.transcript.slice(-2).flatMap((move) => move.command ?? []);
  const slots = turn.saved
    ? [...state.slots.filter((other) => other !== slot), { name: command, quetzal: turn.saved, lastCommands }]
    : state.slots;
  const echo = wants === 'key' || isCancel ? undefined : command;
  if (turn.snapshot.wants !== 'restore' || slots.length > 0) return after({ ...state, slots }, echo, [turn]);
  return { ...after(state, echo, [turn, machine({ snapshot: turn.snapshot })]), notice: 'no-slots' };
}

/**
 * Whether the game has stopped because it was told to, rather than at the end of its story. A story's end is told
 * before the game stops, or before a last Continue. A game may say goodbye too, so the usual words count as well.
 */
function isQuitting({ command = '' }: ParserState, line: string, { snapshot, runs }: Turn): boolean {
  if (snapshot.wants !== 'nothing') return false;
  const isSilent = runs.every(({ text }) => !text.trim());
  return (isSilent && !CONTINUE.test(line)) || QUIT.test(line) || QUIT.test(toPlain(command));
}

function after(
  { slots, transcript }: Pick<ParserState, 'slots' | 'transcript'>,
  command: string | undefined,
  [first, last = first]: [Turn, Turn?],
): ParserState {
  const lines = linesOf(first === last ? first.runs : [...first.runs, ...last.runs]);
  const entry = { command: command && toPlain(command), text: lines.map(plain).join('\n') };
  const { snapshot, status } = last;
  // The card's heading names the room already.
  const isRoom = (line: Run[]): boolean => plain(line) === status?.room;
  const shown = lines
    .filter((line, at) => at > 0 || lines.length === 1 || !isRoom(line))
    .map((line) => (isRoom(line) ? line.map((run) => ({ ...run, isBold: true })) : line));
  return { snapshot, status, command, text: toMarkdown(shown), slots, transcript: withEntry(transcript, entry) };
}
