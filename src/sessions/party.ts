import type { Input } from '../adventure/game.js';
import { addMember, removeMember, saveHost, saveVote, type Party, type Person } from '../storage/parties.js';
import type { Session } from '../storage/sessions.js';
import type { Services } from './services.js';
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
export async function submit(services: Services, session: Session, userId: string, input: Input): Promise<Turn> {
  if (!session.party) return play(services, session, input);
  await saveVote(services.db, session.id, userId, session.turn, JSON.stringify(input));
  return settle(services, session);
}

export async function noteActivity(services: Services, { id, party }: Session, userId: string): Promise<void> {
  if (party?.hostId === userId) await saveHost(services.db, id, userId, services.now());
}

export async function join(services: Services, session: PartySession, person: Person): Promise<Turn> {
  await services.db.transaction().execute(async (tx) => {
    await addMember(tx, session.id, person);
    if (!session.party.hostId) await saveHost(tx, session.id, person.id, services.now());
  });
  return settle(services, session);
}

export async function leave(services: Services, session: Session, userId: string): Promise<Turn> {
  await services.db.transaction().execute((tx) => removeMember(tx, session.id, userId, services.now()));
  return settle(services, session);
}

/** Reads the stored votes, and makes the move if they decide one. */
export async function settle(services: Services, before: Session, { isClosed = false } = {}): Promise<Turn> {
  const now = await overtaken(services, before);
  if (now.kind === 'fault' || now.session.turn !== before.turn) return now;
  const { session } = now;
  const winner = session.party && decide(session.party, { isClosed });
  return winner ? play(services, session, JSON.parse(winner) as Input) : { kind: 'voted', session };
}
