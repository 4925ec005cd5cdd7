import { setImmediate as nextTurn } from 'node:timers/promises';
import type { AfterErasure, Bot, Privacy } from '../../discord/contracts.js';
import { findMode, isSecret } from '../../sessions/modes.js';
import { lockForDeletion } from '../../storage/lock.js';
import type { UserTable } from '../../storage/schema.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { deleteAndErase } from '../../storage/sqlite/space.js';

/** What the core stores of a user, besides their games. */
const CORE: Privacy = { tables: { results: 'results', finds: 'finds', played_seeds: 'chosenSeeds' } };

export function privacyParts({ features }: Bot): Privacy[] {
  return [CORE, ...features.flatMap(({ privacy }) => privacy ?? [])];
}

/**
 * Everything stored about a user, except what would spoil a game for others, and what others typed. States stay JSON
 * text. SQLite reads on the main thread, so this lets other work in after each game and each table.
 */
export async function exportUser(bot: Bot, userId: string): Promise<Record<string, unknown>> {
  const { db } = bot;
  const ofGames = { games: [] as object[], history: [] as object[], cards: [] as object[], claims: [] as object[] };
  for (const { id } of await db.selectFrom('sessions').select('id').where('owner_id', '=', userId).execute()) {
    await nextTurn();
    const row = await db.selectFrom('sessions').selectAll().where('id', '=', id).executeTakeFirst();
    const session = await findSession(db, id);
    if (!row || !session) continue;
    const { seed: _seed, state: _state, scene: _scene, last_scene: _packed, ...game } = row;
    ofGames.games.push({ ...game, ...contentsOf(bot, session) });
    await nextTurn();
    for (const table of ['history', 'cards', 'claims'] as const)
      ofGames[table].push(...(await db.selectFrom(table).selectAll().where('session_id', '=', id).execute()));
  }
  const exported: Record<string, unknown> = { userId, ...ofGames };
  for (const part of privacyParts(bot)) {
    for (const [table, name] of tablesOf(part)) {
      await nextTurn();
      const rows = await db.selectFrom(table).selectAll().where('user_id', '=', userId).execute();
      exported[name] = rows.map((row) => part.redact?.(row) ?? row);
    }
  }
  return exported;
}

/** Deletes and erases all of a user's data. Gives what the features have left to do. */
export function forgetUser(bot: Bot, userId: string): Promise<AfterErasure[]> {
  return deleteAndErase(bot.db, async (tx) => {
    await lockForDeletion(tx);
    const parts = privacyParts(bot);
    const after: AfterErasure[] = [];
    for (const part of parts) {
      const followUp = await part.erase?.(tx, bot, userId);
      if (followUp) after.push(followUp);
    }
    await tx.deleteFrom('sessions').where('owner_id', '=', userId).execute();
    for (const [table] of parts.flatMap(tablesOf)) await tx.deleteFrom(table).where('user_id', '=', userId).execute();
    return after;
  });
}

function contentsOf(bot: Bot, session: Session): object {
  const mode = findMode(bot, session.mode);
  // A shared game holds the words of all who played it.
  if (!mode || mode.shared) return {};
  const { seed, state, scene } = session;
  if (!mode.secretUntil) return { scene, seed, state };
  return { scene: isSecret(bot, session) ? { ...scene, record: undefined } : scene };
}

function tablesOf({ tables }: Privacy): [UserTable, string][] {
  return Object.entries(tables) as [UserTable, string][];
}
