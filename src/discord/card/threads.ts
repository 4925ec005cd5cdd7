/** Where a server wants it, each public game has a thread. Whatever stands in the way, the game is played in place. */

import {
  channelMention,
  ChannelType,
  MessageType,
  PermissionFlagsBits as Can,
  RESTJSONErrorCodes,
  ThreadAutoArchiveDuration,
  type AnyThreadChannel,
  type Channel,
  type Message,
} from 'discord.js';
import { sayIn } from '../../locales/index.js';
import { afterEarlier, inOrder } from '../../queue.js';
import { modeOf, titleOf } from '../../sessions/modes.js';
import { listCardChannels } from '../../storage/cards.js';
import { claimOnce, dropClaim } from '../../storage/claims.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import type { Answerable } from '../components.js';
import { displayName } from '../context.js';
import type { Bot } from '../contracts.js';
import { sayTo } from '../language.js';
import { botMay, botMayPost } from '../permissions.js';
import { beforeReply, isDiscordError, replyForId, replyPrivately } from '../respond.js';

/** Posts the game's card in that thread, and makes it the live one. */
type Post = (thread: AnyThreadChannel, isNew: boolean) => Promise<void>;

const TO_PLAY = Can.ViewChannel | Can.SendMessagesInThreads | Can.EmbedLinks | Can.ReadMessageHistory;
const MAX_NAME = 100;
// A game gets one thread, so that a moderator who locks or deletes it is not answered with another.
const CLAIM = 'thread';

/** False if the card is still to be placed, where the interaction happened. */
export async function placeInThread(interaction: Answerable, bot: Bot, session: Session, post: Post): Promise<boolean> {
  if (!interaction.guild || bot.servers.settingsOf(interaction.guild.id).cards !== 'thread') return false;
  // A game with no owner belongs to its channel.
  if (!session.ownerId) return false;

  // The second half of a double command waits for the thread that the first is making.
  const key = `thread ${session.id}`;
  const earlier = afterEarlier(key);
  return inOrder(key, async () => {
    const found = await beforeReply(
      interaction,
      earlier.then(() => findThread(interaction, bot, session)),
    );
    if (found && (found.id === interaction.channelId || !isOpenTo(interaction, found))) return false;
    const thread = found ?? (await startThread(interaction, bot, session));
    if (!thread) return false;

    const posting = post(thread, !found).then(
      () => true,
      (err: unknown) => (bot.log.warn({ err, channelId: thread.id }, 'could not post a card in its thread'), false),
    );
    if (!(await beforeReply(interaction, posting))) return false;
    if (found)
      await replyPrivately(interaction, sayTo(interaction)('thread-resumed', { thread: channelMention(found.id) }));
    await addToThread(interaction, bot, thread);
    return true;
  });
}

/** Whether a message that is no reply could be a move. One that answers or names another member is chat. */
export function mayBeMove({ type, channel, content, mentions, client }: Message): boolean {
  if (type !== MessageType.Default || content === '' || !isGameThread(channel) || channel.locked) return false;
  return mentions.users.every(({ id }) => id === client.user.id);
}

/** Discord lists a thread in the sidebar of its members only. */
export async function addToThread({ user }: Answerable, bot: Bot, channel: Channel | null): Promise<void> {
  if (!isGameThread(channel) || !botMayPost(channel)) return;
  await channel.members
    .add(user.id)
    .catch((err: unknown) => bot.log.warn({ err, channelId: channel.id }, 'could not add a player to their thread'));
}

export function isGameThread(channel: Channel | null): channel is AnyThreadChannel {
  return channel !== null && channel.isThread() && channel.ownerId === channel.client.user.id;
}

async function findThread({ client }: Answerable, bot: Bot, session: Session): Promise<AnyThreadChannel | undefined> {
  for (const id of await listCardChannels(bot.db, session.id)) {
    // An archived thread may have to be asked for, and a deleted one is refused.
    const channel = await client.channels.fetch(id).catch(() => null);
    if (isGameThread(channel)) return channel;
  }
  return undefined;
}

function isOpenTo(interaction: Answerable, thread: AnyThreadChannel): boolean {
  const held = interaction.inCachedGuild() ? thread.permissionsFor(interaction.member) : null;
  return !thread.locked && botMay(thread, TO_PLAY) && (held?.has(Can.ViewChannel) ?? false);
}

/** Answers with the channel's one line, and hangs the thread from it. The line stays true if that fails. */
async function startThread(interaction: Answerable, bot: Bot, session: Session): Promise<AnyThreadChannel | undefined> {
  const { channel, appPermissions } = interaction;
  if (channel?.type !== ChannelType.GuildText && channel?.type !== ChannelType.GuildAnnouncement) return undefined;
  if (!appPermissions.has(TO_PLAY | Can.CreatePublicThreads)) return undefined;
  if (!(await beforeReply(interaction, claimOnce(bot.db, session.id, CLAIM)))) return undefined;

  const player = displayName(interaction);
  const facts = { player: isolate(literal(player)), title: literal(titleOf(bot, session)) };
  const content = sayIn(session.language)(modeOf(bot, session).shared ? 'thread-line-party' : 'thread-line', facts);
  const lineId = await replyForId(interaction, { content }, {}).catch(async (error: unknown) => {
    await dropClaim(bot.db, session.id, CLAIM);
    throw error;
  });
  try {
    const name = shorten(`${titleOf(bot, session)} · ${player}`, MAX_NAME);
    return await channel.threads.create({
      name,
      startMessage: lineId,
      autoArchiveDuration: ThreadAutoArchiveDuration.OneDay,
    });
  } catch (err) {
    // discord.js repeats a request after a 5xx, and the first may have landed. A thread has its message's id.
    const exists = isDiscordError(err, RESTJSONErrorCodes.ThreadAlreadyCreatedForMessage);
    const made = exists ? await channel.threads.fetch(lineId).catch(() => null) : null;
    if (made) return made;
    bot.log.warn({ err, channelId: channel.id }, 'could not start a thread, so the game is played in place');
    await dropClaim(bot.db, session.id, CLAIM);
    return undefined;
  }
}
