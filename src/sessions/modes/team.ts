import type { Reading } from '../../engine/typing/answer.js';
import type { Input, Move } from '../../engine/game.js';
import { readReply } from '../../engine/typing/reply.js';
import { sayIn, type MessageId } from '../../locales/index.js';
import { findParty, listParties, saveVote, startParty, type Member, type Person } from '../../storage/parties.js';
import { DM, saveUpdatedAt, type Session } from '../../storage/sessions.js';
import { insertTeamScore, readTeamRank } from '../../storage/team-scores.js';
import type { Decision, Refusal, Request, Result } from '../request.js';
import { storyBoard } from '../seasons.js';
import { labelFor, seatMark, shortNames, withNames, type Names } from '../seats.js';
import type { Services } from '../services.js';
import type { Mode } from './mode.js';
import { enrol, isMember, party, unenrol, type PartySession } from './party.js';

export const TEAM_SIZE = { min: 2, max: 6 };
export const ROUND_MS = 45_000;

// Seats start at 1, so a round played by this one alone leaves nobody standing.
const NOBODY = [{ seat: 0 }];

type Step = Promise<Result | Decision>;

/** A party with no host, in which each member has a hero. A vote is their own move, and a round plays them all. */
export const team: Mode = {
  ...party,
  admit,
  submit: choose,
  readReply: readTeamReply,
  actions: {
    join: { run: join, isTimeless: true },
    leave: { run: leave, isTimeless: true },
    begin: { run: begin },
    goon: { run: goOn },
  },
  listRunning: (db, { member, place }) => listParties(db, member.id, place, 'team'),
  ranking: {
    boardOf,
    command: '/leaderboard story:raid',
    async enter(tx, session, score) {
      const { id, place, updatedAt } = session;
      const members = session.party?.members ?? [];
      if (place !== DM) await insertTeamScore(tx, { place, board: boardOf(session) }, id, members, score, updatedAt);
    },
    readRank: (db, board, { id }) => readTeamRank(db, board, id),
  },
  // Their team could finish without them.
  async withdraw(services, place, userId) {
    for (const { id } of await listParties(services.db, userId, place, 'team')) await unenrol(services, id, userId);
  },
  hasRestart: false,
  titleOf: (_, say) => say('team-title'),
  translate: ({ endings }, say) => ({
    title: say('team-title'),
    endings: endings.map((ending) => ({ ...ending, name: say(`raid-ending-${ending.id}` as MessageId) })),
  }),
  wording: {
    'refusal-already-member': 'refusal-team-already-member',
    'party-moved-on': 'team-moved-on',
    'reply-vote-over': 'team-round-over',
  },
};

export function isTeam(session: Session): session is PartySession & { mode: 'team' } {
  return session.mode === 'team';
}

/** Whether it shows its lobby: before Start, and again if too few are left to play the first round. */
export function isGathering({ party, depth }: PartySession): boolean {
  return depth === 0 && (!party.started || party.members.length < TEAM_SIZE.min);
}

/** The id of the member's move in this round. */
export function choiceOf({ vote }: Member): string | undefined {
  return vote ? (JSON.parse(vote) as Pick<Move, 'id'>).id : undefined;
}

/** How long a round still waits for those who have not chosen. */
export function waitLeft({ updatedAt }: Pick<Session, 'updatedAt'>, now: number): number {
  return Math.max(0, updatedAt + ROUND_MS - now);
}

function boardOf({ storyId, scene }: Session): string {
  return storyBoard(storyId, scene.season);
}

function admit(_: Services, session: PartySession, { member, action }: Request): Refusal | undefined {
  if (action === 'join' || action === 'look' || session.scene.ending) return undefined;
  if (!isMember(session, member.id)) return session.depth > 0 ? 'team-underway' : 'team-not-member';
  return isGathering(session) && action !== 'begin' && action !== 'leave' ? 'team-not-started' : undefined;
}

