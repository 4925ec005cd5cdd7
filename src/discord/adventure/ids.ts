import { modeOf, MODES } from '../../sessions/modes/index.js';
import type { Wishes } from '../../sessions/new-session.js';
import type { Session } from '../../storage/sessions.js';
import { customId, parseCustomId } from '../custom-id.js';

export const MAX_SEED_LENGTH = 32;

/** What a card's components ask for. `route` is in presses.ts, or else the name of an action. */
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

/** A story's id is a file name, so it holds no slash. */
export function openId({ storyId, mode, seed = '', isPrivate }: Wishes): string {
  return customId('open', isPrivate === undefined ? mode : Number(isPrivate), `${storyId}/${seed}`);
}

export function readOpenId([audience = '', ...rest]: string[]): Wishes {
  const [storyId = '', ...seed] = rest.join(':').split('/');
  const mode = Object.hasOwn(MODES, audience) ? (modeOf({ mode: audience }).sequel ?? audience) : 'solo';
  const isPrivate = /^[01]$/.test(audience) ? audience === '1' : undefined;
  return { storyId, mode, seed: seed.join('/') || undefined, isPrivate };
}
