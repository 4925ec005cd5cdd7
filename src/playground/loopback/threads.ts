import { refusal } from './errors.js';
import { channelPayload, channelType, guildEvent } from './payloads.js';
import { botCanView, isLockedTo } from './permissions.js';
import type { Channel } from './types.js';
import type { Room, Thread, World } from './world.js';

type NewThread = Pick<Room, 'id' | 'name'> &
  Pick<Thread, 'ownerId'> &
  Partial<Pick<Thread, 'isPrivate' | 'archiveMinutes'>>;

export function addThread(
  world: World,
  parent: Room,
  { id, name, ownerId, isPrivate = false, archiveMinutes = 1440 }: NewThread,
): Room {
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
  const room: Room = { ...parent, id, name, kind: 'thread', thread, posts: new Set() };
  world.rooms.set(id, room);
  room.server?.rooms.push(room);
  tellBot(world, 'THREAD_CREATE', room, { ...channelPayload(world, room), newly_created: true });
  return room;
}

export function threadsOf({ id, server }: Room): Channel[] {
  const rooms = server?.rooms.filter(({ thread }) => thread?.parentId === id) ?? [];
  return rooms.map(({ id, name, kind, guildId }) => ({ id, name, kind, guildId }));
}

export function changeThread(world: World, room: Room, change: Partial<Pick<Thread, 'archived' | 'locked'>>): void {
  if (!room.thread) throw new Error(`${room.name} is not a thread.`);
  Object.assign(room.thread, change, { changedAt: new Date().toISOString() });
  tellBot(world, 'THREAD_UPDATE', room, channelPayload(world, room));
}

/** Its messages go with it, and no event tells of them. */
export function deleteThread(world: World, room: Room): void {
  const { id, name, server, thread } = room;
  if (!thread || !server) throw new Error(`${name} is not a thread.`);
  world.rooms.delete(id);
  server.rooms = server.rooms.filter((other) => other !== room);
  for (const { message } of room.posts) world.posts.delete(message.id);
  const starter = world.posts.get(id);
  if (starter) starter.message = { ...starter.message, thread: undefined };
  tellBot(world, 'THREAD_DELETE', room, {
    id,
    guild_id: server.id,
    parent_id: thread.parentId,
    type: channelType(room),
  });
}

export function addBotToThread(world: World, room: Room): void {
  if (!room.thread || room.thread.botHasJoined) return;
  room.thread.botHasJoined = true;
  tellBot(world, 'THREAD_CREATE', room, channelPayload(world, room));
}

/** Refuses one more active thread in a server that has its fill. */
export function checkThreadCap(world: World, { server }: Room): void {
  const active = server?.rooms.filter(({ thread }) => thread?.archived === false) ?? [];
  if (active.length >= world.settings.maxActiveThreads) throw refusal('too-many-threads');
}

/** What the bot's sending does to a thread: it reopens one that is archived, unless it is locked. */
export function reopenForBot(world: World, room: Room): void {
  if (!world.rooms.has(room.id)) throw refusal('unknown-channel');
  if (isLockedTo(room, room.botPermissions)) throw refusal('thread-locked');
  if (!room.thread?.archived) return;
  checkThreadCap(world, room);
  changeThread(world, room, { archived: false });
}

export function checkEditable(room: Room): void {
  if (room.thread?.archived) throw refusal('thread-archived');
  if (isLockedTo(room, room.botPermissions)) throw refusal('thread-locked');
}

function tellBot(world: World, event: string, room: Room, data: object): void {
  if (room.server && botCanView(room)) world.dispatch(guildEvent(event, room.server, data));
}
