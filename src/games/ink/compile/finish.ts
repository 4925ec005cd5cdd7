import type { Story } from 'inkjs/engine/Story';
import { shorten } from '../../../text/cut.js';
import type { GameInfo } from '../../../engine/game.js';
import { valueOf } from '../common-tags.js';
import type { FoundTag } from './find-tags.js';
import type { CompiledStory } from '../game.js';
import { readHeader } from './header.js';
import { fromHtml } from '../html.js';
import { toInkJson } from '../ink-json.js';
import type { Problem } from '../../../engine/stories/problem.js';

export type CompiledInk =
  /** `text` is what `storyGame` plays. Any problems are warnings. */
  { ok: true; text: string; info: GameInfo; problems: Problem[] } | { ok: false; problems: Problem[] };

const LONGEST_AUTHOR = 100;

/** Checks our tags and the external functions, and adds what playing needs from the header. */
export function finishStory(
  story: Story,
  tags: FoundTag[],
  locate: (external: string) => Omit<Problem, 'message'>,
): CompiledInk {
  const { header, problems } = readHeader(tags, (name) => story.variablesState.$(name));

  // Parlor binds no external functions, so ink would refuse to start a story that calls one without a fallback.
  const missing = new Set<string>();
  story.allowExternalFunctionFallbacks = true;
  story.ValidateExternalBindings(story.mainContentContainer, missing);
  for (const name of missing) {
    const message = `EXTERNAL ${name} needs a fallback. Add an ink function of the same name: === function ${name}(…) ===`;
    problems.push({ ...locate(name), message });
  }
  if (problems.some((problem) => !problem.warning)) return { ok: false, problems };

  const { score, status, own, ...info } = header;
  const compiled: CompiledStory = {
    ...toInkJson((writer) => story.ToJson(writer)),
    parlor: { author: readAuthor(tags), score, status, own, endings: info.endings },
  };
  return { ok: true, text: JSON.stringify(compiled), info, problems };
}

function readAuthor(tags: FoundTag[]): string | undefined {
  const header = tags.filter(({ place }) => place === 'top').map(({ text }) => text);
  const author = valueOf('author', header);
  return author && shorten(fromHtml(author, { plain: true }), LONGEST_AUTHOR);
}
