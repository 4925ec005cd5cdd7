// A story that was written for a game engine counts on code that Parlor does not have.
import type { Story } from 'inkjs/engine/Story';
import type { Problem } from '../../../engine/stories/problem.js';
import type { InkJson } from '../ink-json.js';
import { standInFor, type Externals } from './externals.js';
import { addOpening } from './opening.js';
import { breakLines, findCommandLines, findPictureChoices } from './text.js';

/** Changes `json`, which is `story` written out, so that as much as possible plays, and warns of what is lost. */
export function adaptStory(
  story: Story,
  json: InkJson,
  file: string,
  hiddenLines: string[] = [],
): { externals?: Externals; warnings: Problem[] } {
  const { externals, losses } = standInFor(story);
  const messages = [addOpening(json), findCommandLines(json, hiddenLines), breakLines(json), findPictureChoices(json)];
  const found = [...losses, ...messages.flatMap((message) => (message ? { message } : []))];
  return { ...(losses.length > 0 && { externals }), warnings: found.map((each) => ({ file, ...each, warning: true })) };
}
