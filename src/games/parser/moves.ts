// The buttons that spare a phone its keyboard. Each stands for some typed text.
import type { Move } from '../../engine/game.js';
import type { Say } from '../../locales/index.js';
import { shield, toPlain } from '../../text/shield.js';
import { LONGEST_SLOT_NAME, MOST_SLOTS, type ParserState } from './state.js';

/** A move's id is this, and then the text that it stands for. */
export const TYPES = 'type:';
export const CANCEL = 'cancel';

/** By what the game's last line asks. */
export function commandMoves({ text }: ParserState, say: Say): Move[] {
  const asked = toPlain(text).trimEnd().split('\n').slice(-2).join(' ');
  const last = toPlain(text).trimEnd().split('\n').at(-1) ?? '';
  // A reply cannot be empty.
  if (/\b(?:press|hit|strike)\b.{0,12}\b(?:return|enter)\b/i.test(last)) return rowsOf({ '': say('parser-continue') });
  if (/RESTART\b.*\bRESTORE\b.*\bQUIT\b.{0,80}[?:]$/.test(asked))
    return rowsOf({ restart: 'RESTART', restore: 'RESTORE', quit: 'QUIT' });
  if (/\b(?:y\/n|yes or no|is affirmative|are you sure)\b[^"]{0,40}$/i.test(last))
    return rowsOf({ yes: say('parser-yes'), no: say('parser-no') });
  return rowsOf(
    { northwest: 'NW', north: 'N', northeast: 'NE', up: say('parser-up') },
    { west: 'W', look: say('parser-look'), east: 'E', down: say('parser-down') },
    { southwest: 'SW', south: 'S', southeast: 'SE', inventory: say('parser-inventory') },
  );
}

export function keyMoves(mayBeMenu: boolean, say: Say): Move[] {
  const menu = { up: '▲', down: '▼', enter: say('parser-select'), q: say('parser-leave-menu') };
  return rowsOf(...(mayBeMenu ? [menu] : []), { space: say('parser-continue') });
}

/** A new save is offered the name of the room. */
export function slotMoves({ slots, snapshot: { wants } }: ParserState, room: string | undefined, say: Say): Move[] {
  const fresh = shield((room ?? `#${slots.length + 1}`).slice(0, LONGEST_SLOT_NAME).trim());
  const hasRoom = wants === 'save' && slots.length < MOST_SLOTS && !slots.some(({ name }) => name === fresh);
  const moves: Move[] = [
    ...(hasRoom
      ? [{ id: TYPES + fresh, label: say('parser-save-as', { name: fresh }), tone: 'helpful' } as const]
      : []),
    ...slots.map(({ name }) => ({
      id: TYPES + name,
      label: wants === 'save' ? say('parser-replace', { name }) : name,
    })),
    wants === 'nothing'
      ? { id: CANCEL, label: say('parser-close'), tone: 'hostile' }
      : { id: CANCEL, label: say('parser-cancel') },
  ];
  return moves.map((move) => ({ ...move, row: Number(move.id === CANCEL) }));
}

/** Each row gives the labels by the text that they stand for. */
function rowsOf(...rows: Record<string, string>[]): Move[] {
  return rows.flatMap((labels, row) =>
    Object.entries(labels).map(([text, label]) => ({ id: TYPES + text, label, row })),
  );
}
