import type { Session } from '../../storage/sessions.js';
import { customId } from '../custom-id.js';

/** The routes of a card's components. Each id goes on with the session and the turn that it was drawn for. */
export type CardRoute = GameRoute | PartyRoute;
export type GameRoute =
  | 'move'
  | 'menu'
  | 'ask'
  | 'answer'
  | 'myname'
  | 'page'
  | 'map'
  | 'undo'
  | 'restart'
  | 'discard'
  | 'again'
  | 'share';
export type PartyRoute = 'join' | 'leave' | 'begin' | 'close' | 'takeover' | 'second';

export const MAX_SEED_LENGTH = 32;

export function controlId(route: CardRoute, { id, turn }: Session, ...args: (string | number)[]): string {
  return customId(route, id, turn, ...args);
}

export interface OpenRequest {
  storyId: string;
  seed?: string | undefined;
  isPrivate?: boolean | undefined;
  isParty?: boolean | undefined;
}

/** A story's id is a file name, so it holds no slash. */
export function openId({ storyId, seed = '', isPrivate, isParty }: OpenRequest): string {
  const audience = isParty ? 'party' : isPrivate === undefined ? '' : Number(isPrivate);
  return customId('open', audience, `${storyId}/${seed}`);
}

export function readOpenId([audience, ...rest]: string[]): OpenRequest {
  const [storyId = '', ...seed] = rest.join(':').split('/');
  const isPrivate = audience ? audience === '1' : undefined;
  return { storyId, seed: seed.join('/') || undefined, isPrivate, isParty: audience === 'party' };
}
