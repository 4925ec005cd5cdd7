import { PermissionFlagsBits as Can, RESTJSONErrorCodes as Codes, Routes } from 'discord.js';
import { afterEarlier, track } from '../../queue.js';
import { findLiveCard, retireCards, saveCard, type CardRecord } from '../../storage/cards.js';
import { groupCommit } from '../../storage/group-commit.js';
import type { Session } from '../../storage/sessions.js';
import type { Content } from '../components.js';
import type { Bot } from '../contracts.js';
import { botMay } from '../permissions.js';
import { isDiscordError } from '../respond.js';
import { isBackedUp, spend, type InChannel } from './backlog.js';
import { queueEdit, type Draw } from './edits.js';
import { withoutFiles } from './picture.js';
import { canEditByToken, editByToken, rawRequest } from './tokens.js';

/** Draws a game for the message with that id, since replies do not work on every message. */
export type DrawOn = (cardId: string) => ReturnType<Draw>;

type Address = Pick<CardRecord, 'messageId' | 'channelId'>;

/** For work that follows a card. The player has the card, and an apology would have them make their move again. */
export function afterCard<T>(bot: Bot, work: Promise<T>): Promise<T | undefined> {
  return work.catch((err: unknown) => (bot.log.warn({ err }, 'could not tidy up after a card'), undefined));
}

/**
 * Records the message that `posting` gives as one of a session's. A `live` card takes the buttons off the one before.
 * People can see a message before its id has come back to the bot, so `allRecorded` can wait for this.
 */
export async function recordMessage(
  where: InChannel,
  bot: Bot,
  { id, turn }: Session,
  role: CardRecord['role'],
  posting: Promise<string>,
): Promise<void> {
  const channelId = where.channelId ?? '';
  const recording = posting.then((messageId) => {
    const saving = groupCommit(bot.db, async (tx) => {
      await saveCard(tx, { messageId, channelId, sessionId: id, turn, role });
      return role === 'live' ? retireCards(tx, id, messageId) : [];
    });
    return afterCard(bot, saving);
  });
  const retired = (await track(`record ${channelId}`, recording)) ?? [];
  // A channel that is backed up needs its edits for moves.
  const isAffordable = (card: Address): boolean =>
    canEditByToken(card.messageId) || !isBackedUp({ client: where.client, channelId: card.channelId || channelId });
  await strip(where, bot, retired.filter(isAffordable));
}

/** Leaves a session with no public card. */
export async function retireAll(where: InChannel, bot: Bot, session: Session): Promise<void> {
  await strip(where, bot, await retireCards(bot.db, session.id));
}

/**
 * A press redraws its card, which another may have replaced meanwhile. Of the two, the lower in the channel stays live
 * if it can be edited, and otherwise the pressed one.
 */
export async function keepOneLive(
  where: InChannel,
  bot: Bot,
  session: Session,
  pressedId: string,
  draw: DrawOn,
): Promise<void> {
  await allRecorded(where);
  const live = await findLiveCard(bot.db, session.id);
  if (live?.messageId === pressedId) return;
  const pressed = { messageId: pressedId, channelId: where.channelId ?? '' };
  const isBelow = live?.channelId === pressed.channelId && BigInt(live.messageId) > BigInt(pressedId);
  if (isBelow && (await editMessage(where, bot, live, () => draw(live.messageId)))) return strip(where, bot, [pressed]);
  await recordMessage(where, bot, session, 'live', Promise.resolve(pressedId));
  // The edit that retired it may have landed after the press's answer.
  if (live) await editMessage(where, bot, pressed, () => draw(pressedId));
}

/** Waits until the messages that are being posted in a channel are recorded. */
export async function allRecorded({ channelId }: InChannel): Promise<void> {
  await afterEarlier(`record ${channelId}`);
}

/** Redraws the live card where it is. False if there is none, or Discord does not let the bot edit it. */
export async function editLive(where: InChannel, bot: Bot, session: Session, draw: DrawOn): Promise<boolean> {
  const live = await findLiveCard(bot.db, session.id);
  return live !== undefined && editMessage(where, bot, live, () => draw(live.messageId));
}

/** False if Discord does not let the bot edit it. A message that is gone counts as edited only with `mayBeGone`. */
export function editMessage(
  { client, ...where }: InChannel,
  bot: Bot,
  { channelId, messageId }: Address,
  draw: Draw,
  { mayBeGone = false } = {},
): Promise<boolean> {
  const channelOrOwn = channelId || (where.channelId ?? '');
  const channel = client.channels.cache.get(channelOrOwn);
  const there = { client, channelId: channelOrOwn };
  const route = Routes.channelMessage(channelOrOwn, messageId);
  function allowed(content: Content): Content {
    if (!botMay(channel, content.embeds ? Can.EmbedLinks : 0n)) throw new Error('The bot may not edit cards there.');
    return content.files && !botMay(channel, Can.AttachFiles) ? withoutFiles(content) : content;
  }
  async function edit(drawLatest: Draw): Promise<unknown> {
    const patch = (): Promise<unknown> =>
      spend(there, 'PATCH', async () => client.rest.patch(route, rawRequest(allowed(await drawLatest()))));
    if (!isBackedUp(there) || !canEditByToken(messageId)) return patch();
    return editByToken(there, messageId, allowed(await drawLatest())).catch(patch);
  }
  return queueEdit(messageId, draw, edit).then(
    () => true,
    (err: unknown) => {
      bot.log.debug({ err }, 'could not edit a card');
      return mayBeGone && (isDiscordError(err, Codes.UnknownMessage) || isDiscordError(err, Codes.UnknownChannel));
    },
  );
}

// Best effort: old buttons only ever lead to the current scene.
async function strip(where: InChannel, bot: Bot, cards: Address[]): Promise<void> {
  await Promise.all(cards.map((card) => editMessage(where, bot, card, () => ({ components: [] }))));
}
