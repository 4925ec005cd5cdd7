import type { Session } from '../../storage/sessions.js';
import { customId, parseCustomId } from '../custom-id.js';

/** The custom id of a card's component, which names the session and the turn that it shows. */
export function controlId(
  route: string,
  { id, turn }: Pick<Session, 'id' | 'turn'>,
  ...args: (string | number)[]
): string {
  return customId(route, id, turn, ...args);
}

export function readControlId(id: string): { route: string; sessionId: string; turn: number; arg: string } {
  const { route, args } = parseCustomId(id);
  const [sessionId = '', turn = '', ...rest] = args;
  return { route, sessionId, turn: Number.parseInt(turn), arg: rest.join(':') };
}

/** Other messages have buttons too, whose ids name no session. */
export function isOfCard({ sessionId, turn }: { sessionId: string; turn: number }): boolean {
  return /^[\w-]{16}$/.test(sessionId) && Number.isInteger(turn);
}

/** The route of the button under "Did you mean…?". */
export const MEANT_ROUTE = 'meant';
