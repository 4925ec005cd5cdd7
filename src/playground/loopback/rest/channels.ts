import { type APIMessage, MessageFlags, PermissionFlagsBits as Can } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { blankMessage, compose, type Draft, hasFlag, replyFields } from '../compose.js';
import { invalidForm, parseForm, apiError } from '../errors.js';
import { type MessageForm, messageForm } from '../limits/message.js';
import { channelPayload } from '../payloads.js';
import { allows, botCanView, sendPermission } from '../permissions.js';
import { addPost, asSeenByBot, deletePost, editPost } from '../posts.js';
import { reopenForBot } from '../threads.js';
import type { Post, ChannelState, World } from '../world.js';
import type { RestRequest, Route } from './route.js';

const MESSAGE = /^\/channels\/(\d+)\/messages\/(\d+)$/;
const REMEMBERED_NONCES = 10_000;

export function visibleChannel(world: World, id: string): ChannelState {
  const room = world.rooms.get(id);
  if (!room) throw apiError('unknown-channel');
  if (!botCanView(room)) throw apiError('missing-access');
  return room;
}

/** Finds a message, unless it is ephemeral: the bot's token cannot reach those. */
export function publicPost(world: World, room: ChannelState, id: string): Post | undefined {
  const post = world.posts.get(id);
  return post?.room === room && !post.viewerId ? post : undefined;
}

export function requirePermissions(room: ChannelState, permissions: bigint): void {
  if (!allows(room.botPermissions, permissions)) throw apiError('missing-permissions');
}

function draftFor(room: ChannelState, { body, uploads }: RestRequest): Draft {
  const form = parseForm(messageForm, body);
  if (hasFlag(form, MessageFlags.Ephemeral)) throw invalidForm(['flags'], 'Only interactions have ephemeral answers.');
  requirePermissions(room, (form.embeds?.length ? Can.EmbedLinks : 0n) | (uploads.size ? Can.AttachFiles : 0n));
  return { form, uploads };
}

/** The channel and message routes, which use the bot's token. */
export function channelRoutes(world: World): Route[] {
  const byNonce = new LRUCache<string, APIMessage>({ maxSize: REMEMBERED_NONCES, sizeCalculation: () => 1 });

  const onMessage = (method: Route['method'], act: (post: Post, request: RestRequest) => object | void): Route => ({
    method,
    path: MESSAGE,
    handle(request, channelId, messageId) {
      const post = publicPost(world, visibleChannel(world, channelId), messageId);
      if (!post) throw apiError('unknown-message');
      return act(post, request);
    },
  });

  function asReply(room: ChannelState, { message_reference: reference }: MessageForm): Partial<APIMessage> {
    if (!reference) return {};
    if (!allows(room.botPermissions, Can.ReadMessageHistory)) throw apiError('reply-needs-history');
    const target = publicPost(world, room, reference.message_id);
    if (!target && reference.fail_if_not_exists) throw invalidForm(['message_reference'], 'Unknown message');
    return target ? replyFields(room, reference.message_id, target.message) : {};
  }

  function send(request: RestRequest, channelId: string): APIMessage {
    const room = visibleChannel(world, channelId);
    requirePermissions(room, sendPermission(room));
    const draft = draftFor(room, request);
    const nonce = String(draft.form.nonce ?? '');
    const earlier = draft.form.enforce_nonce ? byNonce.get(nonce) : undefined;
    if (earlier) return earlier;

    const message = compose(world, { ...blankMessage(room, world.bot), ...asReply(room, draft.form) }, draft);
    reopenForBot(world, room);
    if (nonce) byNonce.set(nonce, message);
    return addPost(world, { message, room }).message;
  }

  return [
    { method: 'GET', path: /^\/channels\/(\d+)$/, handle: (_, id) => channelPayload(world, visibleChannel(world, id)) },
    { method: 'POST', path: /^\/channels\/(\d+)\/messages$/, handle: send },
    onMessage('GET', (post) => {
      if (!allows(post.room.botPermissions, Can.ReadMessageHistory)) throw apiError('missing-access');
      return asSeenByBot(world, post);
    }),
    onMessage('PATCH', (post, request) => {
      if (post.message.author.id !== world.bot.id) throw apiError('not-the-author');
      return editPost(world, post, draftFor(post.room, request));
    }),
    onMessage('DELETE', (post) => {
      if (post.message.author.id !== world.bot.id) requirePermissions(post.room, Can.ManageMessages);
      deletePost(world, post);
    }),
  ];
}
