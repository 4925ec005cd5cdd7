import { setTimeout as sleep } from 'node:timers/promises';
import { saveCards, type CardRecord } from '../../storage/cards.js';
import type { Session } from '../../storage/sessions.js';
import type { Bot } from '../command.js';

// Redraws are noted in batches, which halves the commits. A note lost to a crash only makes a card look older.
const BATCH_MS = 25;
const batches = new WeakMap<Bot, { records: CardRecord[]; saved: Promise<void> }>();

// A quick reply can arrive before its card is noted. These wait under the card's id, or its channel's while it has none.
const unrecorded = new Map<string, Set<Promise<unknown>>>();

/** Notes which turn a new message shows, once Discord has accepted it. */
export function recordNewCard(
  bot: Bot,
  { id, turn }: Session,
  channelId: string,
  posted: Promise<string>,
): Promise<void> {
  const recording = posted.then((messageId) => save(bot, [{ messageId, sessionId: id, turn }]));
  track(channelId, recording);
  return recording;
}

/** The same for an edit: a refused one leaves the old turn showing. */
export async function recordRedraw(
  bot: Bot,
  { id, turn }: Session,
  messageId: string,
  edited: Promise<unknown>,
): Promise<void> {
  track(
    messageId,
    edited.then(() => saveSoon(bot, { messageId, sessionId: id, turn })),
  );
  await edited;
}

/** Waits for the notes under way for one card or channel, or else for all. */
export async function cardsRecorded(key?: string): Promise<void> {
  const sets = key === undefined ? [...unrecorded.values()] : [unrecorded.get(key) ?? new Set<Promise<unknown>>()];
  await Promise.allSettled(sets.flatMap((pending) => [...pending]));
}

function track(key: string, recording: Promise<unknown>): void {
  const pending = unrecorded.get(key) ?? new Set();
  unrecorded.set(key, pending.add(recording));
  const forget = (): void => {
    pending.delete(recording);
    if (pending.size === 0) unrecorded.delete(key);
  };
  recording.then(forget, forget);
}

function saveSoon(bot: Bot, record: CardRecord): Promise<void> {
  let batch = batches.get(bot);
  if (!batch) {
    const records: CardRecord[] = [];
    const saved = sleep(BATCH_MS).then(() => {
      batches.delete(bot);
      return save(bot, records);
    });
    batches.set(bot, (batch = { records, saved }));
  }
  batch.records.push(record);
  return batch.saved;
}

// The player has the card, and its buttons work: a failure here is no reason to apologise.
function save(bot: Bot, records: CardRecord[]): Promise<void> {
  return saveCards(bot.db, records).catch((err: unknown) => bot.log.warn({ err }, 'could not record cards'));
}
