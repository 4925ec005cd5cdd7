import type { Input } from '../adventure/game.js';
import { addMember, removeMember, saveHost, saveVote, type Party, type Person } from '../storage/parties.js';
import type { Session } from '../storage/sessions.js';
import type { Games } from './games.js';
import { overtaken, play, type Turn } from './play.js';
import { decide } from './tally.js';

// As many as one select menu has options, so that every proposal can be listed.
export const MAX_MEMBERS = 25;
export const HOST_IDLE_MS = 5 * 60_000;

export type PartySession = Session & { party: Party };

export function isParty(session: Session): session is PartySession {
  return session.party !== undefined;
}

export function isMember({ party }: Session, userId: string): boolean {
  return party?.members.some(({ id }) => id === userId) ?? false;
}

/** Plays an input, or in a party casts it as a vote. */
export async function submit(games: Games, session: Session, userId: string, input: Input): Promise<Turn> {
  if (!session.party) return play(games, session, input);
  await saveVote(games.db, session.id, userId, session.turn, JSON.stringify(input));
  return settle(games, session);
}

export async function noteActivity(games: Games, { id, party }: Session, userId: string): Promise<void> {
  if (party?.hostId === userId) await saveHost(games.db, id, userId, games.now());
}

export async function join(games: Games, session: PartySession, person: Person): Promise<Turn> {
  await games.db.transaction().execute(async (tx) => {
    await addMember(tx, session.id, person);
    if (!session.party.hostId) await saveHost(tx, session.id, person.id, games.now());
  });
  return settle(games, session);
}

export async function leave(games: Games, session: Session, userId: string): Promise<Turn> {
  await games.db.transaction().execute((tx) => removeMember(tx, session.id, userId, games.now()));
  return settle(games, session);
}

/** Reads the stored votes, and makes the move if they decide one. */
export async function settle(games: Games, before: Session, { isClosed = false } = {}): Promise<Turn> {
  const now = await overtaken(games, before);
  if (now.kind === 'fault' || now.session.turn !== before.turn) return now;
  const { session } = now;
  const winner = session.party && decide(session.party, { isClosed });
  return winner ? play(games, session, JSON.parse(winner) as Input) : { kind: 'voted', session };
}
