import { readAnswer, takesCommands } from '../engine/typing/answer.js';
import { sayIn } from '../locales/index.js';
import { inOrder } from '../queue.js';
import { claimOnce } from '../storage/claims.js';
import { findSession, updateSession, type Session } from '../storage/sessions.js';
import type { Action, Decision, Person, Reading, Request, Result, Services } from './contracts.js';
import { followLanguage } from './language.js';
import { findMode, modeOf } from './modes.js';
import { playMove, restart, undo } from './play.js';
import { noteReading } from './recent.js';
import { announceName } from './start.js';
import { readTyped } from './typing.js';

/** What can be done in every mode. */
const ACTIONS: Record<string, Action> = {
  look: {},
  // Opening a form, and opening or cancelling a confirmation, change nothing but need the same permission as finishing.
  ask: {},
  restart: { isAnyTurn: true, startsOver: true },
  keep: { isAnyTurn: true },
  move: { run: (services, session, request) => submit(services, session, request, readMove(session, request)) },
  answer: {
    run(services, session, request) {
      const { question } = session.scene;
      const say = sayIn(request.language ?? session.language);
      const answer = question && readAnswer(question, request.arg ?? '', say);
      const reading: Reading | undefined =
        answer && (answer.ok ? { is: 'input', input: answer.input } : { is: 'note', text: `⚠️ ${answer.explanation}` });
      return submit(services, session, request, reading);
    },
  },
  reply: {
    run: async (services, session, request) =>
      submit(services, session, request, await readReply(services, session, request.arg ?? '', request.member)),
  },
  undo: { run: undo },
  discard: { run: restart, startsOver: true },
};

/** The one way into a session: checks who asks and for which turn, asks the mode, steps the game and saves it. */
export function act(services: Services, request: Request): Promise<Result> {
  const work = (): Promise<Result> => perform(services, request);
  const isReadOnly = ACTIONS[request.action] && !ACTIONS[request.action]?.run;
  // The save would refuse a second move anyway. Queueing spares playing it, and keeps the results in order.
  return isReadOnly ? work() : inOrder(`session ${request.sessionId}`, work);
}

/** What a reply comes to in this game. It changes nothing. */
export function readReply(
  services: Services,
  session: Session,
  text: string,
  author: Person,
): Promise<Reading | undefined> {
  return (
    modeOf(services, session).read?.(services, session, text, author) ?? readTyped(services, session, text, author)
  );
}

async function perform(services: Services, request: Request): Promise<Result> {
  const saved = await findSession(services.db, request.sessionId);
  const mode = saved && findMode(services, saved.mode);
  if (!saved || !mode) return { is: 'gone' };
  const session = await followLanguage(services, saved, request);
  const refusal = await mode.admit(services, session, request);
  if (refusal) return { is: 'refused', session, refusal };
  if (request.key && !(await claimOnce(services.db, session.id, request.key))) return { is: 'ignored' };
  if (session.isPrivate && !request.isPrivate) return { is: 'private', session };
  // A reply to the card before the last may have come because the last was lost, so it is shown that one.
  if (session.scene.ending && request.action === 'reply' && request.turn !== session.turn - 1)
    return { is: 'over', session };

  const action = mode.actions?.[request.action] ?? ACTIONS[request.action];
  // A typed command names no move of a scene, so people may type ahead, as they would at a terminal.
  const isCommand = takesCommands(session.scene) && ['ask', 'reply'].includes(request.action);
  const isInTime = action?.isAnyTurn || isCommand ? !session.scene.ending : request.turn === session.turn;
  if (!action || !isInTime) return { is: 'stale', session };
  if (action.startsOver && services.servers.isHidden(session.place, session.storyId)) return { is: 'hidden', session };
  if (!action.run) return { is: 'allowed', session };

  const outcome = await action.run(services, await followName(services, session, request), request);
  return outcome.is === 'decided' ? playMove(services, outcome, request.member) : outcome;
}

/** Discord tells of a member's new name only when they do something. */
async function followName(services: Services, session: Session, { place, member }: Request): Promise<Session> {
  if (session.ownerId !== member.id || session.ownerName === member.name) return session;
  await updateSession(services.db, session.id, { owner_name: member.name });
  await announceName(services, place, member);
  return { ...session, ownerName: member.name };
}

function readMove({ scene }: Session, { arg = '' }: Request): Reading | undefined {
  const move = /^\d+$/.test(arg) ? scene.moves[Number(arg)] : undefined;
  return move && !move.disabled ? { is: 'input', input: { kind: 'move', id: move.id } } : undefined;
}

async function submit(
  services: Services,
  session: Session,
  { member }: Request,
  reading: Reading | undefined,
): Promise<Result | Decision> {
  if (!reading) return { is: 'stale', session };
  noteReading(session, member, reading);
  if (reading.is === 'note') return { ...reading, session };
  if (reading.is !== 'input') return reading.is === 'undo' ? undo(services, session) : { is: 'allowed', session };
  const input = { actor: member.id, ...reading.input };
  return reading.isUnlisted
    ? { is: 'decided', session, input }
    : modeOf(services, session).submit(services, session, input);
}
