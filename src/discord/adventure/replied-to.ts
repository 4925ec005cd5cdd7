import { ComponentType, RESTJSONErrorCodes, Routes, type APIMessage, type Message } from 'discord.js';
import { modeOf } from '../../sessions/modes/index.js';
import { findCard, findCardBefore, type CardRecord } from '../../storage/cards.js';
import type { Bot } from '../command.js';
import { rawOf } from '../raw-messages.js';
import { isDiscordError } from '../respond.js';
import { readControlId } from './ids.js';
import { isUnread } from './late.js';
import { allRecorded } from './live-card.js';

/** The session that a message is for, and the turn that its author saw. */
export interface RepliedTo extends Pick<CardRecord, 'sessionId' | 'turn'> {
  /** Present if the card was asking whether to start over. */
  restart?: { seed: string };
}

/** A card that typing cannot play. */
export interface Unplayable {
  why: 'ended' | 'private';
  messageId: string;
  sessionId: string;
}

// What a retired card and a card that has changed since both show.
const NO_TURN = -1;

export async function findRepliedTo(bot: Bot, message: Message, messageId: string): Promise<RepliedTo | undefined> {
  const record =
    (await findCard(bot.db, messageId)) ?? (await allRecorded(message).then(() => findCard(bot.db, messageId)));
  if (record?.role === 'hint') return record;
  // Discord sends a reply with the card as it then stood, whatever has been saved or redrawn since.
  const quoted = rawOf(message)?.referenced_message;
  if (quoted?.embeds.length) {
    const shown = record ? readCard(record, quoted) : readButtons(quoted);
    return shown && isUnread(message, messageId, shown.turn, bot.now()) ? { ...shown, turn: shown.turn - 1 } : shown;
  }
  // Of a deleted card, only the turn that it was posted on is known.
  return record && ((await fetchCard(message, record)) ?? record);
}

/** A plain message in a DM or a game's thread is a reply to its author's last card above it. */
export async function findCardAbove(bot: Bot, message: Message): Promise<RepliedTo | Unplayable | undefined> {
  const now = bot.now();
  await allRecorded(message);
  const record = await findCardBefore(bot.db, message.author.id, message.channelId, message.id);
  if (record?.isFinished) return { why: 'ended', messageId: record.messageId, sessionId: record.sessionId };
  if (record?.isPrivate) return { why: 'private', messageId: record.messageId, sessionId: record.sessionId };
  if (!record || !modeOf(record).hasMembers || !message.inGuild()) return record && fetchCard(message, record);

  // Every vote edits a party's card, so an edit is no sign that the scene has changed.
  const shown = await fetchCard(message, record, { ignoreEdits: true });
  const isLate = shown && [record.messageId, record.sessionId].some((key) => isUnread(message, key, shown.turn, now));
  return isLate ? { ...shown, turn: NO_TURN } : shown;
}

/** Undefined if the card was deleted. Both times are Discord's, so the bot's clock plays no part. */
async function fetchCard(
  message: Message,
  record: CardRecord,
  { ignoreEdits = false } = {},
): Promise<RepliedTo | undefined> {
  try {
    const card = (await message.client.rest.get(
      Routes.channelMessage(message.channelId, record.messageId),
    )) as APIMessage;
    const hasChanged = Date.parse(card.edited_timestamp ?? card.timestamp) > message.createdTimestamp;
    return hasChanged && !ignoreEdits ? { ...record, turn: NO_TURN } : readCard(record, card);
  } catch (error) {
    if (!isDiscordError(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
    return undefined;
  }
}

function readCard({ sessionId }: CardRecord, card: APIMessage): RepliedTo {
  return readButtons(card) ?? { sessionId, turn: NO_TURN };
}

function readButtons({ components = [] }: APIMessage): RepliedTo | undefined {
  const ids = components
    .flatMap((row) => (row.type === ComponentType.ActionRow ? row.components : []))
    .flatMap((control) => ('custom_id' in control && !control.disabled ? readControlId(control.custom_id) : []));
  const discard = ids.find(({ route }) => route === 'discard');
  return discard ? { ...discard, restart: { seed: discard.arg } } : ids[0];
}
