export type FaultReason = 'loop' | 'output' | 'memory' | 'dead-end' | 'error' | 'save-version';

const EXPLANATIONS = {
  loop: 'The story went round in circles without reaching a choice or an ending.',
  output: 'The story wrote more than fits in one turn.',
  memory: 'The story tried to remember more than it has room for.',
  'dead-end': 'The story ran out of content here: its author left this path without a choice or an ending.',
  error: 'The story has a mistake here.',
  'save-version': 'This game was saved by a different version of Parlor.',
} satisfies Record<FaultReason, string>;

const MAX_DETAIL = 200;

/** A turn failed through no bug of ours. The message is plain text for the player, and may quote the story. */
export class StoryFault extends Error {
  override readonly name = 'StoryFault';
  readonly reason: FaultReason;

  constructor(reason: FaultReason, detail?: string) {
    super(EXPLANATIONS[reason] + (detail ? ` (${Array.from(detail).slice(0, MAX_DETAIL).join('')})` : ''));
    this.reason = reason;
  }
}
