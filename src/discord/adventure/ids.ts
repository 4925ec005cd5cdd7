import type { Session } from '../../storage/sessions.js';
import { customId } from '../custom-id.js';

/** The routes of a card's components. Each id goes on with the session and the turn that it was drawn for. */
export type CardRoute =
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
  | 'again';

export const MAX_SEED_LENGTH = 32;

export function cardId(route: CardRoute, { id, turn }: Session, ...args: (string | number)[]): string {
  return customId(route, id, turn, ...args);
}

export interface OpenRequest {
  storyId: string;
  seed?: string | undefined;
  isPrivate?: boolean | undefined;
}

/** A story's id is a file name, so it holds no slash. */
export function openId({ storyId, seed = '', isPrivate }: OpenRequest): string {
  return customId('open', isPrivate === undefined ? '' : Number(isPrivate), `${storyId}/${seed}`);
}

export function readOpenId([privacy, ...rest]: string[]): OpenRequest {
  const [storyId = '', ...seed] = rest.join(':').split('/');
  return { storyId, seed: seed.join('/') || undefined, isPrivate: privacy ? privacy === '1' : undefined };
}
