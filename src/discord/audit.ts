import type { Answerable } from './components.js';
import type { Bot } from './contracts.js';

/** Ids only: logs hold no names. */
export function logAction({ guildId, user }: Answerable, { log }: Bot, action: string, facts: object): void {
  log.info({ action, guildId, by: user.id, ...facts }, 'a manager acted');
}
