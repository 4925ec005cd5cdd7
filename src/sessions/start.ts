import { saveEdition } from '../storage/editions.js';
import { successorOf } from '../storage/former-story.js';
import { groupCommit } from '../storage/group-commit.js';
import { findSession, insertSession, updateSession, type RunningGame, type Session } from '../storage/sessions.js';
import type { Context, Opened, Person, Services, StartOptions } from './contracts.js';
import { followLanguage } from './language.js';
import { modeOf } from './modes.js';
import { newSession } from './new-session.js';

/** The member's running game here, in that mode. The picker names one of several games of a story by its own id. */
export async function findRunning(
  services: Services,
  context: Context,
  options: StartOptions,
): Promise<Session | undefined> {
  const running = await modeOf(services, options).listRunning(services.db, context);
  const gameOf = (wanted: string): RunningGame | undefined =>
    running.find(({ storyId, occasion }) => storyId === wanted && occasion === (options.occasion ?? occasion));
  const found =
    running.find(({ id }) => id === options.storyId) ?? gameOf(options.storyId) ?? gameOf(successorOf(options.storyId));
  return found && findSession(services.db, found.id);
}

/** Resumes the member's running game, or else starts one. */
export async function openGame(services: Services, context: Context, options: StartOptions): Promise<Opened> {
  const running = await findRunning(services, context, options);
  if (running) {
    const { isPrivate = running.isPrivate } = options;
    if (isPrivate !== running.isPrivate)
      await updateSession(services.db, running.id, { is_private: isPrivate ? 1 : 0 });
    await announceName(services, context.place, context.member);
    return { is: 'resumed', session: { ...(await followLanguage(services, running, context)), isPrivate } };
  }

  const made = await newSession(services, context, { ...options, storyId: successorOf(options.storyId) });
  if (made.is !== 'made') return made;
  const { session, edition } = made;
  const isFirst = await groupCommit(services.db, async (tx) => {
    await saveEdition(tx, edition);
    await announceName({ ...services, db: tx }, context.place, context.member);
    if (!(await insertSession(tx, session))) return false;
    await modeOf(services, options).onStart?.(tx, session, context.member);
    return true;
  });
  // Losing the race means that the same player has just started this game: resume that one.
  return isFirst ? { is: 'started', session } : openGame(services, context, options);
}

/** Tells every feature what a member is now called in that place. */
export async function announceName({ db, features }: Services, place: string, member: Person): Promise<void> {
  for (const feature of features) await feature.onName?.(db, place, member);
}
