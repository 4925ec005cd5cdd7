import { sayIn, type Say } from '../../locales/index.js';

export type FaultReason = 'loop' | 'output' | 'memory' | 'dead-end' | 'error' | 'save-version';

/** A save that is longer, as JSON, is a `memory` fault. */
export const MAX_STATE_LENGTH = 1_000_000;
const MAX_DETAIL = 200;

/** A turn failed because of the story, and not because of a bug in Parlor. The message is its explanation in English. */
export class StoryFault extends Error {
  override readonly name = 'StoryFault';
  readonly reason: FaultReason;
  readonly detail: string | undefined;

  constructor(reason: FaultReason, detail?: string) {
    super(explainFault({ reason, detail }, sayIn()));
    this.detail = detail;
    this.reason = reason;
  }
}

/** Plain text for the player, which may quote the story. */
export function explainFault({ reason, detail }: Pick<StoryFault, 'reason' | 'detail'>, say: Say): string {
  const explanation = say(`fault-${reason}`);
  if (!detail) return explanation;
  return say('fault-with-detail', { explanation, detail: Array.from(detail).slice(0, MAX_DETAIL).join('') });
}
