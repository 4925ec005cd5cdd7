/** A party's card changes in place, under the hands of members who are still typing about the scene before. */

import type { Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Session } from '../../storage/sessions.js';
import type { Press } from '../command.js';
import { readControlId } from './ids.js';

const READING_MS = 1500;

// By card, or by session where the scene came on a new card. A channel's presses and messages reach the same process.
const changes = new LRUCache<string, { turn: number; by: string; at: number }>({ max: 10_000 });

/** The cards that show Restart's question, which is not saved. Under any other, a plain "yes" is chat. */
export const askingToRestart = new LRUCache<string, true>({ max: 10_000 });

export function noteSceneChange({ customId, message, user }: Press, { party, turn, updatedAt }: Session): void {
  if (!party || party.members.length < 2 || readControlId(customId).turn === turn) return;
  // Late presses redraw the card too, but the first is the one that changed it.
  if (changes.get(message.id)?.turn !== turn) changes.set(message.id, { turn, by: user.id, at: updatedAt });
}

/** A plain message names no card, so one that is typed about the old scene can land under the new card. */
export function noteNewCard({ author }: Message, { id, party, turn, updatedAt }: Session): void {
  if (party) changes.set(id, { turn, by: author.id, at: updatedAt });
}

/** Whether someone else brought the card or session to this turn too recently for the reply's author to have read it. */
export function isUnread({ author }: Message, id: string, turn: number, now: number): boolean {
  const change = changes.get(id);
  return change?.turn === turn && change.by !== author.id && now - change.at < READING_MS;
}
