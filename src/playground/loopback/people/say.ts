import type { APIMessage } from 'discord.js';
import { blankMessage, replyFields } from '../compose.js';
import { findMentions, PING_ALL } from '../mentions.js';
import { addPost } from '../posts.js';
import { addBotToThread, changeThread } from '../threads.js';
import type { Loopback } from '../types.js';
import type { World } from '../world.js';
import { checkSeat } from './seat.js';

/** The message length limit with Nitro; other users get half. */
const MAX_USER_CONTENT = 4000;

export function say(world: World, ...[seat, content, options = {}]: Parameters<Loopback['say']>): APIMessage {
  const { replyTo, ping = true, fromBot } = options;
  const { user, room } = checkSeat(world, seat);
  const target = world.posts.get(replyTo ?? '');
  if (content.length > MAX_USER_CONTENT) throw new Error(`A message holds at most ${MAX_USER_CONTENT} characters.`);
  if (target?.viewerId) throw new Error('Private messages cannot be replied to.');
  if (target && target.room !== room) throw new Error('A reply must be in the same channel as its message.');

  const message = {
    ...blankMessage(room, fromBot ? { ...user, bot: true } : user),
    ...(replyTo ? replyFields(room, replyTo, target?.message) : {}),
    ...findMentions(world, content, { ...PING_ALL, replied_user: ping }, target?.message.author),
    content: content.trim(),
  };
  if (room.thread?.archived) changeThread(world, room, { archived: false });
  if (content.includes(`<@${world.bot.id}>`)) addBotToThread(world, room);
  return addPost(world, { message, room }).message;
}
