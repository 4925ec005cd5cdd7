import { NoStory } from '../../../engine/stories/reader.js';

export const STORY_FILE: RegExp = /\.(?:ink|(?:ink\.)?(?:json|js)|html?|twee|tw)$/i;
export const TWINE_FILE: RegExp = /\.(?:html?|twee|tw)$/i;

export function isCompiledJson(file: string, text: string): boolean {
  return /\.js(?:on)?$/i.test(file) || /^\s*\{\s*"inkVersion"/.test(text);
}

/** Inky's story.js is one assignment of the compiled story, so that is cut out and nothing is run. */
export function jsonInScript(text: string): string | undefined {
  const [assignment] = /^[^{]{0,2000}=\s{0,200}(?=\{\s*["']?inkVersion["']?\s*:\s*\d+\s*,)/.exec(text) ?? [];
  return assignment && text.slice(assignment.length, text.lastIndexOf('}') + 1);
}

export function isTwinePage(text: string): boolean {
  return /<tw-storydata|id="store-?area"/i.test(text);
}

/** The text that the compiler takes. */
export function storyIn(name: string, text: string): string {
  if (/\.html?$/i.test(name) && !isTwinePage(text)) {
    throw new NoStory(
      /\bink(?:-full)?(?:\.min)?\.js/.test(text)
        ? 'It is the page of an ink web export, whose story is in a .js file beside it.'
        : 'It is a web page that holds no Twine story.',
    );
  }
  const story = /\.js$/i.test(name) ? jsonInScript(text) : text;
  if (story === undefined)
    throw new NoStory('It is JavaScript with no story in it. The story of a web export begins "var storyContent".');
  return story;
}
