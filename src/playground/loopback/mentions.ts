import { PermissionFlagsBits, type APIMessage, type APIUser } from 'discord.js';
import type { MessageForm } from './limits/message.js';
import { allows, appPermissions } from './permissions.js';
import { userPayload, type World } from './world.js';

type Allowed = NonNullable<MessageForm['allowed_mentions']>;

/** What applies when a request has no `allowed_mentions`. */
export const PING_ALL: Allowed = { parse: ['users', 'roles', 'everyone'], replied_user: true };
export const PING_USERS: Allowed = { parse: ['users'] };

type Mentions = Pick<APIMessage, 'mentions' | 'mention_roles' | 'mention_everyone'>;

/** Without the pings that the bot may not make in that channel. Discord takes the message all the same. */
export function permitted(world: World, channelId: string, mentions: Mentions): Mentions {
  const room = world.rooms.get(channelId);
  if (!room?.server || allows(appPermissions(room), PermissionFlagsBits.MentionEveryone)) return mentions;
  const silent = room.server.roles.flatMap(({ id, mentionable }) => (mentionable ? [] : id));
  const mention_roles = mentions.mention_roles.filter((id) => !silent.includes(id));
  return { ...mentions, mention_roles, mention_everyone: false };
}

/** Who a message pings. Unknown ids count too, so that no stray mention goes unnoticed. */
export function findMentions(world: World, content: string, allowed: Allowed, repliedTo?: APIUser): Mentions {
  const pinged = (kind: 'users' | 'roles', pattern: RegExp): Set<string> => {
    const ids = Array.from(content.matchAll(pattern), ([, id = '']) => id);
    return new Set(allowed.parse?.includes(kind) ? ids : ids.filter((id) => allowed[kind]?.includes(id)));
  };
  const userIds = pinged('users', /<@!?(\d+)>/g);
  if (repliedTo && allowed.replied_user) userIds.add(repliedTo.id);
  return {
    mentions: [...userIds].map((id) => world.users.get(id) ?? userPayload(id, 'Stranger')),
    mention_roles: [...pinged('roles', /<@&(\d+)>/g)],
    mention_everyone: Boolean(allowed.parse?.includes('everyone')) && /@(everyone|here)/.test(content),
  };
}
