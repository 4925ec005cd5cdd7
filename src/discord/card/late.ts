// A shared card changes in place while other members are still typing about the scene before.
import { Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Session } from '../../storage/sessions.js';
import type { Press } from '../components.js';
import { readControlId } from './ids.js';

const READING_MS = 1500;

// By card, or by session where the scene came on a new card. A channel's presses and messages reach the same process.
const changes = new LRUCache<string, { turn: number; by: string; at: number }>({ max: 10_000 });

/** The cards that show Restart's question, which is not saved. Under any other, a plain "yes" is chat. */
export const askingToRestart = new LRUCache<string, true>({ max: 10_000 });

/** Notes who brought a shared game to its turn. A game with no owner is a race, where nobody waits for readers. */
export function noteNewScene(from: Press | Message, { id, ownerId, turn, updatedAt: at }: Session): void {
  if (!ownerId) return;
  // A plain message names no card, so one that is typed about the old scene can land under the new card.
  if (from instanceof Message) changes.set(id, { turn, by: from.author.id, at });
  // Late presses redraw the card too, but the first is the one that changed it.
  else if (readControlId(from.customId).turn !== turn && changes.get(from.message.id)?.turn !== turn)
    changes.set(from.message.id, { turn, by: from.user.id, at });
}

/** Whether someone else brought the card or session to this turn too recently for the reply's author to have read it. */
export function isUnread({ author }: Message, id: string, turn: number, now: number): boolean {
  const change = changes.get(id);
  return change?.turn === turn && change.by !== author.id && now - change.at < READING_MS;
}
