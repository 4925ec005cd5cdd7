import { saveEdition } from '../storage/editions.js';
import { groupCommit } from '../storage/group-commit.js';
import { saveSequel } from '../storage/parties.js';
import { saveName } from '../storage/rankings.js';
import { findSession, insertSession, savePrivacy, type Running, type Session } from '../storage/sessions.js';
import { act } from './act.js';
import { inOrder } from '../queue.js';
import { followLanguage } from './language.js';
import { modeOf } from './modes/index.js';
import { newSession, type Unopened, type Wishes } from './new-session.js';
import type { Context } from './request.js';
import type { Services } from './services.js';

export type Opened = { is: 'started' | 'resumed' | 'joined'; session: Session } | Unopened;

/** The member's running game here, in that mode. The picker names one of several games of a story by its own id. */
export async function findRunning({ db }: Services, context: Context, wishes: Wishes): Promise<Session | undefined> {
  const running = await modeOf(wishes).listRunning(db, context);
  const gameOf = (wanted: string): Running | undefined =>
    running.find(({ storyId, occasion }) => storyId === wanted && occasion === (wishes.occasion ?? occasion));
  const found =
    running.find(({ id }) => id === wishes.storyId) ?? gameOf(wishes.storyId) ?? gameOf(successorOf(wishes.storyId));
  return found && findSession(db, found.id);
}

/** A story that `setAsideFormerStory` renamed has no new games: they are of the one that was added in its place. */
function successorOf(storyId: string): string {
  return storyId.replace(/~old-[\da-f]{6}$/, '');
}

/** Resumes their running game, or else starts one. */
export async function openGame(services: Services, context: Context, wishes: Wishes): Promise<Opened> {
  const running = await findRunning(services, context, wishes);
  if (running) {
    const { isPrivate = running.isPrivate } = wishes;
    if (isPrivate !== running.isPrivate) await savePrivacy(services.db, running.id, isPrivate);
    return { is: 'resumed', session: { ...(await followLanguage(services, running, context)), isPrivate } };
  }

  const made = await newSession(services, context, { ...wishes, storyId: successorOf(wishes.storyId) });
  if (made.is !== 'made') return made;
  const session = await groupCommit(services.db, async (tx) => {
    await saveEdition(tx, made.edition);
    await saveName(tx, context.place, context.member);
    if (!(await insertSession(tx, made.session))) return undefined;
    return modeOf(wishes).seat?.(tx, made.session, context) ?? made.session;
  });
  // Losing the race means that the same player has just started this game: resume that one.
  return session ? { is: 'started', session } : openGame(services, context, wishes);
}

/**
 * Play again. `level` is only for a new game, and so is `isPrivate` unless `isAlwaysPrivate`. Everyone who asks after a
 * party's game gets the same party.
 */
export function openSequel(
  services: Services,
  context: Context,
  finished: Session,
  { isPrivate, isAlwaysPrivate, level }: Pick<Wishes, 'isPrivate' | 'level'> & { isAlwaysPrivate?: boolean },
): Promise<Opened> {
  const { sequel } = modeOf(finished);
  const wishes = { storyId: finished.storyId, mode: sequel ?? finished.mode, occasion: sequel && finished.occasion };

  return inOrder(`after ${finished.id}`, async () => {
    const sequelId = finished.party && (await findSession(services.db, finished.id))?.party?.sequelId;
    const joined = sequelId && (await act(services, { ...context, sessionId: sequelId, turn: 0, action: 'join' }));
    const isIn = joined && (joined.is === 'changed' || (joined.is === 'refused' && joined.reason === 'already-member'));
    if (isIn) return { is: 'joined', session: joined.session };

    const running = await findRunning(services, context, wishes);
    const opened: Opened =
      running && !isAlwaysPrivate
        ? { is: 'resumed', session: await followLanguage(services, running, context) }
        : await openGame(services, context, { ...wishes, isPrivate, level });
    if (finished.party && 'session' in opened) await saveSequel(services.db, finished.id, opened.session.id);
    return opened;
  });
}
