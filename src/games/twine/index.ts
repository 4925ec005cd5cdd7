// Twine is not a kind: a story is translated to ink on the way in, and none of its JavaScript is ever run.
import { harlowe } from './harlowe/index.js';
import { readPage, readTwee, type TwineStory } from './read.js';
import { sugarcube } from './sugarcube/index.js';
import { translate, type Translated } from './translate.js';
import type { Format } from './tree.js';

export function translateTwine(file: string, source: string): Translated {
  const refuse = (message: string): Translated => ({ ok: false, problems: [{ file, message }] });
  let story: TwineStory | undefined;
  try {
    story = /\.html?$/i.test(file) ? readPage(source) : readTwee(source);
  } catch {
    return refuse('The passage "StoryData" is not valid JSON. Mend it, or export the story from Twine again.');
  }
  if (!story && /id="store-?area"/i.test(source))
    return refuse('This is a Twine 1 story. Parlor reads Twine 2, in Harlowe or SugarCube 2.');
  if (!story) return refuse('This web page holds no Twine story. In Twine, choose Build > Publish to File.');
  if (story.passages.length === 0)
    return refuse('It has no passages. In Twee, each begins with a line such as ":: Start".');
  const format = formatOf(story);
  if (!format)
    return refuse(`Its story format is ${story.format} ${story.version}. Parlor reads Harlowe and SugarCube 2.`);
  const { start, passages } = story;
  if (!passages.some(({ name }) => name.trim() === start.trim()))
    return refuse(
      `It starts at the passage "${start}", which does not exist. Add it, or name another as "start" in StoryData.`,
    );
  return translate(file, story, format);
}

function formatOf({ format, version, passages }: TwineStory): Format | undefined {
  if (!format) return passages.some((passage) => /<<[a-z=]/i.test(passage.text)) ? sugarcube : harlowe;
  return /^harlowe/i.test(format)
    ? harlowe
    : /^sugarcube/i.test(format) && !version.startsWith('1')
      ? sugarcube
      : undefined;
}
