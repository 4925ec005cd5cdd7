import { sql } from 'kysely';
import { prepared } from './prepared.js';
import type { Database, Tables } from './schema.js';
import { DM } from './sessions.js';

/** A message that belongs to a session: a public one, or a private card in a DM. */
export interface CardRecord {
  messageId: string;
  /** Empty for the oldest cards. */
  channelId: string;
  sessionId: string;
  /** The turn that it was posted on. A card's own buttons say which it shows now. */
  turn: number;
  role: Tables['cards']['role'];
}

const COLUMNS = [
  'message_id as messageId',
  'channel_id as channelId',
  'session_id as sessionId',
  'cards.turn',
  'role',
] as const;

// Ids rise with time.
const posted = sql<string>`cast(message_id as bigint)`;

const upsert = prepared((db, row: Tables['cards']) =>
  db
    .insertInto('cards')
    .values(row)
    .onConflict((conflict) =>
      conflict.column('message_id').doUpdateSet({ role: row.role, channel_id: row.channel_id }),
    ),
);
const retire = prepared((db, { sessionId, except }: { sessionId: string; except: string }) =>
  db
    .updateTable('cards')
    .set({ role: 'retired' })
    .where((eb) => eb.and({ session_id: sessionId, role: 'live' }))
    .where('message_id', '!=', except)
    .returning(['message_id as messageId', 'channel_id as channelId']),
);
const selectLive = prepared((db, { sessionId }: { sessionId: string }) =>
  db
    .selectFrom('cards')
    .select(COLUMNS)
    .where((eb) => eb.and({ session_id: sessionId, role: 'live' })),
);
const deleteOld = prepared((db, { sessionId }: { sessionId: string }) =>
  db.deleteFrom('cards').where('session_id', '=', sessionId).where('role', '!=', 'live'),
);

/** How many of a running game's messages are sure to be known. Older ones go in batches. */
export const RECENT_CARDS = 100;

const trim = prepared((db, { sessionId }: { sessionId: string }) => {
  const cards = db.selectFrom('cards').where('session_id', '=', sessionId);
  // These include the live card, and the one by which a game's thread is found.
  const lastOfEach = cards.select(({ fn }) => fn.max(posted).as('last')).groupBy(['channel_id', 'role']);
  return db
    .deleteFrom('cards')
    .where(
      cards.select(({ fn }) => fn.countAll().as('count')),
      '>',
      sql.lit(2 * RECENT_CARDS),
    )
    .where('session_id', '=', sessionId)
    .where('message_id', 'not in', cards.select('message_id').orderBy(posted, 'desc').limit(sql.lit(RECENT_CARDS)))
    .where(posted, 'not in', lastOfEach);
});

export async function saveCard(db: Database, card: CardRecord): Promise<void> {
  const { messageId, channelId, sessionId, turn, role } = card;
  await trim(db, { sessionId });
  await upsert(db, { message_id: messageId, channel_id: channelId, session_id: sessionId, turn, role });
}

/** Marks a session's live cards as retired, and gives them. */
export async function retireCards(
  db: Database,
  sessionId: string,
  except = '',
): Promise<Pick<CardRecord, 'messageId' | 'channelId'>[]> {
  return (await retire(db, { sessionId, except })).rows;
}

export function findCard(db: Database, messageId: string): Promise<CardRecord | undefined> {
  return db.selectFrom('cards').select(COLUMNS).where('message_id', '=', messageId).executeTakeFirst();
}

export async function findLiveCard(db: Database, sessionId: string): Promise<CardRecord | undefined> {
  return (await selectLive(db, { sessionId })).rows[0];
}

/** The channels that a session has had cards in, the latest first. */
export async function listCardChannels(db: Database, sessionId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('cards')
    .select('channel_id')
    .where('session_id', '=', sessionId)
    .where('channel_id', '!=', '')
    .groupBy('channel_id')
    .orderBy(({ fn }) => fn.max(posted), 'desc')
    .execute();
  return rows.map(({ channel_id }) => channel_id);
}

/** The last card of someone's own and shared games that stood in a channel when they sent a message there. */
export function findCardBefore(
  db: Database,
  userId: string,
  channelId: string,
  messageId: string,
): Promise<(CardRecord & { isFinished: number; isPrivate: number; mode: string }) | undefined> {
  const theirs = db
    .selectFrom('sessions')
    .select('id')
    .where('owner_id', '=', userId)
    .unionAll(db.selectFrom('party_members').select('session_id as id').where('user_id', '=', userId));
  return db
    .selectFrom('sessions')
    .innerJoin('cards', 'cards.session_id', 'sessions.id')
    .select([...COLUMNS, 'finished as isFinished', 'is_private as isPrivate', 'mode'])
    .where('sessions.id', 'in', theirs)
    .where((eb) => eb.or([eb('channel_id', '=', channelId), eb.and({ channel_id: '', place: DM })]))
    .where('role', '!=', 'hint')
    .where(posted, '<', sql<string>`cast(${messageId} as bigint)`)
    .orderBy(posted, 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** A finished game needs no record of the cards before its last. */
export async function forgetOldCards(db: Database, sessionId: string): Promise<void> {
  await deleteOld(db, { sessionId });
}
