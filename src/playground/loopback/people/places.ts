import { channelPayload, guildCreate, guildEvent, OWNER_ID, rolePayload } from '../payloads.js';
import { INVITE_PERMISSIONS } from '../permissions.js';
import { newId, nthId } from '../snowflakes.js';
import { addThread } from '../threads.js';
import type { Channel, Guild, Loopback, User } from '../types.js';
import { getOrThrow, type ChannelState, type Server, userPayload, type World } from '../world.js';

export function addUser(world: World, name: string): User {
  const id = nthId('user', world.users.size);
  world.users.set(id, userPayload(id, name));
  return { id, name };
}

export function addGuild(world: World, ...[name, options = {}]: Parameters<Loopback['addGuild']>): Guild {
  const { commandsOnly = false, botIsMember = !commandsOnly, locale } = options;
  const guild = { id: nthId('guild', world.servers.size), name };
  const server = {
    ...guild,
    botIsMember: false,
    commandsOnly,
    unavailable: false,
    rooms: [],
    permissions: new Map(),
    nicknames: new Map(),
    roles: [],
    departed: new Set<string>(),
    grants: new Map(),
    locale,
    commands: [],
  };
  world.servers.set(guild.id, server);
  setMembership(world, server, botIsMember);
  return guild;
}

export function addRole(world: World, ...[guild, members, options]: Parameters<Loopback['addRole']>): { id: string } {
  const server = getOrThrow(world.servers, guild);
  const role = {
    id: nthId('role', world.rolesMade++),
    name: 'new role',
    mentionable: false,
    ...options,
    memberIds: members.map(({ id }) => id),
  };
  server.roles.push(role);
  sendEvent(world, server, 'GUILD_ROLE_CREATE', { guild_id: server.id, role: rolePayload(role) });
  return { id: role.id };
}

export function deleteRole(world: World, server: Server, roleId: string): void {
  server.roles = server.roles.filter(({ id }) => id !== roleId);
  sendEvent(world, server, 'GUILD_ROLE_DELETE', { guild_id: server.id, role_id: roleId });
}

export function setMembership(world: World, server: Server, botIsMember: boolean): void {
  if (server.botIsMember === botIsMember) return;
  server.botIsMember = botIsMember;
  server.commands = [];
  // Only the missing `unavailable` distinguishes a kick from an outage.
  if (!botIsMember) world.dispatch(guildEvent('GUILD_DELETE', server, { id: server.id }));
  else if (!server.unavailable) world.dispatch(guildCreate(world, server));
}

export function setUnavailable(world: World, server: Server, unavailable: boolean): void {
  if (server.unavailable === unavailable) return;
  server.unavailable = unavailable;
  if (!server.botIsMember) return;
  world.dispatch(
    unavailable ? guildEvent('GUILD_DELETE', server, { id: server.id, unavailable }) : guildCreate(world, server),
  );
}

function createChannel(world: World, fields: Omit<ChannelState, 'id' | 'posts'>): ChannelState {
  const room: ChannelState = { ...fields, id: nthId('channel', world.channelsMade++), posts: new Set() };
  world.rooms.set(room.id, room);
  room.server?.rooms.push(room);
  sendChannelEvent(world, 'CHANNEL_CREATE', room);
  return room;
}

export function addChannel(world: World, ...[guild, name, options]: Parameters<Loopback['addChannel']>): Channel {
  const server = getOrThrow(world.servers, guild);
  const fields = { name, server, guildId: guild.id, botPermissions: options?.botPermissions ?? INVITE_PERMISSIONS };
  const channel = createChannel(world, { ...fields, kind: options?.voice ? 'voice' : 'text' });
  // A thread takes its permissions from a parent, so each gets one of its own.
  const { id, kind } = options?.thread
    ? addThread(world, channel, { id: newId(), name, ownerId: OWNER_ID, isPrivate: options.thread === 'private' })
    : channel;
  return { id, name, kind, guildId: guild.id };
}

export function setBotPermissions(world: World, room: ChannelState, permissions: bigint): void {
  const threads = room.server?.rooms.filter(({ thread }) => thread?.parentId === room.id) ?? [];
  for (const each of [room, ...threads]) each.botPermissions = permissions;
  sendChannelEvent(world, 'CHANNEL_UPDATE', room);
}

export function deleteChannel(world: World, room: ChannelState): void {
  const { server } = room;
  if (!server || room.thread) throw new Error(`${room.name} is not a server's channel.`);
  const gone = server.rooms.filter((each) => each === room || each.thread?.parentId === room.id);
  server.rooms = server.rooms.filter((each) => !gone.includes(each));
  for (const { id, posts } of gone) {
    world.rooms.delete(id);
    for (const { message } of posts) world.posts.delete(message.id);
  }
  sendChannelEvent(world, 'CHANNEL_DELETE', room);
}

function sendChannelEvent(world: World, event: string, room: ChannelState): void {
  if (room.server) sendEvent(world, room.server, event, channelPayload(world, room));
}

function sendEvent(world: World, server: Server, event: string, data: object): void {
  if (server.botIsMember && !server.unavailable) world.dispatch(guildEvent(event, server, data));
}

export function dmWith(world: World, user: User): Channel {
  const recipient = getOrThrow(world.users, user);
  const room =
    world.dms.get(user.id) ??
    createChannel(world, { name: user.name, kind: 'dm', recipient, botPermissions: INVITE_PERMISSIONS });
  world.dms.set(user.id, room);
  return { id: room.id, name: room.name, kind: room.kind };
}
