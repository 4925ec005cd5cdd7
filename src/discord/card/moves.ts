import { ButtonStyle, type APISelectMenuOption } from 'discord.js';
import type { Move, Scene } from '../../engine/game.js';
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
import type { Card } from '../contracts.js';
import { controlId } from './ids.js';

const STYLES = { hostile: ButtonStyle.Danger, helpful: ButtonStyle.Success } as const;
const MOST_BUTTONS = 12;
// A phone cuts longer labels short.
const LONGEST_BUTTON = 38;
const LONGEST_OPTION = 60;

/** Those that ask for no menu. They come first, so each has the same index here as in its scene. */
export function plainMoves({ moves }: Scene): Move[] {
  return moves.filter(({ menu }) => menu === undefined);
}

export function countMovePages(scene: Scene, mostRows: number): number {
  const { moves, rows } = shareRows(scene, mostRows);
  return fitsButtons(scene, moves, rows) ? 1 : Math.ceil(moves.length / movesPerPage(scene, rows));
}

/** The moves in full, when their labels alone would not tell them apart. Otherwise empty. */
export function listMoves(moves: Move[]): string {
  return needsList(moves) ? moves.map((move, index) => `**${index + 1}.** ${literal(move.label)}`).join('\n') : '';
}

/** Buttons, or numbered menus when the moves are many, and then the scene's own menu. At most `mostRows` rows. */
export function moveRows(card: Card, page: number, mostRows: number): Row[] {
  const { moves, rows } = shareRows(card.scene, mostRows);
  const asking = questionButtons(card);
  const above = fitsButtons(card.scene, moves, rows)
    ? layOutButtons(card, asking, rows)
    : [...buttonRows(asking), ...numberedMenus(card, page, mostRows)];
  return [...above, ...ownMenu(card, moves.length)];
}

/** The moves above the scene's own menu, and the rows left for them. That is all of both if no row can be spared. */
function shareRows(scene: Scene, mostRows: number): { moves: Move[]; rows: number } {
  const [moves, rows] = [plainMoves(scene), mostRows - 1];
  const canSpare = fitsButtons(scene, moves, rows) || movesPerPage(scene, rows) > 0;
  return moves.length < scene.moves.length && canSpare ? { moves, rows } : { moves: scene.moves, rows: mostRows };
}

function fitsButtons({ question }: Scene, moves: Move[], rows: number): boolean {
  const asking = question ? { command: 0, name: 2, text: 1, number: 1 }[question.kind] : 0;
  const isPlain = moves.every(({ menu }) => menu === undefined);
  return isPlain && moves.length <= Math.min(MOST_BUTTONS, rows * BUTTONS_PER_ROW - asking);
}

function layOutButtons(card: Card, asking: Button[], mostRows: number): Row[] {
  const moves = plainMoves(card.scene);
  const buttons = moveButtons(card);
  const rows = [...new Set(moves.map(({ row }) => row))].map((row) =>
    buttons.filter((_, at) => moves[at]?.row === row),
  );
  const [first = [], ...others] = rows;
  const laidOut = [[...asking, ...first], ...others].flatMap((row) => buttonRows(row));
  return laidOut.length <= mostRows ? laidOut : buttonRows([...asking, ...buttons]);
}

export function moveButtons(card: Card): Button[] {
  const moves = plainMoves(card.scene);
  const isNumbered = showsNumbers(moves);
  return moves.map((move, index) => {
    const text =
      label(isNumbered ? `${index + 1}. ${move.label}` : move.label, LONGEST_BUTTON + 4) + shortcutNote(move);
    const style = move.tone ? STYLES[move.tone] : ButtonStyle.Primary;
    return { ...button(controlId('move', card.session, index), text, style), ...(move.disabled && { disabled: true }) };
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

function questionButtons(card: Card): Button[] {
  const { question } = card.scene;
  if (!question || question.kind === 'command') return [];
  const { say, surface } = card;
  const answer = button(controlId('ask', card.session), say('card-answer'), ButtonStyle.Primary);
  if (question.kind !== 'name') return [answer];
  const useName = card.isShared ? say('card-use-my-name') : say('card-use-name', { name: isolate(surface.playerName) });
  return [answer, button(controlId('myname', card.session), label(useName, LONGEST_BUTTON), ButtonStyle.Success)];
}

/** A question's buttons take a row from the menus. */
function movesPerPage({ question }: Scene, rows: number): number {
  return (question ? rows - 1 : rows) * OPTIONS_PER_MENU;
}

function numberedMenus(card: Card, page: number, mostRows: number): Row[] {
  const { moves, rows } = shareRows(card.scene, mostRows);
  const perPage = movesPerPage(card.scene, rows);
  const first = Math.min(page, countMovePages(card.scene, mostRows) - 1) * perPage;
  return chunk(moves.slice(first, first + perPage), OPTIONS_PER_MENU).flatMap((group, index) => {
    const from = first + index * OPTIONS_PER_MENU;
    const placeholder = card.say('card-choose', { from: from + 1, to: from + group.length });
    return menuOf(card, placeholder, group, from);
  });
}

function ownMenu(card: Card, first: number): Row[] {
  const moves = card.scene.moves.slice(first);
  return menuOf(card, moves[0]?.menu ?? '', moves, first);
}

/** An option cannot be switched off, so a move that is not available is left out. */
function menuOf(card: Card, placeholder: string, moves: Move[], first: number): Row[] {
  const options = moves.flatMap((move, offset) => (move.disabled ? [] : optionFor(move, first + offset)));
  return options.length > 0 ? [menuRow(controlId('menu', card.session, first), label(placeholder, 150), options)] : [];
}

function optionFor({ label: text, menu, detail }: Move, index: number): APISelectMenuOption {
  return {
    label: label(menu === undefined ? `${index + 1}. ${text}` : text, 100),
    value: String(index),
    ...(detail && { description: label(detail, 100) }),
  };
}

function needsList(moves: Move[]): boolean {
  const longest = moves.length > MOST_BUTTONS ? LONGEST_OPTION : LONGEST_BUTTON;
  const labels = moves.map((move) => toPlain(move.label));
  return labels.some((text) => text.length > longest) || new Set(labels).size < labels.length;
}
