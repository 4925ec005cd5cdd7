import { ChannelType, PermissionFlagsBits as Can } from 'discord.js';
import * as z from 'zod';
import { parseForm, apiError } from '../errors.js';
import { channelPayload } from '../payloads.js';
import { attachThread } from '../posts.js';
import { newId } from '../snowflakes.js';
import { addThread, checkEditable, checkThreadCap, reopenForBot } from '../threads.js';
import type { ChannelState, World } from '../world.js';
import { requirePermissions, publicPost, visibleChannel } from './channels.js';
import type { Route } from './route.js';

const threadForm = z.object({
  name: z.string().trim().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).optional(),
  type: z.literal([ChannelType.PublicThread, ChannelType.PrivateThread]).default(ChannelType.PrivateThread),
});

// Reopening a thread is the only channel edit that the loopback models.
const reopening = z.strictObject({ archived: z.literal(false) });

export function threadRoutes(world: World): Route[] {
  function start(parent: ChannelState, id: string, form: z.infer<typeof threadForm>): ChannelState {
    const isPrivate = form.type === ChannelType.PrivateThread;
    if (parent.kind !== 'text') throw apiError('wrong-channel-type');
    requirePermissions(parent, isPrivate ? Can.CreatePrivateThreads : Can.CreatePublicThreads);
    if (world.rooms.has(id)) throw apiError('thread-exists');
    checkThreadCap(world, parent);
    const { name, auto_archive_duration: archiveMinutes } = form;
    return addThread(world, parent, { id, name, ownerId: world.bot.id, isPrivate, archiveMinutes });
  }

  return [
    {
      method: 'POST',
      path: /^\/channels\/(\d+)\/messages\/(\d+)\/threads$/,
      handle({ body }, channelId, messageId) {
        const parent = visibleChannel(world, channelId);
        const post = publicPost(world, parent, messageId);
        if (!post) throw apiError('unknown-message');
        const room = start(parent, messageId, { ...parseForm(threadForm, body), type: ChannelType.PublicThread });
        attachThread(world, post, room);
        return channelPayload(world, room);
      },
    },
    {
      method: 'POST',
      path: /^\/channels\/(\d+)\/threads$/,
      handle: ({ body }, id) =>
        channelPayload(world, start(visibleChannel(world, id), newId(), parseForm(threadForm, body))),
    },
    {
      method: 'PUT',
      path: /^\/channels\/(\d+)\/thread-members\/(\d+)$/,
      handle(_, id, userId) {
        const room = visibleChannel(world, id);
        if (!room.thread) throw apiError('wrong-channel-type');
        if (!world.users.has(userId)) throw apiError('unknown-member');
        requirePermissions(room, Can.SendMessagesInThreads);
        checkEditable(room);
      },
    },
    {
      method: 'PATCH',
      path: /^\/channels\/(\d+)$/,
      handle({ body }, id) {
        const room = visibleChannel(world, id);
        parseForm(reopening, body);
        requirePermissions(room, room.thread ? Can.SendMessagesInThreads : Can.ManageChannels);
        reopenForBot(world, room);
        return channelPayload(world, room);
      },
    },
  ];
}
