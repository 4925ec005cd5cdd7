import { type APIMessage, GatewayIntentBits, MessageFlags } from 'discord.js';
import { compose, type Draft, hasFlag } from './compose.js';
import { channelPayload, channelType, memberPayload } from './payloads.js';
import { botCanView } from './permissions.js';
import { reserveId } from './snowflakes.js';
import { addThread, checkEditable } from './threads.js';
import type { Change, Loopback } from './types.js';
import { type GatewayEvent, getOrThrow, type Post, type ChannelState, type World } from './world.js';

const EVENT_NAMES = { created: 'MESSAGE_CREATE', edited: 'MESSAGE_UPDATE', deleted: 'MESSAGE_DELETE' };
const WITHHELD = { content: '', embeds: [], attachments: [], components: [] };

/** Whether the bot may read a message without the Message Content intent. */
function isReadable({ bot }: World, { message, room }: Post): boolean {
  if (room.kind === 'dm' || message.author.id === bot.id) return true;
  if (message.content.includes(`<@${bot.id}>`) || message.content.includes(`<@!${bot.id}>`)) return true;
  const target = message.referenced_message;
  // An interaction's answer belongs to a webhook, so a ping on the reply does not count as a mention.
  return target?.author.id === bot.id && !target.webhook_id && message.mentions.some(({ id }) => id === bot.id);
}

/** A message as the REST API shows it to the bot. */
export function asSeenByBot(world: World, post: Post): APIMessage {
  return world.settings.messageContent || isReadable(world, post) ? post.message : { ...post.message, ...WITHHELD };
}

function eventFor(world: World, kind: Change['kind'], post: Post): GatewayEvent {
  const { message, room } = post;
  // The bot's ephemeral messages come back to it as if they were direct ones.
  const guildId = post.viewerId ? undefined : room.guildId;
  const intent = guildId ? GatewayIntentBits.GuildMessages : GatewayIntentBits.DirectMessages;
  const route = { name: EVENT_NAMES[kind], guildId, intent };
  if (kind === 'deleted') return { ...route, data: { id: message.id, channel_id: room.id, guild_id: guildId } };

  const data = {
    ...message,
    guild_id: guildId,
    member: guildId && memberPayload(room, message.author.id),
    channel_type: channelType(room),
  };
  return { ...route, data, withheld: isReadable(world, post) ? undefined : { ...data, ...WITHHELD } };
}

function announce(world: World, kind: Change['kind'], post: Post): void {
  if (botCanView(post.room)) {
    const event = eventFor(world, kind, post);
    if (kind === 'created' && post.message.author.id !== world.bot.id) world.lastUserEvent = event;
    world.dispatch(event);
  }
  for (const listener of world.listeners) listener({ kind, message: post.message });
}

export function addPost(world: World, post: Post): Post {
  world.posts.set(post.message.id, post);
  post.room.posts.add(post);
  announce(world, 'created', post);
  return post;
}

export function restorePost(world: World, ...[message, files]: Parameters<Loopback['restore']>): void {
  const post = { message, room: getOrThrow(world.rooms, { id: message.channel_id, name: 'That channel' }) };
  [message.id, ...files.keys()].forEach(reserveId);
  files.forEach((file, id) => world.files.set(id, file));
  world.posts.set(message.id, post);
  post.room.posts.add(post);
  if (message.thread)
    addThread(world, post.room, { id: message.id, name: message.thread.name ?? '', ownerId: world.bot.id });
}

export function attachThread(world: World, post: Post, room: ChannelState): void {
  const flags = (post.message.flags ?? 0) | MessageFlags.HasThread;
  post.message = { ...post.message, flags, thread: channelPayload(world, room) as APIMessage['thread'] };
  announce(world, 'edited', post);
}

export function editPost(world: World, post: Post, draft: Draft): APIMessage {
  if (!post.viewerId) checkEditable(post.room);
  const old = post.message;
  const message = compose(world, old, draft);
  if (!hasFlag(old, MessageFlags.Loading)) message.edited_timestamp = new Date().toISOString();
  for (const file of old.attachments) if (!message.attachments.includes(file)) world.files.delete(file.id);
  post.message = message;
  announce(world, 'edited', post);
  return message;
}

export function deletePost(world: World, post: Post): void {
  world.posts.delete(post.message.id);
  post.room.posts.delete(post);
  for (const { id } of post.message.attachments) world.files.delete(id);
  announce(world, 'deleted', post);
}

export function isVisibleTo(post: Post, userId: string): boolean {
  return (post.viewerId ?? userId) === userId;
}
