import { type APIMessage, type APIUser, MessageFlags, MessageType } from 'discord.js';
import { mergeAttachments, resolvePictures, type Uploads } from './attachments.js';
import { apiError } from './errors.js';
import type { MessageForm } from './limits/message.js';
import { findMentions, PING_ALL, PING_USERS, permitted } from './mentions.js';
import { newId } from './snowflakes.js';
import type { ChannelState, World } from './world.js';

/** The fields and files that the bot sent for a message. */
export interface Draft {
  form: MessageForm;
  uploads: Uploads;
}

export function blankMessage(room: ChannelState, author: APIUser): APIMessage {
  return {
    id: newId(),
    type: MessageType.Default,
    channel_id: room.id,
    author,
    content: '',
    timestamp: new Date().toISOString(),
    edited_timestamp: null,
    tts: false,
    pinned: false,
    flags: 0 as MessageFlags,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    attachments: [],
    embeds: [],
    components: [],
  };
}

/** The fields that make a message a reply. Discord nests one level only. */
export function replyFields(
  room: ChannelState,
  messageId: string,
  target: APIMessage | undefined,
): Partial<APIMessage> {
  return {
    type: MessageType.Reply,
    message_reference: { type: 0, message_id: messageId, channel_id: room.id, guild_id: room.guildId },
    referenced_message: target ? { ...target, referenced_message: undefined } : null,
  };
}

export function hasFlag({ flags }: { flags?: number | null }, flag: MessageFlags): boolean {
  return ((flags ?? 0) & flag) !== 0;
}

/** A new snapshot of `base` with the draft applied: omitted fields stay, and null ones are cleared. */
export function compose(world: World, base: APIMessage, { form, uploads }: Draft): APIMessage {
  const attachments = mergeAttachments(world, base.attachments, form.attachments, uploads);
  const fixedFlags = (base.flags ?? 0) & MessageFlags.Ephemeral;
  const otherFlags = (form.flags ?? base.flags ?? 0) & ~(MessageFlags.Ephemeral | MessageFlags.Loading);
  const message = { ...base, attachments, flags: fixedFlags | otherFlags };

  if (form.embeds !== undefined) message.embeds = (form.embeds ?? []).map((one) => resolvePictures(one, attachments));
  if (form.components !== undefined) message.components = (form.components ?? []) as APIMessage['components'];
  if (form.content !== undefined) message.content = form.content?.trim() ?? '';
  if (!message.content && !message.embeds.length && !message.components?.length && !attachments.length) {
    throw apiError('empty-message');
  }

  const isNew = !world.posts.has(base.id);
  if (!isNew && form.content === undefined) return message;
  const allowed = form.allowed_mentions ?? (base.webhook_id ? PING_USERS : PING_ALL);
  const mentions = findMentions(world, message.content, allowed, base.referenced_message?.author);
  return Object.assign(message, permitted(world, base.channel_id, mentions));
}
