import { findFirstKnot } from '../adapt/opening.js';
import type { InkJson } from '../ink-json.js';
import { outlineStory } from '../outline.js';
import type { Survey } from './survey.js';
import type { Walker } from './walker.js';

/** ink never falls into a knot, so a story with text but no divert above its knots ends at once. */
export function checkOpening(walker: Walker, compiled: InkJson, survey: Survey, compiledText: string): void {
  // A story with an opening has taken a choice by now.
  const first = walker.tally.taken.size === 0 && findFirstKnot(compiled);
  if (!first) return;
  if (outlineStory(compiledText).nodes.some(({ kind }) => kind !== 'start' && kind !== 'gather')) return;
  const position = walker.start('check-1');
  if (!position?.state.scene.ending || (position.state.scene.text && survey.choices.size === 0)) return;
  const message = `The story ends at once, because nothing leads into its knots. Add "-> ${first}" above the first knot.`;
  walker.report({ kind: 'dead-end', message, trail: position.trail });
}
