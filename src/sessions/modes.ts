import { sayIn, type Facts, type MessageId } from '../locales/index.js';
import type { Session } from '../storage/sessions.js';
import type { Mode, Result, Services } from './contracts.js';

/** Undefined if its feature has been removed. */
export function findMode({ features }: Services, name: string): Mode | undefined {
  return features.find(({ modes }) => modes && Object.hasOwn(modes, name))?.modes?.[name];
}

export function modeOf(services: Services, { mode }: { mode: string }): Mode {
  const found = findMode(services, mode);
  if (!found) throw new Error(`No feature has the mode "${mode}".`);
  return found;
}

/** What a game's card calls it. */
export function titleOf(services: Services, session: Session): string {
  return modeOf(services, session).title?.(session, sayIn(session.language)) ?? session.title;
}

/** Whether others can still play this game's seed. */
export function isSecret(services: Services, session: Session): boolean {
  return services.now() < (modeOf(services, session).secretUntil?.(session) ?? 0);
}

/** The result of a press that a mode turns down. A reply gets silence. */
export function refused(session: Session, note: MessageId, facts?: Facts): Result {
  return { is: 'refused', session, refusal: { note, facts } };
}
