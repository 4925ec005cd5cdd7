import { controlId } from '../../discord/card/ids.js';
import type { Input, Move, Scene } from '../../engine/game.js';
import { omenAt } from '../../games/raid/omens.js';
import { roundOf } from '../../games/raid/rules.js';
import { sayIn } from '../../locales/index.js';
import type { Mode, Person, Reading, Refusal, Request, Services } from '../../sessions/contracts.js';
import { refused } from '../../sessions/modes.js';
import { readTyped } from '../../sessions/typing.js';
import { DM, updateSession, type Session } from '../../storage/sessions.js';
import {
  findParty,
  isMember,
  JOINING,
  leave,
  listParties,
  saveVote,
  seatMember,
  startParty,
  withParty,
  type Member,
  type Outcome,
  type Party,
} from '../party/index.js';
import { storyBoard, submitScore } from '../scores/index.js';
import { isForLeaver, sceneFor, seatMark } from './seats.js';

export const TEAM_SIZE = { min: 2, max: 6 };
export const ROUND_MS = 45_000;

// Seats start at 1, so a round played by this one alone leaves nobody standing.
const NOBODY = [{ seat: 0 }];
const CONFIRMED = 'sure';

/** A party with no host, in which each member has a hero. A vote is their own move, and a round plays them all. */
export const raidMode: Mode = {
  ...JOINING,
  admit,
  read,
  submit: choose,
  actions: {
    join: withParty(join, { isAnyTurn: true }),
    leave: leave(count),
    begin: withParty(begin),
    goon: { run: goOn },
  },
  listRunning: (db, { member, place }) => listParties(db, member.id, place, 'team'),
  async onMove(tx, _, session) {
    const { id: team, place, storyId, scene, updatedAt: at } = session;
    if (!scene.ending || place === DM) return;
    const { members: players } = await findParty(tx, session);
    const board = { place, board: storyBoard(storyId, scene.season) };
    await submitScore(tx, board, { storyId, players, team, score: scene.score ?? 0, at });
  },
  title: (_, say) => say('team-title'),
  shared: { late: { note: 'team-moved-on', replyNote: 'team-round-over', repeat: 'each-turn' } },
  allows: { ranking: true },
};

/** Whether it shows its lobby: before Start, and again if too few are left to play the first round. */
export function isGathering({ depth }: Session, party: Party): boolean {
  return depth === 0 && (!party.started || party.members.length < TEAM_SIZE.min);
}

/** The member's move in this round. One who chose to help a friend who has since left must choose again. */
export function choiceOf({ vote }: Member, { moves }: Scene, members: Member[]): Move | undefined {
  const id = vote && (JSON.parse(vote) as Pick<Move, 'id'>).id;
  return moves.find((move) => move.id === id && !isForLeaver(move, members));
}

async function admit(
  { db }: Services,
  session: Session,
  { member, action, arg }: Request,
): Promise<Refusal | undefined> {
  if (session.scene.ending && action === 'leave') return { note: 'team-over' };
  if (action === 'join' || action === 'look' || session.scene.ending) return undefined;
  const party = await findParty(db, session);
  const isEarly = isGathering(session, party) && action !== 'begin' && action !== 'leave';
  const toOutsider = session.depth > 0 ? 'refusal-team-underway' : 'refusal-team-not-member';
  const note = !isMember(party, member.id) ? toOutsider : isEarly ? 'refusal-team-not-started' : undefined;
  if (note) return { note, replyNote: note };
  // Until the raid sets off, whoever leaves can join again.
  const mustAsk = action === 'leave' && session.depth > 0 && arg !== CONFIRMED;
  return mustAsk
    ? { note: 'team-leave-ask', offer: { id: controlId('leave', session, CONFIRMED), label: 'team-leave-sure' } }
    : undefined;
}