async function join(services: Services, session: PartySession, { member }: Request): Step {
  if (isMember(session, member.id)) return { is: 'refused', session, reason: 'already-member' };
  if (session.depth > 0) return { is: 'refused', session, reason: 'team-underway' };
  if (session.party.members.length >= TEAM_SIZE.max) return { is: 'refused', session, reason: 'team-full' };
  await enrol(services, session, member);
  return count(services, await restartWait(services, session));
}

async function leave(services: Services, session: Session, { member }: Request): Step {
  await unenrol(services, session.id, member.id);
  return count(services, session);
}

async function begin(services: Services, session: PartySession): Step {
  if (!isGathering(session)) return { is: 'changed', session };
  if (session.party.members.length < TEAM_SIZE.min) return { is: 'refused', session, reason: 'team-too-few' };
  await startParty(services.db, session.id);
  return count(services, await restartWait(services, session));
}

async function goOn(services: Services, session: Session): Step {
  if (session.scene.ending) return { is: 'stale', session };
  const counted = await count(services, session, { isClosed: waitLeft(session, services.now()) === 0 });
  return counted.is === 'changed' ? { is: 'refused', session, reason: 'team-too-soon' } : counted;
}

async function choose(services: Services, session: PartySession, { actor = '', ...input }: Input): Step {
  const seat = seatOf(session, actor);
  const barred = session.scene.moves.filter(({ notFor }) => notFor?.includes(seat));
  if (barred.some(({ id }) => input.kind === 'move' && id === input.id)) {
    // Those on their feet are kept only from moves that name them.
    const isUp = barred.every(({ label }) => label.includes(seatMark(seat)));
    return { is: 'refused', session, reason: isUp ? 'team-self' : 'team-fallen' };
  }
  await saveVote(services.db, session.id, actor, session.turn, JSON.stringify(input));
  return count(services, session);
}

/** Reads the choices again, since another process may have taken some. */
async function count({ db }: Services, before: Session, { isClosed = false } = {}): Step {
  const party = await findParty(db, before.id, before.turn);
  if (!party) return { is: 'gone' };
  const session = { ...before, party };
  const choices = party.members.map((member) => ({ seat: member.seat, move: choiceOf(member) }));
  if (isGathering(session) || (!isClosed && choices.some(({ move }) => !move))) return { is: 'changed', session };
  return { is: 'decided', session, input: { kind: 'move', id: 'round', team: choices.length > 0 ? choices : NOBODY } };
}

/** Time spent in the lobby, or before someone joined, is no part of their wait. */
async function restartWait(services: Services, session: Session): Promise<Session> {
  const updatedAt = services.now();
  await saveUpdatedAt(services.db, session.id, updatedAt);
  return { ...session, updatedAt };
}

/** A friend goes by the name on the card or by their whole name, and the author also by "me". */
function readTeamReply(session: PartySession, text: string, author: Person): Reading {
  const say = sayIn(session.language);
  const { members } = session.party;
  const shown = shortNames(members);
  const read = (names: Names, scene = session.scene): Reading => readReply(withNames(scene, names, say), text, say);
  const reading = read(shown);
  if (reading.ok) return reading;

  const seat = seatOf(session, author.id);
  const selves = new Set([say, sayIn()].flatMap((each) => each('team-words-me').split(/\s*[,、，]\s*/)));
  const others = [
    new Map(members.map(({ seat, name }) => [seat, name])),
    ...[...selves].map((me) => new Map(shown).set(seat, me)),
  ];
  const understood = others.map((names) => read(names)).find(({ ok }) => ok);
  if (understood) return understood;
  // Last, the moves as the author has them, so that a hint offers only what they may choose.
  const moves = session.scene.moves.map((move) =>
    move.notFor?.includes(seat) ? { ...move, disabled: true } : { ...move, label: labelFor(seat, move) },
  );
  return read(shown, { ...session.scene, moves });
}

function seatOf({ party }: PartySession, userId: string): number {
  return party.members.find(({ id }) => id === userId)?.seat ?? 0;
}
