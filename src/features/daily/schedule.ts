import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes, Routes, type Client, type Guild } from 'discord.js';
import type { Bot } from '../../discord/contracts.js';
import { isDiscordError, rawBody } from '../../discord/respond.js';
import { MANOR_ID } from '../../games/manor/index.js';
import { sayIn } from '../../locales/index.js';
import { updateRows } from '../../storage/rows.js';
import type { DailyPost } from '../../storage/server-settings.js';
import { drawCaseNews } from '../case/index.js';
import { dayAt, dayBefore } from './days.js';
import { teaseDaily } from './mode.js';
import { claimPost, listSettledPosts } from './post-queries.js';
import { drawDailyPost } from './post.js';
import { reportDay } from './report.js';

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
    const today = dayAt(bot.now());
    const guilds = [...client.guilds.cache.values()].filter((guild) => dueIn(guild, bot, today));
    if (guilds.length === 0) return;
    const settled = await listSettledPosts(bot.db, today);
    for (const guild of guilds) if (!signal.aborted && !settled.has(guild.id)) await sendOnce(guild, bot, today);
  }

  return () => {
    stopping.abort();
    return watching;
  };
}

function dueIn({ id, available }: Guild, { servers }: Bot, today: string): DailyPost | undefined {
  const { daily } = servers.settingsOf(id);
  return available && daily && !daily.trouble && daily.since < today ? daily : undefined;
}

/** The claim comes first, so a crash can lose a post but never repeat one. */
async function sendOnce(guild: Guild, bot: Bot, today: string): Promise<void> {
  const daily = dueIn(guild, bot, today);
  const tries = daily && (await claimPost(bot.db, guild.id, today, bot.now()));
  if (!daily || !tries) return;
  try {
    await send(guild, bot, daily, today);
  } catch (err) {
    // In an outage, a refusal says nothing of the channel.
    const trouble = guild.available ? troubleOf(err) : undefined;
    const willRetry = !trouble && tries < TRIES;
    // Setting `retry_at` lets the post be claimed again.
    const post = { guild_id: guild.id, day: today };
    if (willRetry) await updateRows(bot.db, 'daily_posts', post, { retry_at: bot.now() + RETRY_MS });
    if (trouble) {
      await bot.servers.change(guild.id, (old) =>
        old.daily?.channelId === daily.channelId ? { ...old, daily: { ...old.daily, trouble } } : old,
      );
    }
    bot.log.warn({ err, guildId: guild.id, trouble, willRetry }, 'could not send the daily post');
  }
}

async function send({ id, client }: Guild, bot: Bot, daily: DailyPost, today: string): Promise<void> {
  if (bot.servers.isHidden(id, MANOR_ID)) return;
  const yesterday = dayBefore(today);
  const report = await reportDay(bot, id, yesterday);

  const say = sayIn(bot.servers.settingsOf(id).language ?? daily.language);
  const news = await drawCaseNews(bot, id, today, say);
  if (!report && news.length === 0) return;
  const own = report ? drawDailyPost(yesterday, report, await teaseDaily(bot, today), say) : {};
  const post = { ...own, embeds: [...(own.embeds ?? []), ...news] };
  // The same on every try, in case one that seemed to fail did not.
  const nonce = createHash('sha256').update(`${id} ${today}`).digest('hex').slice(0, 25);
  const body = { ...rawBody(post), nonce, enforce_nonce: true };
  await client.rest.post(Routes.channelMessages(daily.channelId), { body });
}

function troubleOf(error: unknown): DailyPost['trouble'] {
  const { UnknownChannel, MissingAccess, MissingPermissions } = RESTJSONErrorCodes;
  if (isDiscordError(error, UnknownChannel)) return 'gone';
  return isDiscordError(error, MissingAccess) || isDiscordError(error, MissingPermissions) ? 'forbidden' : undefined;
}
