import { GatewayCloseCodes as Close, GatewayIntentBits as Intent } from 'discord.js';
import * as z from 'zod';
import { shardOf } from './snowflakes.js';
import { botServers, type Server, type World } from './world.js';

const MAX_GUILDS_PER_SHARD = 2500;
const EVERY_INTENT = Object.values(Intent).reduce<number>((all, bit) => (typeof bit === 'number' ? all | bit : all), 0);

const identify = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});

export interface Identity {
  intents: number;
  shard: [id: number, count: number];
  servers: Server[];
}

/** Validates an Identify payload. Returns the identity, or the code to close the socket with. */
export function checkIdentify(world: World, payload: unknown): Identity | Close {
  const { data } = identify.safeParse(payload);
  if (!data) return Close.DecodeError;
  const { token, intents, shard } = data;
  const [id, count] = shard;
  const notEnabled =
    Intent.GuildMembers | Intent.GuildPresences | (world.settings.messageContent ? 0 : Intent.MessageContent);

  if (token !== world.token) return Close.AuthenticationFailed;
  if (id < 0 || id >= count) return Close.InvalidShard;
  if ((intents & EVERY_INTENT) !== intents) return Close.InvalidIntents;
  if (intents & notEnabled) return Close.DisallowedIntents;
  const servers = botServers(world).filter((server) => shardOf(server.id, count) === id);
  return servers.length > MAX_GUILDS_PER_SHARD ? Close.ShardingRequired : { intents, shard, servers };
}
