import { RESTJSONErrorCodes, Routes, type Message } from 'discord.js';
import { readReply } from '../../adventure/reply.js';
import { isMember, noteActivity, submit } from '../../sessions/party.js';
import { claimOnce, findCard } from '../../storage/cards.js';
import { findSession, type Session } from '../../storage/sessions.js';
import type { Bot } from '../command.js';
import { isDiscordError, rawBody, type Content } from '../respond.js';
import { cardsRecorded, recordNewCard, recordRedraw } from './card-log.js';
import { drawCard } from './card.js';
import { inOrder } from './in-order.js';
import { withMap } from './map.js';
import { explainFault } from './show.js';
import { displayName, sendPermission, type Surface } from './surface.js';

// With the ping on, only a reply to an interaction response is withheld, and a typed mention gets through.
const WITHHELD =
  "I can't read replies to that card, even with the ping on. Mention me in the reply, or use the buttons.";
const NOT_PLAYED = '-# That reply came too late for its card, and was not played. Here is where you are.';
const WITHHELD_PING_OFF = "I can't read that reply. Keep the ping on when you reply, or use the buttons.";

interface RepliedTo {
  session: Session;
  isCurrent: boolean;
}

/** Plays a reply to a card. Anything else, and anyone else's reply, is conversation and gets silence. */
export async function playReply(message: Message, cardId: string, bot: Bot): Promise<void> {
  const found = await findRepliedTo(bot, message, cardId);
  if (!found?.session.party) return found && playOn(message, cardId, bot, found);
  await inOrder(found.session.id, async (earlier) => {
    await earlier;
    const now = await findRepliedTo(bot, message, cardId);
    if (now) await playOn(message, cardId, bot, now);
  });
}

async function playOn(message: Message, cardId: string, bot: Bot, { session, isCurrent }: RepliedTo): Promise<void> {
  const { party } = session;
  const isPlaying = party
    ? party.started && isMember(session, message.author.id)
    : session.ownerId === message.author.id;
  if (!isPlaying || (isCurrent && session.scene.ending)) return;
  const refusal = bot.rateLimit(message.author.id, 1);
  // This note cannot be private, so it is said once.
  if (refusal) return refusal.isFirst ? say(message, bot, refusal.note) : undefined;
  if (!(await claimOnce(bot.db, session.id, `reply:${message.id}`))) return;

  if (!message.content) {
    const isWithheld = message.inGuild() && !bot.readsContent && message.stickers.size + message.attachments.size === 0;
    const hint = message.mentions.users.has(message.client.user.id) ? WITHHELD : WITHHELD_PING_OFF;
    if (isWithheld && (await claimOnce(bot.db, session.id, 'hint:withheld'))) await say(message, bot, hint);
    return;
  }
  if (session.isPrivate) return say(message, bot, 'This game is private now. Type `/adventure` to carry on.');
  // The party's current card is live for the others, and a second would split the vote in two.
  if (!isCurrent && party)
    return say(message, bot, 'That vote is over. Use the newest card, or press a button on this one.');
  if (!isCurrent) return moveCard(message, bot, session, cardId, NOT_PLAYED);

  const text = message.content.replace(new RegExp(`<@!?${message.client.user.id}>`, 'g'), ' ');
  const reading = readReply(session.scene, text);
  if (!reading.ok) return say(message, bot, reading.explanation);

  await noteActivity(bot, session, message.author.id);
  const turn = await submit(bot, session, message.author.id, reading.input);
  if (turn.kind === 'fault') await say(message, bot, explainFault(turn.explanation));
  else if (turn.kind === 'voted') await showTally(message, bot, turn.session, cardId);
  else await moveCard(message, bot, turn.session, cardId, turn.kind === 'overtaken' ? NOT_PLAYED : undefined);
}

async function findRepliedTo(bot: Bot, { channelId }: Message, cardId: string): Promise<RepliedTo | undefined> {
  const posted = cardsRecorded(channelId);
  await cardsRecorded(cardId);
  const card = (await findCard(bot.db, cardId)) ?? (await posted.then(() => findCard(bot.db, cardId)));
  const session = card && (await findSession(bot.db, card.sessionId));
  return session && { session, isCurrent: session.turn === card.turn };
}

/** The next card goes under the reply, and the old one loses its buttons. */
async function moveCard(message: Message, bot: Bot, session: Session, oldId: string, notice?: string): Promise<void> {
  const { channelId } = message;
  const surface = surfaceOf(message);
  const card = drawCard(session, surface, { notice });
  const editOld = (content: Content): Promise<unknown> => edit(message, oldId, content);

  try {
    await recordNewCard(bot, session, channelId, postCard(message, bot, session, card));
  } catch (err) {
    bot.log.warn({ err, channelId }, 'could not post a card, so the old one is redrawn');
    const missing = isDiscordError(err, RESTJSONErrorCodes.MissingPermissions)
      ? [sendPermission(message.channel)[0]]
      : [];
    const redrawn = drawCard(session, { ...surface, replies: false, missing }, { notice });
    return recordRedraw(bot, session, oldId, editOld(redrawn));
  }
  // Best effort: the old buttons only ever lead to the current scene.
  await editOld({ components: [] }).catch((err: unknown) => bot.log.debug({ err }, 'could not retire a card'));
}

/** A vote that decides nothing leaves the card where it is, if Discord lets the bot edit it. */
async function showTally(message: Message, bot: Bot, session: Session, cardId: string): Promise<void> {
  await edit(message, cardId, drawCard(session, surfaceOf(message))).catch(() =>
    moveCard(message, bot, session, cardId),
  );
}

function surfaceOf({ member, author }: Message): Surface {
  return { playerName: displayName({ member, user: author }), replies: true, missing: [] };
}

function edit({ client, channelId }: Message, messageId: string, content: Content): Promise<unknown> {
  return client.rest.patch(Routes.channelMessage(channelId, messageId), { body: rawBody(content) });
}

async function postCard(message: Message, bot: Bot, { scene }: Session, card: Content): Promise<string> {
  if (!scene.ending || !scene.chart) return answer(message, card);
  try {
    return await answer(message, await withMap(card, bot, scene.chart));
  } catch (error) {
    // A message, unlike an interaction, does not say whether the bot may attach files.
    if (!isDiscordError(error, RESTJSONErrorCodes.MissingPermissions)) throw error;
    return answer(message, card);
  }
}

async function say(message: Message, bot: Bot, content: string): Promise<void> {
  await answer(message, { content }).catch((err: unknown) => bot.log.warn({ err }, 'could not answer a reply'));
}

async function answer(message: Message, content: Content): Promise<string> {
  try {
    return (await message.reply(content)).id;
  } catch (error) {
    const cannotQuote = isDiscordError(error, RESTJSONErrorCodes.CannotReplyWithoutPermissionToReadMessageHistory);
    if (!cannotQuote || !message.channel.isSendable()) throw error;
    return (await message.channel.send(content)).id;
  }
}
