import type { Input } from '../../engine/game.js';
import { isEcho, RALLY_ID, readCall, type RallyState } from '../../games/rally/kind.js';
import { sayIn } from '../../locales/index.js';
import { lockUntilCommit } from '../../storage/lock.js';
import type { Person } from '../../storage/parties.js';
import { listCallers, saveCall, seatLastEnder, withdrawCalls, type Caller } from '../../storage/rallies.js';
import { submitScore } from '../../storage/rankings.js';
import type { Database } from '../../storage/schema.js';
import { listRunning, type Session } from '../../storage/sessions.js';
import type { Decision, Result } from '../request.js';
import type { Services } from '../services.js';
import type { Mode } from './mode.js';

/** The name of its mode. */
export const RALLY = 'rally';

/** A rally is its channel's: nobody owns it, and the channel's id is its occasion. */
export const NOBODY: Person = { id: '', name: '' };

export const SIT_OUT_CALLS = 10;
export const STUCK_MS = 30_000;
// The card can change while a word is being typed. A press needs no such grace, as its button names its turn.
const ECHO_MS = 3000;

export function isRally({ mode }: Session): boolean {
  return mode === RALLY;
}

/** Anyone in the channel makes the next move, but not twice running. */
export const rally: Mode = {
  // Who may call is settled in `submit`, once the call is known to be a call, and in time.
  admit: () => undefined,
  readReply: (session, text) => readCall(stateOf(session), text, sayIn(session.language)),
  submit,
  noteMove: saveCall,
  listRunning: (db, { place }) => listRunning(db, NOBODY.id, place, RALLY),
  async seat(tx, session) {
    await seatLastEnder(tx, session);
    return session;
  },
  // It has no ending to collect.
  playersOf: () => [],
  ranking: { boardOf: () => RALLY_ID, enter },
  withdraw: ({ db }, place, userId) => withdrawCalls(db, place, userId),
  hasUndo: false,
  hasRestart: false,
  isOpen: true,
  titleOf: (_, say) => say('rally-title'),
  translate: (_, say) => ({ title: say('rally-title') }),
  wording: { 'party-moved-on': 'rally-late', 'board-enter-story': 'board-enter-rally' },
};

export function findSittingOut({ depth }: Session, callers: Caller[]): Caller | undefined {
  return depth < SIT_OUT_CALLS ? callers.find(({ lastTurn }) => lastTurn === null) : undefined;
}

async function submit(services: Services, session: Session, input: Input): Promise<Result | Decision> {
  const callers = await listCallers(services.db, session.id);
  const waited = services.now() - session.updatedAt;
  if (callers.some(({ id, lastTurn }) => id === input.actor && lastTurn === session.turn))
    return { is: 'refused', session, reason: 'twice-running' };
  // Of two friends, the one who may call cannot call twice, so the other has to be let back in.
  const isStuck = session.depth === 1 && waited >= STUCK_MS;
  if (!isStuck && findSittingOut(session, callers)?.id === input.actor)
    return { is: 'refused', session, reason: 'sitting-out' };
  if (waited < ECHO_MS && isEcho(stateOf(session), input)) return { is: 'stale', session };
  return { is: 'decided', session, input };
}

/** Everyone who made a right call gets the whole rally's length. */
async function enter(tx: Database, { id, place, updatedAt }: Session, score: number): Promise<void> {
  // Two rallies that end together would otherwise lock their callers' entries in different orders.
  await lockUntilCommit(tx, `rally ${place}`);
  for (const caller of await listCallers(tx, id))
    if (caller.calls > 0) await submitScore(tx, { place, board: RALLY_ID }, caller, score, updatedAt);
}

function stateOf({ state }: Session): RallyState {
  return JSON.parse(state) as RallyState;
}
