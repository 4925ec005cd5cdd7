import { ButtonStyle } from 'discord.js';
import type { Move, Scene } from '../../adventure/game.js';
import type { Session } from '../../storage/sessions.js';
import { literal, toPlain } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import {
  button,
  buttonRows,
  BUTTONS_PER_ROW,
  chunk,
  label,
  menuRow,
  OPTIONS_PER_MENU,
  type Button,
  type Row,
} from '../components.js';
import { controlId } from './ids.js';

const STYLES = { hostile: ButtonStyle.Danger, helpful: ButtonStyle.Success } as const;
const MOST_BUTTONS = 12;
// A phone cuts longer labels short.
const LONGEST_BUTTON = 38;
const LONGEST_OPTION = 60;

export function countMovePages(scene: Scene, rows: number): number {
  return Math.ceil(scene.moves.length / movesPerPage(scene, rows));
}

/** The moves in full, when their labels alone would not tell them apart. Otherwise empty. */
export function listMoves(moves: Move[]): string {
  return needsList(moves) ? moves.map((move, index) => `**${index + 1}.** ${literal(move.label)}`).join('\n') : '';
}

/** Buttons, or select menus when the moves are many. At most `mostRows` rows. */
export function moveRows(session: Session, playerName: string, page: number, mostRows: number): Row[] {
  const { moves } = session.scene;
  const asking = questionButtons(session, playerName);
  if (moves.length > Math.min(MOST_BUTTONS, mostRows * BUTTONS_PER_ROW - asking.length)) {
    return [...buttonRows(asking), ...menus(session, page, mostRows)];
  }

  const buttons = moveButtons(session);
  const rows = [...new Set(moves.map(({ row }) => row))].map((row) =>
    buttons.filter((_, at) => moves[at]?.row === row),
  );
  const [first = [], ...others] = rows;
  const laidOut = [[...asking, ...first], ...others].flatMap((row) => buttonRows(row));
  return laidOut.length <= mostRows ? laidOut : buttonRows([...asking, ...buttons]);
}

export function moveButtons(session: Session): Button[] {
  const { moves } = session.scene;
  const isNumbered = showsNumbers(moves);
  return moves.map((move, index) => {
    const text =
      label(isNumbered ? `${index + 1}. ${move.label}` : move.label, LONGEST_BUTTON + 4) + shortcutNote(move);
    const style = move.tone ? STYLES[move.tone] : ButtonStyle.Primary;
    return { ...button(controlId('move', session, index), text, style), ...(move.disabled && { disabled: true }) };
  });
}

/** A few moves, or ones that keep their places, read better without. */
export function showsNumbers(moves: Move[]): boolean {
  return needsList(moves) || moves.length > (moves.some(({ row }) => row !== undefined) ? MOST_BUTTONS : 4);
}

/** A shortcut needs spelling out only when it is not the label's first letter. */
function shortcutNote({ label, shortcut }: Move): string {
  return shortcut && !label.toUpperCase().startsWith(shortcut) ? ` (${shortcut})` : '';
}

function questionButtons(session: Session, playerName: string): Button[] {
  const { question } = session.scene;
  if (!question) return [];
  const answer = button(controlId('ask', session), 'Answer…', ButtonStyle.Primary);
  if (question.kind !== 'name') return [answer];
  return [
    answer,
    button(controlId('myname', session), label(`Use ${isolate(playerName)}`, LONGEST_BUTTON), ButtonStyle.Success),
  ];
}

/** A question's buttons take a row from the menus. */
function movesPerPage({ question }: Scene, rows: number): number {
  return (question ? rows - 1 : rows) * OPTIONS_PER_MENU;
}

function menus(session: Session, page: number, rows: number): Row[] {
  const perPage = movesPerPage(session.scene, rows);
  const { moves } = session.scene;
  const first = Math.min(page, countMovePages(session.scene, rows) - 1) * perPage;
  const options = moves.slice(first, first + perPage).map((move, offset) => ({
    label: label(`${first + offset + 1}. ${move.label}`, 100),
    value: String(first + offset),
  }));
  return chunk(options, OPTIONS_PER_MENU).map((group, index) => {
    const from = first + index * OPTIONS_PER_MENU;
    return menuRow(controlId('menu', session, from), `Choose (${from + 1}–${from + group.length})`, group);
  });
}

function needsList(moves: Move[]): boolean {
  const longest = moves.length > MOST_BUTTONS ? LONGEST_OPTION : LONGEST_BUTTON;
  const labels = moves.map((move) => toPlain(move.label));
  return labels.some((text) => text.length > longest) || new Set(labels).size < labels.length;
}