async function join(services: Services, session: Session, party: Party, { member }: Request): Outcome {
  if (isMember(party, member.id)) return refused(session, 'refusal-team-already-member');
  if (session.depth > 0) return refused(session, 'refusal-team-underway');
  if (party.members.length >= TEAM_SIZE.max) return refused(session, 'refusal-team-full', TEAM_SIZE);
  await seatMember(services, session.id, party, member);
  return count(services, await restartWait(services, session));
}

async function begin(services: Services, session: Session, party: Party): Outcome {
  if (!isGathering(session, party)) return { is: 'changed', session };
  if (party.members.length < TEAM_SIZE.min) return refused(session, 'refusal-team-too-few', TEAM_SIZE);
  await startParty(services.db, session.id);
  return count(services, await restartWait(services, session));
}

/** Plays the round without those who have not chosen, once they have had their time. */
async function goOn(services: Services, session: Session): Outcome {
  if (session.scene.ending) return { is: 'stale', session };
  const seconds = Math.ceil((session.updatedAt + ROUND_MS - services.now()) / 1000);
  const counted = await count(services, session, { isClosed: seconds <= 0 });
  return counted.is === 'changed'
    ? refused(session, 'refusal-team-too-soon', { seconds: Math.max(1, seconds) })
    : counted;
}

async function choose(services: Services, session: Session, { actor = '', ...input }: Input): Outcome {
  const party = await findParty(services.db, session);
  const seat = seatOf(party, actor);
  const move = session.scene.moves.find(({ id }) => input.kind === 'move' && id === input.id);
  if (move && isForLeaver(move, party.members)) return refused(session, 'refusal-team-left');
  const barred = session.scene.moves.filter(({ notFor }) => notFor?.includes(seat));
  if (move && barred.includes(move)) {
    const canBeRevived = session.scene.moves.some(({ id }) => id === `mend:${seat}`);
    const toFallen = canBeRevived ? 'refusal-team-fallen' : 'refusal-team-no-bandages';
    // Those on their feet are kept only from moves that name them.
    const note = barred.every(({ label }) => label.includes(seatMark(seat))) ? 'refusal-team-self' : toFallen;
    return { is: 'refused', session, refusal: { note, replyNote: note, repeat: 'always' } };
  }
  await saveVote(services.db, session, actor, JSON.stringify(input));
  return count(services, session);
}

/** Reads the choices again, since another process may have taken some. */
async function count({ db }: Services, session: Session, { isClosed = false } = {}): Outcome {
  const party = await findParty(db, session);
  const choices = party.members.map((member) => ({
    seat: member.seat,
    move: choiceOf(member, session.scene, party.members)?.id,
  }));
  if (isGathering(session, party) || (!isClosed && choices.some(({ move }) => !move)))
    return { is: 'changed', session };
  return { is: 'decided', session, input: roundOf(choices.length > 0 ? choices : NOBODY, omenAt(session.updatedAt)) };
}

/** Time spent in the lobby, or before someone joined, is no part of their wait. */
async function restartWait(services: Services, session: Session): Promise<Session> {
  const updatedAt = services.now();
  await updateSession(services.db, session.id, { updated_at: updatedAt });
  return { ...session, updatedAt };
}

async function read(services: Services, session: Session, text: string, author: Person): Promise<Reading> {
  const party = await findParty(services.db, session);
  const seat = seatOf(party, author.id);
  const scene = sceneFor(seat, party.members, session.scene, sayIn(session.language));
  const reading = await readTyped(services, session, text, author, scene);
  if (reading.is !== 'note') return reading;
  // A move that is not for them is refused with its reason, or else left out of what they are told.
  const forThem = (move: Move): Move => (move.notFor?.includes(seat) ? { ...move, disabled: true } : move);
  return readTyped(services, session, text, author, { ...scene, moves: scene.moves.map(forThem) });
}

function seatOf({ members }: Party, userId: string): number {
  return members.find(({ id }) => id === userId)?.seat ?? 0;
}
