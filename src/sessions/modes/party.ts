import { sameAnswer } from '../../engine/typing/answer.js';
import type { Input } from '../../engine/game.js';
import {
  addMember,
  clearVotes,
  findParty,
  insertParty,
  listParties,
  removeMember,
  saveHost,
  saveVote,
  startParty,
  type Party,
  type Person,
} from '../../storage/parties.js';
import { dropLosingWords, saveWords } from '../../storage/party-words.js';
import { savePlayedSeed } from '../../storage/played-seeds.js';
import type { Database } from '../../storage/schema.js';
import type { Session } from '../../storage/sessions.js';
import type { Decision, Refusal, Request, Result } from '../request.js';
import type { Services } from '../services.js';
import { decide, labelOf, proposalsOf, tally } from '../tally.js';
import type { Action, Mode } from './mode.js';

// As many as one select menu has options, so that every proposal can be listed.
export const MAX_MEMBERS = 25;
export const HOST_IDLE_MS = 5 * 60_000;

const FOR_ANYONE = ['join', 'look'];
const FOR_THE_HOST = ['begin', 'close', 'restart', 'discard', 'keep'];

export type PartySession = Session & { party: Party };

export function isParty(session: Session): session is PartySession {
  return session.party !== undefined;
}

type Step = Promise<Result | Decision>;

const ACTIONS: Record<string, Action> = {
  join: { run: join, isTimeless: true },
  leave: { run: leave, isTimeless: true },
  takeover: { run: takeOver, isTimeless: true },
  begin: { run: begin },
  close: { run: close },
  second: { run: second },
};

/** One game for many. Each input is a vote, and the host breaks ties. */
export const party: Mode = {
  admit,
  submit: propose,
  noteMove,
  async recover({ db }, session) {
    await clearVotes(db, session.id);
    return { ...session, party: await findParty(db, session.id, session.turn) };
  },
  actions: ACTIONS,
  listRunning: (db, { member, place }) => listParties(db, member.id, place, 'party'),
  async seat(tx, session, { member }) {
    await insertParty(tx, session.id, member, session.updatedAt);
    await noteSeed(tx, session, member.id);
    return {
      ...session,
      party: { hostId: member.id, hostSeenAt: session.updatedAt, started: false, members: [{ ...member, seat: 1 }] },
    };
  },
  playersOf: ({ party }) => party?.members.map(({ id }) => id) ?? [],
  hasUndo: false,
  hasRestart: true,
  hasMembers: true,
};

async function admit(
  services: Services,
  session: PartySession,
  { member, action }: Request,
): Promise<Refusal | undefined> {
  const isHost = session.party.hostId === member.id;
  if (isHost) await saveHost(services.db, session.id, member.id, services.now());
  if (FOR_ANYONE.includes(action) || (session.scene.ending && action !== 'reply')) return undefined;
  if (!isMember(session, member.id)) return 'not-member';
  if (FOR_THE_HOST.includes(action) && !isHost) return 'not-host';
  return action === 'reply' && !session.party.started ? 'not-started' : undefined;
}

async function propose(services: Services, session: PartySession, input: Input): Step {
  const { id, turn, scene } = session;
  if (input.kind === 'answer' && typeof input.value === 'string') {
    const kind = scene.question?.kind === 'name' ? 'name' : 'text';
    await saveWords(services.db, { session_id: id, user_id: input.actor ?? '', turn, kind, text: input.value });
  }
  return vote(services, session, input);
}

async function noteMove(tx: Database, { id, turn, scene, party, storyId, seed, seedChosen }: Session): Promise<void> {
  await dropLosingWords(tx, id, turn - 1, typeof scene.verdict === 'object' ? scene.verdict.label : '');
  for (const member of seedChosen ? (party?.members ?? []) : []) await savePlayedSeed(tx, member.id, storyId, seed);
}

export async function noteSeed(db: Database, { id, turn, seed, seedChosen }: Session, userId: string): Promise<void> {
  if (seedChosen) await saveWords(db, { session_id: id, user_id: userId, turn, kind: 'seed', text: seed });
}

async function vote(services: Services, session: PartySession, { actor = '', ...input }: Input): Step {
  // An answer that differs from a proposal only as typing does is a vote for that proposal.
  const isSame = (proposal: { vote: string }): boolean =>
    input.kind === 'answer' && sameAnswer(labelOf(proposal.vote, session.scene), String(input.value));
  const others = { ...session.party, members: session.party.members.filter(({ id }) => id !== actor) };
  const cast = proposalsOf(others).find(isSame)?.vote ?? JSON.stringify(input);
  await saveVote(services.db, session.id, actor, session.turn, cast);
  return count(services, session);
}

async function second(services: Services, session: PartySession, { member, arg }: Request): Step {
  const proposal = proposalsOf(session.party).find(({ key }) => key === arg);
  if (!proposal) return { is: 'refused', session, reason: 'withdrawn' };
  return vote(services, session, { ...(JSON.parse(proposal.vote) as Input), actor: member.id });
}

async function join(services: Services, session: PartySession, { member }: Request): Step {
  if (isMember(session, member.id)) return { is: 'refused', session, reason: 'already-member' };
  if (session.party.members.length >= MAX_MEMBERS) return { is: 'refused', session, reason: 'party-full' };
  await enrol(services, session, member);
  return count(services, session);
}

export function enrol(services: Services, session: PartySession, member: Person): Promise<void> {
  return services.db.transaction().execute(async (tx) => {
    await addMember(tx, session.id, member);
    if (!session.party.hostId) await saveHost(tx, session.id, member.id, services.now());
  });
}

export function unenrol(services: Services, sessionId: string, userId: string): Promise<void> {
  return services.db.transaction().execute((tx) => removeMember(tx, sessionId, userId, services.now()));
}

async function leave(services: Services, session: Session, { member }: Request): Step {
  await unenrol(services, session.id, member.id);
  return count(services, session);
}

async function takeOver(services: Services, session: PartySession, { member }: Request): Step {
  const { hostId, hostSeenAt } = session.party;
  if (hostId === member.id) return { is: 'refused', session, reason: 'already-host' };
  if (services.now() < hostSeenAt + HOST_IDLE_MS) return { is: 'refused', session, reason: 'host-active' };
  await saveHost(services.db, session.id, member.id, services.now());
  return count(services, session);
}

async function begin(services: Services, session: Session): Step {
  await startParty(services.db, session.id);
  return count(services, session);
}

async function close(services: Services, session: PartySession): Step {
  const counted = await count(services, session, { isClosed: true });
  if (counted.is !== 'changed') return counted;
  return { is: 'refused', session, reason: session.party.members.some(({ vote }) => vote) ? 'tie' : 'no-votes' };
}

/** Reads the votes again, since another process may have taken some. */
async function count({ db }: Services, before: Session, { isClosed = false } = {}): Step {
  const party = await findParty(db, before.id, before.turn);
  if (!party) return { is: 'gone' };
  const session = { ...before, party };
  const winner = decide(party, { isClosed });
  if (!winner) return { is: 'changed', session };
  const [votes = 0, runnerUp] = tally(party).map(({ voters }) => voters.length);
  const verdict = {
    label: labelOf(winner, session.scene),
    votes,
    members: party.members.length,
    wasTied: votes === runnerUp,
  };
  return { is: 'decided', session, input: JSON.parse(winner) as Input, verdict };
}

export function isMember({ party }: PartySession, userId: string): boolean {
  return party.members.some(({ id }) => id === userId);
}
