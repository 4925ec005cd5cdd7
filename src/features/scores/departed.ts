// Discord announces that a member has left only with a privileged intent, so Parlor asks about those whom it names.
import { RESTJSONErrorCodes, Routes, type Guild } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Bot } from '../../discord/contracts.js';
import { isDiscordError } from '../../discord/respond.js';
import { shelveScores } from './shelf.js';

const TRUSTED_MS = 10 * 60_000;
const PATIENCE_MS = 5000;
const REMEMBERED = 1000;

/** The members whom a message names. */
export interface Named {
  userIds: string[];
  /** Takes a member who has left out of whatever names them besides the boards. */
  onLeft?: ((userId: string) => Promise<void>) | undefined;
}

/** When each member was last known to be there. */
const seen = new WeakMap<Guild, LRUCache<string, number>>();

/**
 * Takes those who have left off the server's boards, until all whom `listNamed` gives are members or time is up. Says
 * whether anyone went. If Discord cannot tell, they stay.
 */
export async function dropDeparted(bot: Bot, guild: Guild, listNamed: () => Promise<Named>): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const members = seen.get(guild) ?? new LRUCache<string, number>({ maxSize: REMEMBERED, sizeCalculation: () => 1 });
  seen.set(guild, members);
  const trustedFrom = bot.now() - TRUSTED_MS;
  let dropped = 0;
  try {
    for (let before = -1; dropped > before;) {
      before = dropped;
      const { userIds, onLeft } = await listNamed();
      for (const userId of new Set(userIds)) {
        if ((members.get(userId) ?? 0) > trustedFrom) continue;
        if (await isMember(guild, userId, signal)) members.set(userId, bot.now());
        else {
          await shelveScores(bot.db, guild.id, userId);
          await onLeft?.(userId);
          dropped++;
        }
      }
    }
  } catch (err) {
    bot.log.debug({ err, guildId: guild.id }, 'could not tell who has left');
  }
  return dropped > 0;
}

async function isMember({ id, client }: Guild, userId: string, signal: AbortSignal): Promise<boolean> {
  signal.throwIfAborted();
  try {
    await client.rest.get(Routes.guildMember(id, userId), { signal });
    return true;
  } catch (error) {
    if (isDiscordError(error, RESTJSONErrorCodes.UnknownMember)) return false;
    throw error;
  }
}
