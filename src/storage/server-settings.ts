import { createHmac } from 'node:crypto';
import { inOrder } from '../queue.js';
import { lockUntilCommit } from './lock.js';
import { readSecret } from './memos.js';
import { findRow, upsertRow } from './rows.js';
import type { Database } from './schema.js';

/** What a server's managers have chosen. Absent means the default. A feature adds its own by `declare module`. */
export interface ServerSettings {
  language?: string | undefined;
  /** An IANA name. */
  timeZone?: string | undefined;
  cards?: 'channel' | 'thread' | 'private';
  /** The ids of stories that are off its list. */
  hidden?: string[];
  /** Keyed hashes of the members who are barred. */
  barred?: string[];
  daily?: DailyPost | undefined;
}

export interface DailyPost {
  channelId: string;
  /** The language of the manager who opted in. */
  language: string;
  /** The first post is on the day after this one. */
  since: string;
  /** By the server's clock. */
  hour?: number;
  roleId?: string | undefined;
  /** Why posting has stopped, until someone opts in again. */
  trouble?: 'gone' | 'forbidden';
}

/** Every server's settings, kept in memory so that a click needs no query for them. */
export interface Servers {
  settingsOf(place: string): ServerSettings;
  change(place: string, edit: (settings: ServerSettings) => ServerSettings): Promise<void>;
  isHidden(place: string, storyId: string): boolean;
  isBarred(place: string, userId: string): boolean;
  /** These two give false if it was so already. */
  setHidden(place: string, storyId: string, isHidden: boolean): Promise<boolean>;
  setBarred(place: string, userId: string, isBarred: boolean): Promise<boolean>;
  /** Takes in what other processes have changed. */
  refresh(): Promise<void>;
}

const DEFAULTS: ServerSettings = {};

export function createServers(db: Database): Servers {
  let all = new Map<string, ServerSettings>();
  let known = '';
  let secret = '';

  async function read(isForced: boolean): Promise<void> {
    const stamp = await readStamp(db);
    if (stamp === known && !isForced) return;
    const rows = await db.selectFrom('server_settings').select(['guild_id', 'settings']).execute();
    if (rows.length > 0) secret = await readSecret(db);
    all = new Map(rows.map(({ guild_id, settings }) => [guild_id, JSON.parse(settings) as ServerSettings]));
    known = stamp;
  }
  // One at a time, so that an older reading never replaces a newer.
  const refresh = (isForced = false): Promise<void> => inOrder('settings', () => read(isForced));

  async function setListed(
    place: string,
    list: 'hidden' | 'barred',
    item: string,
    isListed: boolean,
  ): Promise<boolean> {
    let wasListed = false;
    await servers.change(place, (settings) => {
      wasListed = settings[list]?.includes(item) ?? false;
      const others = settings[list]?.filter((each) => each !== item) ?? [];
      return { ...settings, [list]: isListed ? [...others, item] : others };
    });
    return wasListed !== isListed;
  }

  const servers: Servers = {
    settingsOf: (place) => all.get(place) ?? DEFAULTS,
    isHidden: (place, storyId) => all.get(place)?.hidden?.includes(storyId) ?? false,
    isBarred(place, userId) {
      const barred = all.get(place)?.barred ?? [];
      return barred.length > 0 && barred.includes(markOf(secret, place, userId));
    },
    setHidden: (place, storyId, isHidden) => setListed(place, 'hidden', storyId, isHidden),
    setBarred: async (place, userId, isBarred) =>
      setListed(place, 'barred', markOf(await readSecret(db), place, userId), isBarred),
    refresh: () => refresh(),
    async change(place, edit) {
      await db.transaction().execute(async (tx) => {
        await lockUntilCommit(tx, 'settings');
        const old = await findRow(tx, 'server_settings', { guild_id: place });
        const settings = JSON.stringify(edit(old ? (JSON.parse(old.settings) as ServerSettings) : DEFAULTS));
        await upsertRow(tx, 'server_settings', { guild_id: place }, { settings, revision: (old?.revision ?? 0) + 1 });
      });
      // A new row and another server's deletion can cancel out in the stamp.
      await refresh(true);
    },
  };
  return servers;
}

/** The place is part of it, so that one person's bars in two servers cannot be matched. */
function markOf(secret: string, place: string, userId: string): string {
  return createHmac('sha256', secret).update(`bar ${place} ${userId}`).digest('base64url');
}

/** A stamp that differs after any change or deletion: the number of rows, and the sum of their revisions. */
async function readStamp(db: Database): Promise<string> {
  const { count, revision } = await db
    .selectFrom('server_settings')
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('revision').as('revision')])
    .executeTakeFirstOrThrow();
  return `${Number(count)} ${Number(revision)}`;
}
