import { apiError } from '../errors.js';
import { memberPayload } from '../payloads.js';
import type { World } from '../world.js';
import type { Route } from './route.js';

/** Asking for one member needs no intent. Listing them does, so there is no route for that. */
export function memberRoute(world: World): Route {
  return {
    method: 'GET',
    path: /^\/guilds\/(\d+)\/members\/(\d+)$/,
    handle(_, guildId, userId) {
      const [server, user] = [world.servers.get(guildId), world.users.get(userId)];
      if (!server?.botIsMember) throw apiError('unknown-guild');
      if (!user) throw apiError('unknown-user');
      if (server.departed.has(userId)) throw apiError('unknown-member');
      return { ...memberPayload({ server }, userId), user };
    },
  };
}
