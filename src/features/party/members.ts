// Joining and leaving, which a party and a raid have in common.
import { inOrder } from '../../queue.js';
import { act } from '../../sessions/act.js';
import type { Action, Decision, Mode, Person, Request, Result, Services } from '../../sessions/contracts.js';
import { openGame } from '../../sessions/start.js';
import { updateRows } from '../../storage/rows.js';
import type { Session } from '../../storage/sessions.js';
import { addMember, findParty, insertParty, removeMember, saveHost, type Party } from './queries.js';

export type Outcome = Promise<Result | Decision>;
type PartyAction = (services: Services, session: Session, party: Party, request: Request) => Outcome;

/** What every mode with members does alike. */
export const JOINING: Pick<Mode, 'players' | 'onStart' | 'playAgain'> = {
  players: async (db, session) => (await findParty(db, session)).members.map(({ id }) => id),
  onStart: (tx, { id, updatedAt }, member) => insertParty(tx, id, member, updatedAt),
  // Everyone who presses Play again gets the same party.
  playAgain: (services, context, finished, options) =>
    inOrder(`after ${finished.id}`, async () => {
      const { sequelId } = await findParty(services.db, finished);
      const joined = sequelId && (await act(services, { ...context, sessionId: sequelId, turn: 0, action: 'join' }));
      if (joined && 'session' in joined && !joined.session.scene.ending) {
        const { session } = joined;
        if (isMember(await findParty(services.db, session), context.member.id)) return { is: 'joined', session };
      }
      const opened = await openGame(services, context, options);
      if ('session' in opened)
        await updateRows(services.db, 'parties', { session_id: finished.id }, { sequel_id: opened.session.id });
      return opened;
    }),
};

/** Makes an action of one that needs the party. */
export function withParty(run: PartyAction, { isAnyTurn = false } = {}): Action {
  return {
    isAnyTurn,
    run: async (services, session, request) => run(services, session, await findParty(services.db, session), request),
  };
}

export function isMember({ members }: Party, userId: string): boolean {
  return members.some(({ id }) => id === userId);
}

/** Whoever joins a party that everyone has left becomes its host. */
export function seatMember(services: Services, sessionId: string, { hostId }: Party, member: Person): Promise<void> {
  return services.db.transaction().execute(async (tx) => {
    await addMember(tx, sessionId, member);
    if (!hostId) await saveHost(tx, sessionId, member.id, services.now());
  });
}

export function unseat(services: Services, sessionId: string, userId: string): Promise<void> {
  return services.db.transaction().execute((tx) => removeMember(tx, sessionId, userId, services.now()));
}

/** The Leave action. Those who stay may now have decided, which `count` finds out. */
export function leave(count: (services: Services, session: Session) => Outcome): Action {
  return {
    isAnyTurn: true,
    async run(services, session, { member }) {
      await unseat(services, session.id, member.id);
      return count(services, session);
    },
  };
}
