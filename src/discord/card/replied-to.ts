import {
  ComponentType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  Routes,
  type APIMessage,
  type Message,
} from 'discord.js';
import { modeOf } from '../../sessions/modes.js';
import { findCard, findCardBefore, type CardRecord } from '../../storage/cards.js';
import type { Bot } from '../contracts.js';
import { botMay } from '../permissions.js';
import { rawOf } from '../raw-messages.js';
import { isDiscordError } from '../respond.js';
import { isOfCard, MEANT_ROUTE, readControlId } from './ids.js';
import { isUnread } from './late.js';
import { allRecorded } from './live-card.js';

/** The session that a message is for, and the turn that its author saw. */
export interface RepliedTo extends Pick<CardRecord, 'sessionId' | 'turn'> {
  /** Present if the card was asking whether to start over. */
  restart?: { seed: string };
  /** The index of the move, if the message was asking "Did you mean…?". */
  meant?: string;
}

export interface CardAbove extends CardRecord {
  mode: string;
  /** Why typing cannot play it. */
  why: 'ended' | 'private' | undefined;
  /** When the message under it arrived. */
  at: number;
}

// What a retired card and a card that has changed since both show.
const NO_TURN = -1;

export async function findRepliedTo(
  bot: Bot,
  message: Message,
  messageId: string,
  at: number,
): Promise<RepliedTo | undefined> {
  const record =
    (await findCard(bot.db, messageId)) ?? (await allRecorded(message).then(() => findCard(bot.db, messageId)));
  // Discord sends a reply with the card as it then stood, whatever has been saved or redrawn since.
  const quoted = rawOf(message)?.referenced_message;
  if (record?.role === 'hint') return (quoted && readButtons(quoted)) || record;
  if (quoted?.embeds.length) {
    const shown = record ? readCard(record, quoted) : readButtons(quoted);
    return shown && isUnread(message, messageId, shown.turn, at) ? { ...shown, turn: shown.turn - 1 } : shown;
  }
  // Of a deleted card, only the turn that it was posted on is known.
  return record && quoted !== null ? ((await fetchCard(message, record)) ?? record) : record;
}

/** A plain message in a DM or a game's thread is a reply to its author's last card above it. */
export async function findCardAbove(bot: Bot, message: Message, at: number): Promise<CardAbove | undefined> {
  await allRecorded(message);
  const record = await findCardBefore(bot.db, message.author.id, message.channelId, message.id);
  return record && { ...record, at, why: record.isFinished ? 'ended' : record.isPrivate ? 'private' : undefined };
}

/** Asks Discord what the card showed. Undefined if it was deleted. */
export async function readCardAbove(message: Message, bot: Bot, card: CardAbove): Promise<RepliedTo | undefined> {
  // Every vote edits a party's card, so an edit is no sign that the scene has changed.
  const isShared = modeOf(bot, card).shared !== undefined && message.inGuild();
  const shown = await fetchCard(message, card, { ignoreEdits: isShared });
  return shown && isShared && isLate(message, card, shown.turn) ? { ...shown, turn: NO_TURN } : shown;
}

export function isLate(message: Message, { messageId, sessionId, at }: CardAbove, turn: number): boolean {
  return [messageId, sessionId].some((key) => isUnread(message, key, turn, at));
}

/** Undefined if the card was deleted. Both times are Discord's, so the bot's clock plays no part. */
async function fetchCard(
  message: Message,
  record: CardRecord,
  { ignoreEdits = false } = {},
): Promise<RepliedTo | undefined> {
  if (!botMay(message.channel, PermissionFlagsBits.ReadMessageHistory)) return record;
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
    .flatMap((control) => ('custom_id' in control && !control.disabled ? readControlId(control.custom_id) : []))
    .filter(isOfCard);
  const discard = ids.find(({ route }) => route === 'discard');
  if (discard) return { ...discard, restart: { seed: discard.arg } };
  return ids[0]?.route === MEANT_ROUTE ? { ...ids[0], meant: ids[0].arg } : ids[0];
}
