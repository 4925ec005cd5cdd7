import { ComponentType, RESTJSONErrorCodes, Routes, type APIMessage, type Message } from 'discord.js';
import { findCard, findCardBefore, type CardRecord } from '../../storage/cards.js';
import type { Bot } from '../command.js';
import { rawOf } from '../raw-messages.js';
import { isDiscordError } from '../respond.js';
import { readControlId } from './ids.js';
import { allRecorded } from './live-card.js';

/** The session that a message is for, and the turn that its author saw. */
export type RepliedTo = Pick<CardRecord, 'sessionId' | 'turn'>;

// What a retired card, a question about restarting and a card that has changed since all show.
const NO_TURN = -1;

export async function findRepliedTo(bot: Bot, message: Message, messageId: string): Promise<RepliedTo | undefined> {
  const record =
    (await findCard(bot.db, messageId)) ?? (await allRecorded(message).then(() => findCard(bot.db, messageId)));
  if (record?.role === 'hint') return record;
  // Discord sends a reply with the card as it then stood, whatever has been saved or redrawn since.
  const quoted = rawOf(message)?.referenced_message;
  if (quoted?.embeds.length) return record ? readCard(record, quoted) : readButtons(quoted);
  // Of a deleted card, only the turn that it was posted on is known.
  return record && ((await fetchCard(message, record)) ?? record);
}

/** A plain message in a DM is a reply to the last card above it. */
export async function findCardAbove(bot: Bot, message: Message): Promise<RepliedTo | undefined> {
  await allRecorded(message);
  const record = await findCardBefore(bot.db, message.author.id, message.channelId, message.id);
  return record && fetchCard(message, record);
}

/** Undefined if the card was deleted. Both times are Discord's, so the bot's clock plays no part. */
async function fetchCard(message: Message, record: CardRecord): Promise<RepliedTo | undefined> {
  try {
    const card = (await message.client.rest.get(
      Routes.channelMessage(message.channelId, record.messageId),
    )) as APIMessage;
    const hasChanged = Date.parse(card.edited_timestamp ?? card.timestamp) > message.createdTimestamp;
    return hasChanged ? { ...record, turn: NO_TURN } : readCard(record, card);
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
  const [first] = ids;
  return first && (ids.some(({ route }) => route === 'discard') ? { ...first, turn: NO_TURN } : first);
}
