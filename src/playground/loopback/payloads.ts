import { ApplicationFlags, ChannelType, GatewayIntentBits, OverwriteType } from 'discord.js';
import { botCanView, MEMBER_PERMISSIONS } from './permissions.js';
import { nthId } from './snowflakes.js';
import {
  DEFAULT_LOCALE,
  installTypes,
  rolesOf,
  type GatewayEvent,
  type ChannelState,
  type Role,
  type Server,
  type World,
} from './world.js';

const LONG_AGO = '2024-06-01T00:00:00.000Z';
/** The server's owner is none of the simulated users, because an owner passes every permission check. */
export const OWNER_ID = nthId('user', -1);

const MEMBER = { roles: [], nick: null, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  thread: ChannelType.PublicThread,
  dm: ChannelType.DM,
};

export function channelType({ kind, thread }: ChannelState): ChannelType {
  return thread?.isPrivate ? ChannelType.PrivateThread : CHANNEL_TYPES[kind];
}

export function memberPayload({ server }: Pick<ChannelState, 'server'>, userId: string): object {
  return { ...MEMBER, nick: server?.nicknames.get(userId) ?? null, roles: rolesOf(server, userId) };
}

export function rolePayload({ id, name, mentionable }: Role): { id: string; name: string } & Record<string, unknown> {
  return { id, name, mentionable, permissions: '0', position: 1, color: 0, flags: 0 };
}

/** @everyone comes first, and has the server's id. */
export function rolePayloads({ id, roles }: Server): ReturnType<typeof rolePayload>[] {
  const everyone = rolePayload({ id, name: '@everyone', mentionable: false, memberIds: [] });
  return [{ ...everyone, permissions: String(MEMBER_PERMISSIONS), position: 0 }, ...roles.map(rolePayload)];
}

export function applicationFlags(world: World): number {
  return world.settings.messageContent ? ApplicationFlags.GatewayMessageContentLimited : 0;
}

export function applicationPayload(world: World): object {
  return {
    id: world.bot.id,
    name: world.bot.username,
    description: '',
    icon: null,
    bot: world.bot,
    bot_public: true,
    bot_require_code_grant: world.settings.codeGrant,
    interactions_endpoint_url: world.settings.endpointUrl ? `${world.origin}/interactions` : null,
    team: null,
    flags: applicationFlags(world),
    integration_types_config: Object.fromEntries(installTypes(world).map((type) => [type, {}])),
  };
}

export function channelPayload(world: World, room: ChannelState): object {
  const { id, name, guildId, botPermissions, thread } = room;
  const type = channelType(room);
  if (room.kind === 'dm') return { id, type, recipients: [room.recipient] };

  const common = { id, type, name, guild_id: guildId, parent_id: thread?.parentId ?? null, flags: 0 };
  if (thread) {
    const { archived, locked, archiveMinutes, changedAt } = thread;
    const thread_metadata = { archived, locked, auto_archive_duration: archiveMinutes, archive_timestamp: changedAt };
    const member = thread.botHasJoined ? { id, user_id: world.bot.id, join_timestamp: changedAt, flags: 0 } : undefined;
    return { ...common, owner_id: thread.ownerId, thread_metadata, member };
  }
  // One overwrite turns what @everyone grants into exactly the bot's permissions.
  const overwrite = {
    id: world.bot.id,
    type: OverwriteType.Member,
    allow: String(botPermissions),
    deny: String(MEMBER_PERMISSIONS & ~botPermissions),
  };
  return { ...common, position: 0, nsfw: false, permission_overwrites: [overwrite] };
}

export function guildCreate(world: World, server: Server): GatewayEvent {
  const { id, name } = server;
  const list = (isListed: (room: ChannelState) => boolean): object[] =>
    server.rooms.filter(isListed).map((room) => channelPayload(world, room));
  const data = {
    id,
    name,
    icon: null,
    unavailable: false,
    owner_id: OWNER_ID,
    joined_at: LONG_AGO,
    preferred_locale: server.locale ?? DEFAULT_LOCALE,
    member_count: world.users.size,
    features: server.locale ? ['COMMUNITY'] : [],
    emojis: [],
    stickers: [],
    roles: rolePayloads(server),
    members: [{ ...MEMBER, user: world.bot }],
    channels: list(({ thread }) => !thread),
    threads: list((room) => room.thread?.archived === false && botCanView(room)),
  };
  return guildEvent('GUILD_CREATE', server, data);
}

export function guildEvent(name: string, server: Server, data: object): GatewayEvent {
  return { name, data, guildId: server.id, intent: GatewayIntentBits.Guilds };
}
