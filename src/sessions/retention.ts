import { setImmediate as breathe } from 'node:timers/promises';
import { dropUnusedEditions } from '../storage/editions.js';
import { deleteGuild, listGuilds, saveGuild } from '../storage/guilds.js';
import { deleteIdle } from '../storage/sessions.js';
import { shrink } from '../storage/sqlite/space.js';
import type { Services } from './contracts.js';

// Owners kick and re-invite a bot to mend its permissions.
const GRACE_DAYS = 7;
const DAY_MS = 86_400_000;
const BATCH = 200;

/** Compares the stored servers with those that the bot is in. `isOurs` picks the ones that `present` speaks for. */
export async function reconcileGuilds(
  services: Services,
  present: Set<string>,
  isOurs: (id: string) => boolean,
): Promise<void> {
  const known = new Map((await listGuilds(services.db)).map(({ id, leftAt }) => [id, leftAt]));
  for (const id of present) {
    if (known.get(id) === null) continue;
    await saveGuild(services.db, id, null);
    if (known.has(id)) services.log.info({ guildId: id }, 'back in a server; its data is kept');
  }
  for (const [id, leftAt] of known) {
    if (!isOurs(id) || present.has(id)) continue;
    if (leftAt === null) {
      await saveGuild(services.db, id, services.now());
      services.log.info({ guildId: id }, `removed from a server; its data is deleted in ${GRACE_DAYS} days`);
    } else if (services.now() - leftAt >= GRACE_DAYS * DAY_MS) {
      await deleteGuild(services.db, id);
      services.log.info({ guildId: id }, 'deleted the data of a server that removed the bot');
      await services.servers.refresh();
    }
  }
}

/** Deletes whatever has outlived its use, and gives the room back. */
export async function sweep(services: Services, expiryDays?: number): Promise<void> {
  const { db, catalog } = services;
  const expiredAt = expiryDays ? services.now() - expiryDays * DAY_MS : 0;
  // In batches, so that clicks are answered in between.
  while (expiryDays && (await deleteIdle(db, expiredAt, BATCH)) === BATCH) await breathe();
  for (const feature of services.features) await feature.sweep?.(services, expiredAt);
  const keep = catalog.entries.map(({ edition }) => edition.hash);
  let after: string | undefined = '';
  while ((after = await dropUnusedEditions(db, keep, after, BATCH))) await breathe();
  await shrink(db);
}
