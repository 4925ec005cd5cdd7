import type { Edition } from '../games/index.js';
import type { Played } from '../sandbox/games.js';
import type { Fault } from './request.js';
import type { Services } from './services.js';

/** Logs a story's fault. The explanation stays out of the log, since it may quote what a player typed. */
export function reportFault(
  { log }: Services,
  story: string,
  edition: Edition,
  { cause, explanation }: Played & { ok: false },
): Fault {
  log.warn({ story, edition: edition.hash, cause }, 'a story failed');
  return { is: 'fault', explanation };
}
