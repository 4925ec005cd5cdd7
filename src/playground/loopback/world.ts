import { randomBytes } from 'node:crypto';
import type { APIApplicationCommand, APIMessage, APIUser, Locale } from 'discord.js';
import { nthId } from './snowflakes.js';
import type { Change, Channel, ChannelLimit, Guild, LoopbackOptions, StoredFile } from './types.js';

export const DEFAULT_LOCALE = 'en-US';

export interface Server extends Guild {
  botIsMember: boolean;
  /** The server added the app without the `bot` scope. */
  commandsOnly: boolean;
  unavailable: boolean;
  rooms: ChannelState[];
  /** By user id, for members whose permissions differ from the default. */
  permissions: Map<string, bigint>;
  nicknames: Map<string, string>;
  /** Besides @everyone. */
  roles: Role[];
  /** The ids of the users who have left. Everyone else is a member. */
  departed: Set<string>;
  /** By command name: the members and roles that may use it, whatever its default permission. */
  grants: Map<string, string[]>;
  /** Only a Community server has one. */
  locale?: `${Locale}`;
  commands: APIApplicationCommand[];
}

export interface Role {
  id: string;
  name: string;
  mentionable: boolean;
  memberIds: string[];
}

export interface ChannelState extends Channel {
  server?: Server;
  thread?: Thread;
  recipient?: APIUser;
  botPermissions: bigint;
  posts: Set<Post>;
}

export interface Thread {
  parentId: string;
  ownerId: string;
  isPrivate: boolean;
  botHasJoined: boolean;
  archived: boolean;
  locked: boolean;
  archiveMinutes: number;
  /** When it was made, archived or reopened. */
  changedAt: string;
}

export interface Post {
  /** Replaced on edit and never changed in place, so it can be handed out without a copy. */
  message: APIMessage;
  room: ChannelState;
  /** The only user who sees it, if it is ephemeral. */
  viewerId?: string;
}

export interface GatewayEvent {
  name: string;
  data: object;
  /** The intent that a session needs to receive it. */
  intent?: number;
  guildId?: string;
  /** Sent in place of `data` to a session without the Message Content intent. */
  withheld?: object;
}

/** The whole state of one loopback Discord. */
export interface World {
  settings: Required<Omit<LoopbackOptions, 'onRequest' | 'shards'>> & Pick<LoopbackOptions, 'shards'>;
  latencyMs: number;
  channelLimit?: ChannelLimit;
  origin: string;
  token: string;
  /** The application shares its bot's id. */
  bot: APIUser;
  users: Map<string, APIUser>;
  /** By user id, for those who have chosen one. */
  locales: Map<string, `${Locale}`>;
  servers: Map<string, Server>;
  rooms: Map<string, ChannelState>;
  /** The number of channels created, not counting threads. */
  channelsMade: number;
  rolesMade: number;
  /** By user id. */
  dms: Map<string, ChannelState>;
  posts: Map<string, Post>;
  files: Map<string, StoredFile>;
  commands: APIApplicationCommand[];
  listeners: Set<(change: Change) => void>;
  dispatch: (event: GatewayEvent) => void;
  lastUserEvent?: GatewayEvent;
}

export function userPayload(id: string, name: string): APIUser {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null };
}

export function createWorld(options: LoopbackOptions, origin: string, dispatch: World['dispatch']): World {
  const bot = { ...userPayload(nthId('user', 0), 'Parlor'), username: 'Parlor', global_name: null, bot: true };
  return {
    settings: {
      messageContent: options.messageContent ?? false,
      userInstall: options.userInstall ?? true,
      guildInstall: options.guildInstall ?? true,
      endpointUrl: options.endpointUrl ?? false,
      codeGrant: options.codeGrant ?? false,
      ackDeadlineMs: options.ackDeadlineMs ?? 3000,
      attachmentSizeLimit: options.attachmentSizeLimit ?? 10 * 2 ** 20,
      maxActiveThreads: options.maxActiveThreads ?? 1000,
      shards: options.shards,
    },
    latencyMs: 0,
    origin,
    token: [Buffer.from(bot.id), randomBytes(4), randomBytes(28)].map((part) => part.toString('base64url')).join('.'),
    bot,
    users: new Map([[bot.id, bot]]),
    locales: new Map(),
    servers: new Map(),
    rooms: new Map(),
    channelsMade: 0,
    rolesMade: 0,
    dms: new Map(),
    posts: new Map(),
    files: new Map(),
    commands: [],
    listeners: new Set(),
    dispatch,
  };
}

/** Looks up the user, server, channel or message passed to a Loopback method, and throws if it does not exist. */
export function getOrThrow<T>(things: Map<string, T>, { id, name }: { id: string; name: string }): T {
  const thing = things.get(id);
  if (!thing) throw new Error(`${name} (${id}) does not exist on this loopback.`);
  return thing;
}

/** The integration types that are switched on: 0 for servers, 1 for users. */
export function installTypes({ settings }: World): number[] {
  return [...(settings.guildInstall ? [0] : []), ...(settings.userInstall ? [1] : [])];
}

export function rolesOf(server: Server | undefined, userId: string): string[] {
  return server?.roles.flatMap(({ id, memberIds }) => (memberIds.includes(userId) ? id : [])) ?? [];
}

export function botServers(world: World): Server[] {
  return [...world.servers.values()].filter((server) => server.botIsMember);
}
