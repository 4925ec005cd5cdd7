// This import must come first: inkjs's modules have an import cycle that resolves only in this order.
import { toInkJson } from '../ink-json.js';
import type { Story } from 'inkjs/engine/Story';
import { shorten } from '../../../text/cut.js';
import type { GameInfo } from '../../../engine/game.js';
import { adaptStory } from '../adapt/index.js';
import { findStuckGlue } from '../check/glue.js';
import { TWINE_FILE } from '../read/formats.js';
import { valueOf } from '../common-tags.js';
import type { FoundTag } from './find-tags.js';
import type { CompiledStory } from '../game.js';
import { readHeader } from './header.js';
import { fromHtml } from '../html.js';
import type { Problem } from '../../../engine/stories/problem.js';

export type CompiledInk =
  /** `text` is what `storyGame` plays. Any problems are warnings. */
  { ok: true; text: string; info: GameInfo; problems: Problem[] } | { ok: false; problems: Problem[] };

const LONGEST_AUTHOR = 100;

/** Checks our tags, and adds what playing needs from the header. */
export function finishStory(story: Story, tags: FoundTag[], file: string): CompiledInk {
  const { header, problems } = readHeader(tags, (name) => story.variablesState.$(name));
  if (problems.some((problem) => !problem.warning)) return { ok: false, problems };

  const { score, status, own, hiddenLines, ...info } = header;
  const json = toInkJson((writer) => story.ToJson(writer));
  // The ink of a Twine story is Parlor's own.
  const adapted = TWINE_FILE.test(file) ? undefined : adaptStory(story, json, file, hiddenLines);
  if (adapted) problems.push(...adapted.warnings, ...findStuckGlue(story, file));
  const externals = adapted?.externals;
  const compiled: CompiledStory = {
    ...json,
    parlor: { author: readAuthor(tags), score, status, own, endings: info.endings, hiddenLines, externals },
  };
  return { ok: true, text: JSON.stringify(compiled), info, problems };
}

function readAuthor(tags: FoundTag[]): string | undefined {
  const header = tags.filter(({ place }) => place === 'top').map(({ text }) => text);
  const author = valueOf('author', header);
  return author && shorten(fromHtml(author, { plain: true }), LONGEST_AUTHOR);
}
