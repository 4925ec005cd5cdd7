import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes, Routes, type Client, type Guild } from 'discord.js';
import type { Bot } from '../../discord/contracts.js';
import { isDiscordError, rawBody } from '../../discord/respond.js';
import { MANOR_ID } from '../../games/manor/index.js';
import { sayIn } from '../../locales/index.js';
import { updateRows } from '../../storage/rows.js';
import type { DailyPost } from '../../storage/server-settings.js';
import { addDays, dayAt, zoneOf } from '../calendar/index.js';
import { drawCaseNews } from '../case/index.js';
import { dropDeparted } from '../scores/index.js';
import { duePost } from './due.js';
import { teaseDaily } from './mode.js';
import { allowOnly, mentionOf } from './ping.js';
import { claimPost, listClaims } from './post-queries.js';
import { drawDailyPost, MOST_NAMED } from './post.js';
import { findDeadliest, reportDay } from './report.js';

const CHECK_MS = 20_000;
// Discord remembers a nonce for only a few minutes.
const RETRY_MS = 60_000;
const TRIES = 4;

/**
 * Sends the daily posts that are due in this process's servers, now and from now on.
 * Returns a function that stops it, once the post in hand is sent.
 */
export function watchDailyPosts(client: Client, bot: Bot, checkMs: number = CHECK_MS): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const watching = watch();

  async function watch(): Promise<void> {
    while (!signal.aborted) {
      await sendAll().catch((err: unknown) => bot.log.warn({ err }, 'could not see to the daily posts'));
      await sleep(checkMs, undefined, { signal, ref: false }).catch(() => undefined);
    }
  }

  // One at a time, which leaves most of Discord's rate limit to players.
  async function sendAll(): Promise<void> {
    const now = bot.now();
    const guilds = [...client.guilds.cache.values()].filter((guild) => postOf(guild, bot));
    if (guilds.length === 0) return;
    const claims = await listClaims(bot.db);
    for (const guild of guilds) {
      const daily = postOf(guild, bot);
      const day = daily && duePost(daily, zoneOf(bot, guild.id), claims.get(guild.id), now);
      if (!day) continue;
      await sendOnce(guild, bot, daily, day, dayAt(now, zoneOf(bot, guild.id)));
      if (signal.aborted) return;
    }
  }

  return () => {
    stopping.abort();
    return watching;
  };
}

function postOf({ id, available }: Guild, { servers }: Bot): DailyPost | undefined {
  const { daily } = servers.settingsOf(id);
  return available && !daily?.trouble ? daily : undefined;
}

/** The claim comes first, so a crash can lose a post but never repeat one. */
async function sendOnce(guild: Guild, bot: Bot, daily: DailyPost, day: string, today: string): Promise<void> {
  const tries = await claimPost(bot.db, guild.id, day, bot.now());
  if (!tries) return;
  try {
    await send(guild, bot, daily, day, today);
  } catch (err) {
    // In an outage, a refusal says nothing of the channel.
    const trouble = guild.available ? troubleOf(err) : undefined;
    const willRetry = !trouble && tries < TRIES;
    // Setting `retry_at` lets the post be claimed again.
    const post = { guild_id: guild.id, day };
    if (willRetry) await updateRows(bot.db, 'daily_posts', post, { retry_at: bot.now() + RETRY_MS });
    if (trouble) {
      await bot.servers.change(guild.id, (old) =>
        old.daily?.channelId === daily.channelId ? { ...old, daily: { ...old.daily, trouble } } : old,
      );
    }
    bot.log.warn({ err, guildId: guild.id, trouble, willRetry }, 'could not send the daily post');
  }
}

async function send(
  guild: Guild,
  bot: Bot,
  { channelId, language, roleId }: DailyPost,
  day: string,
  today: string,
): Promise<void> {
  const { id, client } = guild;
  if (bot.servers.isHidden(id, MANOR_ID)) return;
  const yesterday = addDays(day, -1);
  const say = sayIn(bot.servers.settingsOf(id).language ?? language);
  await dropDeparted(bot, guild, async () => {
    const { podium = [] } = (await reportDay(bot, id, yesterday)) ?? {};
    const { userIds, onLeft } = await drawCaseNews(bot, id, day, say);
    return { userIds: [...podium.slice(0, MOST_NAMED).map(({ userId }) => userId), ...userIds], onLeft };
  });
  const report = await reportDay(bot, id, yesterday);
  const { embeds: news } = await drawCaseNews(bot, id, day, say);
  // A late post leaves the reminding to today's.
  const isReminder = roleId && day === today;
  if (!report && news.length === 0 && !isReminder) return;
  const teaser = await teaseDaily(bot, today);
  const post = drawDailyPost({ day, report, deadliest: await findDeadliest(bot, id), teaser, news }, say);
  const ping =
    isReminder && guild.roles.cache.has(roleId)
      ? { content: say('post-reminder', { role: mentionOf(id, roleId) }), allowed_mentions: allowOnly(id, roleId) }
      : {};
  // The same on every try, in case one that seemed to fail did not.
  const nonce = createHash('sha256').update(`${id} ${day}`).digest('hex').slice(0, 25);
  const body = { ...rawBody(post), ...ping, nonce, enforce_nonce: true };
  await client.rest.post(Routes.channelMessages(channelId), { body });
}

function troubleOf(error: unknown): DailyPost['trouble'] {
  const { UnknownChannel, MissingAccess, MissingPermissions } = RESTJSONErrorCodes;
  if (isDiscordError(error, UnknownChannel)) return 'gone';
  return isDiscordError(error, MissingAccess) || isDiscordError(error, MissingPermissions) ? 'forbidden' : undefined;
}
