import { readAnswer, type Reading } from '../engine/typing/answer.js';
import { readReply } from '../engine/typing/reply.js';
import { sayIn } from '../locales/index.js';
import { claimOnce } from '../storage/claims.js';
import { saveName } from '../storage/rankings.js';
import { findSession, saveOwnerName, type Session } from '../storage/sessions.js';
import { inOrder } from '../queue.js';
import { followLanguage } from './language.js';
import { modeOf } from './modes/index.js';
import type { Action } from './modes/mode.js';
import { carryOut, restart, undo } from './play.js';
import type { Decision, Request, Result } from './request.js';
import type { Services } from './services.js';

/** What can be done in every mode. */
const ACTIONS: Record<string, Action> = {
  look: {},
  // These come before or dismiss a question of ours, and are checked as its answer would be.
  ask: {},
  restart: { isTimeless: true, startsOver: true },
  keep: { isTimeless: true },
  move: { run: (services, session, request) => submit(services, session, request, readMove(session, request)) },
  answer: {
    run(services, session, request) {
      const { question } = session.scene;
      const say = sayIn(request.language ?? session.language);
      return submit(services, session, request, question && readAnswer(question, request.arg ?? '', say));
    },
  },
  reply: {
    run: (services, session, request) =>
      session.scene.ending ? { is: 'ignored' } : submit(services, session, request, readTyped(session, request)),
  },
  undo: { run: undo },
  discard: { run: restart, startsOver: true },
};

/** The one way into a session: checks who asks and for which turn, asks the mode, steps the game and saves it. */
export function act(services: Services, request: Request): Promise<Result> {
  const work = (): Promise<Result> => perform(services, request);
  const isLook = ACTIONS[request.action] && !ACTIONS[request.action]?.run;
  // The save would refuse a second move anyway. Taking turns spares playing it, and keeps results in order.
  return isLook ? work() : inOrder(request.sessionId, work);
}

async function perform(services: Services, request: Request): Promise<Result> {
  const saved = await findSession(services.db, request.sessionId);
  if (!saved) return { is: 'gone' };
  const session = await followLanguage(services, saved, request);
  const mode = modeOf(session);
  const reason = await mode.admit(services, session, request);
  if (reason) return { is: 'refused', session, reason };
  if (request.key && !(await claimOnce(services.db, session.id, request.key))) return { is: 'ignored' };
  if (session.isPrivate && !request.isPrivate) return { is: 'private', session };

  const action = ACTIONS[request.action] ?? mode.actions?.[request.action];
  const isTimely = action?.isTimeless ? !session.scene.ending : request.turn === session.turn;
  if (!action || !isTimely) return { is: 'stale', session };
  if (action.startsOver && services.servers.isHidden(session.place, session.storyId)) {
    return { is: 'refused', session, reason: 'hidden' };
  }
  if (!action.run) return { is: 'allowed', session };

  const outcome = await action.run(services, await followName(services, session, request), request);
  if (outcome.is !== 'decided') return outcome;
  const result = await carryOut(services, outcome, request.member);
  return result.is === 'fault' && mode.recover ? { ...result, session: await mode.recover(services, session) } : result;
}

/** Discord tells of a new name only when its owner does something. */
async function followName({ db }: Services, session: Session, { place, member }: Request): Promise<Session> {
  if (session.ownerId !== member.id || session.ownerName === member.name) return session;
  await saveOwnerName(db, session.id, member.name);
  await saveName(db, place, member);
  return { ...session, ownerName: member.name };
}

function readMove({ scene }: Session, { arg = '' }: Request): Reading | undefined {
  const move = /^\d+$/.test(arg) ? scene.moves[Number(arg)] : undefined;
  return move && !move.disabled ? { ok: true, input: { kind: 'move', id: move.id } } : undefined;
}

function readTyped(session: Session, { arg = '', member }: Request): Reading | undefined {
  const mode = modeOf(session);
  return mode.readReply ? mode.readReply(session, arg, member) : readReply(session.scene, arg, sayIn(session.language));
}

async function submit(
  services: Services,
  session: Session,
  { member }: Request,
  reading: Reading | undefined,
): Promise<Result | Decision> {
  if (!reading) return { is: 'stale', session };
  if (!reading.ok) return { is: 'misread', session, explanation: reading.explanation };
  return modeOf(session).submit(services, session, { actor: member.id, ...reading.input });
}
