import type { Input } from '../../engine/game.js';
import { isEcho, RALLY_ID, readCall, type RallyState } from '../../games/rally/kind.js';
import { sayIn } from '../../locales/index.js';
import type { Decision, Mode, Person, Reading, Refusal, Result, Services } from '../../sessions/contracts.js';
import { whyUnranked } from '../../sessions/finish.js';
import { lockUntilCommit } from '../../storage/lock.js';
import type { Database } from '../../storage/schema.js';
import { listRunning, type Session } from '../../storage/sessions.js';
import { submitScore } from '../scores/index.js';
import { listCallers, saveCall, seatLastEnder, type Caller } from './queries.js';
import { recentlySeen } from './seen.js';

/** The name of its mode. */
export const RALLY = 'rally';

/** A rally is its channel's: nobody owns it, and the channel's id is its occasion. */
export const NOBODY: Person = { id: '', name: '' };

export const SIT_OUT_CALLS = 10;
const STUCK_MS = 30_000;
// The card can change while a word is being typed. A press needs no such grace, as its button names its turn.
export const ECHO_MS = 3000;

/** Anyone in the channel makes the next move, but not twice running. */
export const rallyMode: Mode = {
  // Who may call is settled in `submit`, once the call is known to be in time.
  admit(_, session, { action, arg = '' }) {
    const isChat = action === 'reply' && !session.scene.ending && read(session, arg)?.is === 'note';
    return isChat ? { note: 'rally-hint-chat', replyNote: 'rally-hint-chat' } : undefined;
  },
  read: async (_, session, text) => read(session, text),
  submit,
  listRunning: (db, { place }) => listRunning(db, NOBODY.id, place, RALLY),
  // It has no ending to collect.
  players: async () => [],
  onStart: seatLastEnder,
  async onMove(tx, _, session, member) {
    await saveCall(tx, session, member);
    if (session.scene.ending && !whyUnranked(session)) await rankCallers(tx, session);
  },
  title: (_, say) => say('rally-title'),
  shared: { late: { note: 'rally-late', replyNote: 'rally-hint-late' } },
  allows: { ranking: true },
};

export function findSittingOut({ depth }: Session, callers: Caller[]): Caller | undefined {
  return depth < SIT_OUT_CALLS ? callers.find(({ lastTurn }) => lastTurn === null) : undefined;
}

async function submit(services: Services, session: Session, input: Input): Promise<Result | Decision> {
  const callers = await listCallers(services.db, session.id);
  const waited = services.now() - session.updatedAt;
  function refuse(refusal: Refusal): Result {
    if (input.kind === 'answer') recentlySeen(session).uncountedTurn = session.turn;
    return { is: 'refused', session, refusal };
  }
  if (callers.some(({ id, lastTurn }) => id === input.actor && lastTurn === session.turn))
    return refuse({ note: 'refusal-twice-running', replyNote: 'rally-hint-twice-running' });
  // Of two friends, the one who may call cannot call twice, so the other has to be let back in.
  const isStuck = session.depth === 1 && waited >= STUCK_MS;
  const facts = { count: SIT_OUT_CALLS, seconds: STUCK_MS / 1000 };
  if (!isStuck && findSittingOut(session, callers)?.id === input.actor)
    return refuse({ note: 'refusal-sitting-out', facts, replyNote: 'rally-hint-sitting-out' });
  if (waited < ECHO_MS && isEcho(stateOf(session), input)) return { is: 'stale', session };
  return { is: 'decided', session, input };
}

/** Everyone who made a right call gets the whole rally's length. */
async function rankCallers(tx: Database, { id, place, storyId, scene, updatedAt: at }: Session): Promise<void> {
  // Two rallies that end together would otherwise lock their callers' entries in different orders.
  await lockUntilCommit(tx, `rally ${place}`);
  for (const caller of await listCallers(tx, id))
    if (caller.calls > 0)
      await submitScore(tx, { place, board: RALLY_ID }, { storyId, players: [caller], score: scene.score ?? 0, at });
}

function read(session: Session, text: string): Reading | undefined {
  const call = readCall(stateOf(session), text);
  if (!call) return { is: 'note', text: sayIn(session.language)('rally-hint-chat'), mayBeChat: true };
  return call.is === 'late' ? undefined : { is: 'input', input: call.input };
}

export function stateOf({ state }: Session): RallyState {
  return JSON.parse(state) as RallyState;
}
