import * as z from 'zod';
import { parseForm } from '../errors.js';
import { gatewayUrl } from '../gateway.js';
import { applicationPayload } from '../payloads.js';
import { MEMBER_PERMISSIONS } from '../permissions.js';
import { botServers, type World } from '../world.js';
import type { RestRequest, Route } from './route.js';

const GUILDS_PER_SHARD = 1000;

const guildPage = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(200),
  after: z.coerce.bigint().default(0n),
  before: z.coerce.bigint().optional(),
});

function listGuilds(world: World, { query }: RestRequest): object {
  const { limit, after, before } = parseForm(guildPage, Object.fromEntries(query));
  const range = botServers(world).filter(({ id }) => BigInt(id) > after && (!before || BigInt(id) < before));
  const page = before ? range.slice(-limit) : range.slice(0, limit);
  return page.map(({ id, name }) => ({
    id,
    name,
    icon: null,
    owner: false,
    permissions: `${MEMBER_PERMISSIONS}`,
    features: [],
  }));
}

function gatewayInfo(world: World): object {
  return {
    url: gatewayUrl(world),
    shards: world.settings.shards ?? Math.max(1, Math.ceil(botServers(world).length / GUILDS_PER_SHARD)),
    // A concurrency of 1 would make discord.js wait five seconds between shards.
    session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 },
  };
}

/** The routes that describe the bot and its application. */
export function applicationRoutes(world: World): Route[] {
  return [
    { method: 'GET', path: /^\/gateway\/bot$/, handle: () => gatewayInfo(world) },
    { method: 'GET', path: /^(?:\/oauth2)?\/applications\/@me$/, handle: () => applicationPayload(world) },
    { method: 'GET', path: /^\/users\/@me$/, handle: () => world.bot },
    { method: 'GET', path: /^\/users\/@me\/guilds$/, handle: (request) => listGuilds(world, request) },
  ];
}
