// A line of buttons is as tall as two and a half lines of text, so a move that cannot be made often has none.
import type { Move } from '../../../engine/game.js';

/** A menu leaves out a disabled move, so it shows nowhere. Whoever types it is still told that it is not available. */
export function withoutButton({ row: _row, ...move }: Move): Move {
  return { ...move, disabled: true, menu: '…' };
}

/** Buttons come first. A menu is named by its first move, so those that show nowhere come last. */
export function inCardOrder(moves: Move[]): Move[] {
  const rank = ({ menu, disabled }: Move): number => (menu ? (disabled ? 2 : 1) : 0);
  return moves.toSorted((a, b) => rank(a) - rank(b));
}
