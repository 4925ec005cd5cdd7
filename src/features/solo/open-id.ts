import { customId } from '../../discord/custom-id.js';
import type { StartOptions } from '../../sessions/contracts.js';

export const MAX_SEED_LENGTH = 32;

/** The custom id of a button that opens a story. A story's id is a file name, so it holds no slash. */
export function openId({ storyId, mode, seed = '', isPrivate }: StartOptions): string {
  return customId('open', isPrivate === undefined ? mode : Number(isPrivate), `${storyId}/${seed}`);
}

export function readOpenId([audience = '', ...rest]: string[]): StartOptions {
  const [storyId = '', ...seed] = rest.join(':').split('/');
  const isPrivate = /^[01]$/.test(audience) ? audience === '1' : undefined;
  return { storyId, mode: audience === 'party' ? audience : 'solo', seed: seed.join('/') || undefined, isPrivate };
}
