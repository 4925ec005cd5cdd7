import { sayIn, type MessageId } from '../../locales/index.js';
import type { Session } from '../../storage/sessions.js';
import { challenge } from './challenge.js';
import { daily } from './daily.js';
import type { Mode } from './mode.js';
import { party } from './party.js';
import { rally } from './rally.js';
import { solo } from './solo.js';
import { team } from './team.js';

/** Every mode. Sessions store these names, so one is never renamed. */
export const MODES: Record<string, Mode> = { solo, daily, party, challenge, rally, team };

export function modeOf({ mode = '' }: { mode?: string }): Mode {
  return MODES[mode] ?? solo;
}

/** The id of a message, as that mode words it. */
export function wordedFor(played: { mode?: string }, id: MessageId): MessageId {
  return modeOf(played).wording?.[id] ?? id;
}

/** What a game's card calls it. */
export function titleOf(session: Session): string {
  return modeOf(session).titleOf?.(session, sayIn(session.language)) ?? session.title;
}
