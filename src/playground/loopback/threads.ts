import { apiError } from './errors.js';
import { channelPayload, channelType, guildEvent } from './payloads.js';
import { botCanView, isLockedTo } from './permissions.js';
import type { Channel } from './types.js';
import type { ChannelState, Thread, World } from './world.js';

type NewThread = Pick<ChannelState, 'id' | 'name'> &
  Pick<Thread, 'ownerId'> &
  Partial<Pick<Thread, 'isPrivate' | 'archiveMinutes'>>;

export function addThread(
  world: World,
  parent: ChannelState,
  { id, name, ownerId, isPrivate = false, archiveMinutes = 1440 }: NewThread,
): ChannelState {
  const thread = {
    parentId: parent.id,
    ownerId,
    isPrivate,
    archiveMinutes,
    botHasJoined: ownerId === world.bot.id,
    archived: false,
    locked: false,
    changedAt: new Date().toISOString(),
  };
  const room: ChannelState = { ...parent, id, name, kind: 'thread', thread, posts: new Set() };
  world.rooms.set(id, room);
  room.server?.rooms.push(room);
  sendThreadEvent(world, 'THREAD_CREATE', room, { ...channelPayload(world, room), newly_created: true });
  return room;
}

export function threadsOf({ id, server }: ChannelState): Channel[] {
  const rooms = server?.rooms.filter(({ thread }) => thread?.parentId === id) ?? [];
  return rooms.map(({ id, name, kind, guildId }) => ({ id, name, kind, guildId }));
}

export function changeThread(
  world: World,
  room: ChannelState,
  change: Partial<Pick<Thread, 'archived' | 'locked'>>,
): void {
  if (!room.thread) throw new Error(`${room.name} is not a thread.`);
  Object.assign(room.thread, change, { changedAt: new Date().toISOString() });
  sendThreadEvent(world, 'THREAD_UPDATE', room, channelPayload(world, room));
}

/** Deletes a thread and its messages. No event is sent for the messages. */
export function deleteThread(world: World, room: ChannelState): void {
  const { id, name, server, thread } = room;
  if (!thread || !server) throw new Error(`${name} is not a thread.`);
  world.rooms.delete(id);
  server.rooms = server.rooms.filter((other) => other !== room);
  for (const { message } of room.posts) world.posts.delete(message.id);
  const starter = world.posts.get(id);
  if (starter) starter.message = { ...starter.message, thread: undefined };
  sendThreadEvent(world, 'THREAD_DELETE', room, {
    id,
    guild_id: server.id,
    parent_id: thread.parentId,
    type: channelType(room),
  });
}

export function addBotToThread(world: World, room: ChannelState): void {
  if (!room.thread || room.thread.botHasJoined) return;
  room.thread.botHasJoined = true;
  sendThreadEvent(world, 'THREAD_CREATE', room, channelPayload(world, room));
}

/** Throws if the server has reached its limit of active threads. */
export function checkThreadCap(world: World, { server }: ChannelState): void {
  const active = server?.rooms.filter(({ thread }) => thread?.archived === false) ?? [];
  if (active.length >= world.settings.maxActiveThreads) throw apiError('too-many-threads');
}

/** A message from the bot reopens an archived thread, unless the thread is locked. */
export function reopenForBot(world: World, room: ChannelState): void {
  if (!world.rooms.has(room.id)) throw apiError('unknown-channel');
  if (isLockedTo(room, room.botPermissions)) throw apiError('thread-locked');
  if (!room.thread?.archived) return;
  checkThreadCap(world, room);
  changeThread(world, room, { archived: false });
}

export function checkEditable(room: ChannelState): void {
  if (room.thread?.archived) throw apiError('thread-archived');
  if (isLockedTo(room, room.botPermissions)) throw apiError('thread-locked');
}

function sendThreadEvent(world: World, event: string, room: ChannelState, data: object): void {
  if (room.server && botCanView(room)) world.dispatch(guildEvent(event, room.server, data));
}
