import {
  GatewayDispatchEvents,
  ShardClientUtil,
  Status,
  type Client,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';
import PQueue from 'p-queue';
import { reconcileGuilds, sweep } from '../sessions/retention.js';
import type { Bot } from './contracts.js';

const HOUR_MS = 3_600_000;

/**
 * Tracks which servers the bot is in, and clears old data on connecting and on the hour.
 * Returns a function that stops it, once the work in hand is done.
 */
export function watchRetention(client: Client, bot: Bot): () => Promise<void> {
  // From the raw events, because discord.js's cache keeps a server that was left between two connections.
  const guildsByShard = new Map<number, Set<string>>();
  const chores = new PQueue({ concurrency: 1 });
  let timer: NodeJS.Timeout | undefined;
  let isStopped = false;

  function queue(chore: () => Promise<void>): void {
    if (isStopped) return;
    chores
      .add(chore)
      .catch((err: unknown) => bot.log.warn({ err }, 'clearing old data failed; it runs again on the hour'));
  }

  function reconcile(shardId: number): void {
    const isOurs = (id: string): boolean =>
      ShardClientUtil.shardIdForGuildId(id, client.options.shardCount ?? 1) === shardId;
    queue(() => reconcileGuilds(bot, guildsByShard.get(shardId) ?? new Set(), isOurs));
  }

  function onTheHour(): void {
    timer = setTimeout(
      () => {
        // A shard that is down may have missed an invitation.
        for (const id of guildsByShard.keys()) if (client.ws.shards.get(id)?.status === Status.Ready) reconcile(id);
        queue(() => sweep(bot, bot.expiryDays));
        onTheHour();
      },
      HOUR_MS - (bot.now() % HOUR_MS),
    ).unref();
  }

  // READY lists unavailable servers too, so an outage is never taken for a removal.
  client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shardId: number) => {
    guildsByShard.set(shardId, new Set(guilds.map(({ id }) => id)));
    reconcile(shardId);
    queue(() => sweep(bot, bot.expiryDays));
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: { id: string }, shardId: number) => {
    const guilds = guildsByShard.get(shardId);
    if (!guilds || guilds.has(id)) return;
    guilds.add(id);
    reconcile(shardId);
  });
  client.ws.on(
    GatewayDispatchEvents.GuildDelete,
    ({ id, unavailable }: GatewayGuildDeleteDispatchData, shardId: number) => {
      if (!unavailable && guildsByShard.get(shardId)?.delete(id)) reconcile(shardId);
    },
  );
  onTheHour();

  return () => {
    isStopped = true;
    clearTimeout(timer);
    return chores.onIdle();
  };
}
