import type { APIMessage, APIUser } from 'discord.js';
import type { MessageForm } from './limits/message.js';
import { userPayload, type World } from './world.js';

type Allowed = NonNullable<MessageForm['allowed_mentions']>;

/** What applies when a request has no `allowed_mentions`. */
export const PING_ALL: Allowed = { parse: ['users', 'roles', 'everyone'], replied_user: true };
export const PING_USERS: Allowed = { parse: ['users'] };

/** Who a message pings. Unknown ids count too, so that no stray mention goes unnoticed. */
export function findMentions(
  world: World,
  content: string,
  allowed: Allowed,
  repliedTo?: APIUser,
): Pick<APIMessage, 'mentions' | 'mention_roles' | 'mention_everyone'> {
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
