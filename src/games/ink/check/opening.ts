import type { Story } from 'inkjs/engine/Story';
import { outlineStory } from '../outline.js';
import type { Survey } from './survey.js';
import type { Walker } from './walker.js';

/** ink begins at the top of the file and never falls into a knot, so a story that is all knots ends at once. */
export function checkOpening(walker: Walker, story: Story, survey: Survey, compiledText: string): void {
  const knots = [...story.mainContentContainer.namedContent.keys()].filter(
    (name) => name !== 'global decl' && !compiledText.includes(`{"f()":${JSON.stringify(name)}`),
  );
  const first = knots.find((name) => /^(?:start|begin|intro|main)/i.test(name)) ?? knots[0];
  // A story with an opening has taken a choice by now.
  if (!first || walker.tally.taken.size > 0) return;
  if (outlineStory(compiledText).nodes.some(({ kind }) => kind !== 'start' && kind !== 'gather')) return;
  const position = walker.start('check-1');
  if (!position?.state.scene.ending || (position.state.scene.text && survey.choices.size === 0)) return;
  const message = `The story ends at once, because nothing leads into its knots. Add "-> ${first}" above the first knot.`;
  walker.report({ kind: 'dead-end', message, trail: position.trail });
}
