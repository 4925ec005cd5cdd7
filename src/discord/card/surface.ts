import { ChannelType, MessageFlags, PermissionFlagsBits, type Channel, type Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { MessageId } from '../../locales/index.js';
import type { Answerable, Press } from '../components.js';
import { contextOf, contextOfMessage } from '../context.js';
import type { Bot, Surface } from '../contracts.js';
import { botIsPresent } from '../install.js';
import { botMay, botMayPost } from '../permissions.js';
import { rawOf } from '../raw-messages.js';

// The cards that are an interaction's response, where Discord withholds the text of replies to those.
const withheld = new LRUCache<string, true>({ max: 10_000 });

export function noteWithheld(cardId: string): void {
  withheld.set(cardId, true);
}

/** For redrawing a card that is already placed. */
export function surfaceOn(cardId: string, surface: Surface): Surface {
  return withheld.has(cardId) ? { ...surface, replies: false } : surface;
}

/** Whether replies to an interaction's response can be read, as well as those to an ordinary message. */
export function readsAnyReply({ guildId }: Answerable | Message, bot: Bot): boolean {
  return bot.readsContent || !guildId;
}

/** For a card that is not placed yet. With `post`, it must be an ordinary message for replies to be readable. */
export function surfaceForNewCard(interaction: Answerable, bot: Bot, isPrivate: boolean): Surface & { post: boolean } {
  const surface = surfaceOf(interaction, isPrivate);
  const post = surface.replies && !readsAnyReply(interaction, bot);
  return { post, ...surface, canAttach: !post || mayPostFiles(interaction) };
}

/** Attach Files applies to ordinary messages only, never to an interaction's response. */
function mayPostFiles({ appPermissions }: Answerable): boolean {
  return appPermissions.has(PermissionFlagsBits.AttachFiles);
}

/** For the card that was pressed. */
export function surfaceForPress(interaction: Press, bot: Bot): Surface {
  const surface = surfaceOf(interaction, isOnPrivateMessage(interaction));
  const isOrdinaryMessage = !interaction.message.webhookId && !interaction.message.interactionMetadata;
  if (!isOrdinaryMessage && !readsAnyReply(interaction, bot)) noteWithheld(interaction.message.id);
  return surfaceOn(interaction.message.id, surface);
}

/** For the card that answers a reply. */
export function surfaceForReply(message: Message, bot: Bot): Surface {
  const quoted = rawOf(message)?.referenced_message;
  if (quoted?.webhook_id && !readsAnyReply(message, bot)) noteWithheld(quoted.id);
  const { channel } = message;
  const { place, member } = contextOfMessage(message);
  const replies = botMayPost(channel);
  const missing = replies ? [] : [sendPermission(channel)[0]];
  return {
    place,
    playerName: member.name,
    replies,
    missing,
    canAttach: botMay(channel, PermissionFlagsBits.AttachFiles),
  };
}

export function isOnPrivateMessage(interaction: Press): boolean {
  return interaction.message.flags.has(MessageFlags.Ephemeral);
}

function sendPermission(channel: Channel | null): [message: MessageId, bit: bigint] {
  return channel?.isThread()
    ? ['footer-permission-send-messages-in-threads', PermissionFlagsBits.SendMessagesInThreads]
    : ['footer-permission-send-messages', PermissionFlagsBits.SendMessages];
}

function surfaceOf(interaction: Answerable, isPrivate: boolean): Surface {
  const { place, member } = contextOf(interaction);
  const here = { place, playerName: member.name, canAttach: true };
  if (isPrivate || !botIsPresent(interaction) || isShutOut(interaction))
    return { ...here, replies: false, missing: [] };
  const missing = interaction.guildId ? missingPermissions(interaction) : [];
  return { replies: missing.length === 0, missing, ...here };
}

/** Commands work in a private thread that the bot has not joined, but it sees no messages there. A locked one takes no posts. */
function isShutOut({ channel, appPermissions }: Answerable): boolean {
  if (!channel?.isThread() || appPermissions.has(PermissionFlagsBits.ManageThreads)) return false;
  return channel.locked === true || (channel.type === ChannelType.PrivateThread && !channel.joined);
}

function missingPermissions({ appPermissions, channel }: Answerable): MessageId[] {
  const needed: [MessageId, bigint][] = [
    ['footer-permission-view-channel', PermissionFlagsBits.ViewChannel],
    sendPermission(channel),
    ['footer-permission-embed-links', PermissionFlagsBits.EmbedLinks],
    ['footer-permission-read-message-history', PermissionFlagsBits.ReadMessageHistory],
  ];
  return needed.filter(([, bit]) => !appPermissions.has(bit)).map(([message]) => message);
}
