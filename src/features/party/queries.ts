import type { Person } from '../../sessions/contracts.js';
import { lockUntilCommit } from '../../storage/lock.js';
import { prepared } from '../../storage/prepared.js';
import { findRow, insertIfNew, updateRows } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';
import type { RunningGame, Session } from '../../storage/sessions.js';

export interface Member extends Person {
  /** From 1, rising in the order that they joined. */
  seat: number;
  /** Their vote on the current turn: an Input, as JSON. */
  vote?: string | undefined;
}

export interface Party {
  /** Empty once everyone has left. */
  hostId: string;
  hostSeenAt: number;
  started: boolean;
  /** The session that Play again opened, once it has. */
  sequelId?: string;
  /** In the order that they joined. */
  members: Member[];
}

const selectMembers = prepared((db, { id }: { id: string }) =>
  db.selectFrom('party_members').selectAll().where('session_id', '=', id).orderBy('seat'),
);

/** With the votes of that turn. It is empty if the game has just been deleted. */
export async function findParty(db: Database, { id, turn }: Pick<Session, 'id' | 'turn'>): Promise<Party> {
  const party = await findRow(db, 'parties', { session_id: id });
  const members = (await selectMembers(db, { id })).rows;
  return {
    hostId: party?.host_id ?? '',
    hostSeenAt: party?.host_seen_at ?? 0,
    started: party?.started === 1,
    sequelId: party?.sequel_id,
    members: members.map((row) => ({
      id: row.user_id,
      name: row.name,
      seat: row.seat,
      vote: row.vote_turn === turn ? row.vote : undefined,
    })),
  };
}

/** The running parties that someone is in. */
export async function listParties(db: Database, userId: string, place: string, mode: string): Promise<RunningGame[]> {
  // A cross join makes SQLite start from the member, and not from all of the server's games.
  return db
    .selectFrom('party_members')
    .crossJoin('sessions')
    .whereRef('sessions.id', '=', 'party_members.session_id')
    .select(['id', 'story_id as storyId', 'title', 'occasion'])
    .where((eb) => eb.and({ user_id: userId, place, mode, finished: 0 }))
    .orderBy('updated_at', 'desc')
    .execute();
}

export async function insertParty(db: Database, sessionId: string, host: Person, now: number): Promise<void> {
  const party = { session_id: sessionId, host_id: host.id, host_seen_at: now, started: 0, sequel_id: '' } as const;
  await insertIfNew(db, 'parties', party);
  await addMember(db, sessionId, host);
}

export async function addMember(db: Database, sessionId: string, { id, name }: Person): Promise<void> {
  await lockUntilCommit(db, `party ${sessionId}`);
  const seat = db
    .selectFrom('party_members')
    .select((eb) => eb(eb.fn.coalesce(eb.fn.max('seat'), eb.lit(0)), '+', eb.lit(1)).as('seat'))
    .where('session_id', '=', sessionId);
  await db
    .insertInto('party_members')
    .values({ session_id: sessionId, user_id: id, name, seat, vote: '', vote_turn: -1 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** If they were the host, the longest-standing member takes over. */
export async function removeMember(db: Database, sessionId: string, userId: string, now: number): Promise<void> {
  await lockUntilCommit(db, `party ${sessionId}`);
  await db.deleteFrom('party_members').where('session_id', '=', sessionId).where('user_id', '=', userId).execute();
  const party = await findParty(db, { id: sessionId, turn: -1 });
  if (party.hostId === userId) await saveHost(db, sessionId, party.members[0]?.id ?? '', now);
  // A party holds its founder's slot only to stop a double start. Freeing it lets them found another.
  await updateRows(db, 'sessions', { id: sessionId, owner_id: userId }, { owner_id: sessionId, owner_name: '' });
}

export async function saveHost(db: Database, sessionId: string, hostId: string, now: number): Promise<void> {
  await updateRows(db, 'parties', { session_id: sessionId }, { host_id: hostId, host_seen_at: now });
}

export async function startParty(db: Database, sessionId: string): Promise<void> {
  await db.updateTable('parties').set({ started: 1 }).where('session_id', '=', sessionId).execute();
}

export async function saveVote(db: Database, { id, turn }: Session, userId: string, vote: string): Promise<void> {
  await db
    .updateTable('party_members')
    .set({ vote, vote_turn: turn })
    .where((eb) => eb.and({ session_id: id, user_id: userId }))
    .where('vote_turn', '<=', turn)
    .execute();
}

export async function clearVotes(db: Database, sessionId: string): Promise<void> {
  await db.updateTable('party_members').set({ vote: '', vote_turn: -1 }).where('session_id', '=', sessionId).execute();
}
