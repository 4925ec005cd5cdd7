import { lockUntilCommit } from './lock.js';
import type { Database } from './schema.js';

/** What a server's managers have chosen. Absent means the default. */
export interface ServerSettings {
  language?: string | undefined;
  cards?: 'channel' | 'thread' | 'private';
  /** The ids of stories that are off its list. */
  hidden?: string[];
  /** Keyed hashes of the members who are barred. */
  barred?: string[];
}

/** Every server's settings, kept in memory so that a click needs no query for them. */
export interface Servers {
  settingsOf(place: string): ServerSettings;
  change(place: string, edit: (settings: ServerSettings) => ServerSettings): Promise<void>;
  /** Takes in what other processes have changed. */
  refresh(): Promise<void>;
}

const DEFAULTS: ServerSettings = {};

export function createServers(db: Database): Servers {
  let all = new Map<string, ServerSettings>();
  let known = '';

  async function read(): Promise<void> {
    const { count, revision } = await readStamp(db);
    const stamp = `${count} ${revision}`;
    if (stamp === known) return;
    const rows = await db.selectFrom('server_settings').select(['guild_id', 'settings']).execute();
    all = new Map(rows.map(({ guild_id, settings }) => [guild_id, JSON.parse(settings) as ServerSettings]));
    known = stamp;
  }
  // One at a time, so that an older reading never replaces a newer.
  let reading = Promise.resolve();
  const refresh = (): Promise<void> => (reading = reading.then(read, read));

  return {
    settingsOf: (place) => all.get(place) ?? DEFAULTS,
    refresh,
    async change(place, edit) {
      await db.transaction().execute(async (tx) => {
        await lockUntilCommit(tx, 'settings');
        const old = await tx.selectFrom('server_settings').selectAll().where('guild_id', '=', place).executeTakeFirst();
        const settings = JSON.stringify(edit(old ? (JSON.parse(old.settings) as ServerSettings) : DEFAULTS));
        const row = { settings, revision: (old?.revision ?? 0) + 1 };
        await tx
          .insertInto('server_settings')
          .values({ guild_id: place, ...row })
          .onConflict((conflict) => conflict.column('guild_id').doUpdateSet(row))
          .execute();
      });
      await refresh();
    },
  };
}

/** Any change raises one figure, and any deletion lowers the other. */
async function readStamp(db: Database): Promise<{ count: number; revision: number }> {
  const { count, revision } = await db
    .selectFrom('server_settings')
    .select(({ fn }) => [fn.countAll().as('count'), fn.sum('revision').as('revision')])
    .executeTakeFirstOrThrow();
  return { count: Number(count), revision: Number(revision) };
}
