// A Twine story's passages, from its published page or its Twee source.
import { DomUtils, parseDocument } from 'htmlparser2';
import type { Passage } from './tree.js';

export interface TwineStory {
  title: string;
  /** Empty if the file does not say. */
  format: string;
  version: string;
  start: string;
  passages: Passage[];
  script: string;
  stylesheet: string;
  /** The titles of the other stories in an archive. */
  others: string[];
}

/** Twine's editor makes " Loft" of `[[up -> Loft]]`, beside any "Loft". So spaces count only where they tell two apart. */
export function finderOf(passages: Passage[]): (name: string) => Passage | undefined {
  const exact = new Map(passages.map((passage) => [passage.name, passage]));
  const trimmed = new Map(passages.map((passage) => [passage.name.trim(), passage]));
  return (name) => exact.get(name) ?? exact.get(name.trim()) ?? trimmed.get(name.trim());
}

/** Undefined if the page holds no Twine 2 story. */
export function readPage(html: string): TwineStory | undefined {
  const [story, ...others] = DomUtils.getElementsByTagName('tw-storydata', parseDocument(html));
  if (!story) return undefined;
  const textOf = (tag: string): string => DomUtils.textContent(DomUtils.getElementsByTagName(tag, story));
  const elements = DomUtils.getElementsByTagName('tw-passagedata', story);
  const { name = '', format = '', startnode, start = 'Start', 'format-version': version = '' } = story.attribs;
  return {
    title: name,
    format,
    version,
    start: elements.find(({ attribs }) => startnode && attribs['pid'] === startnode)?.attribs['name'] ?? start,
    passages: elements.map((element) => ({
      name: element.attribs['name'] ?? '',
      tags: element.attribs['tags']?.split(/\s+/) ?? [],
      text: DomUtils.textContent(element),
    })),
    script: textOf('script'),
    stylesheet: textOf('style'),
    others: others.map(({ attribs }) => attribs['name'] ?? ''),
  };
}

/** Throws a SyntaxError if its StoryData is not JSON. */
export function readTwee(twee: string): TwineStory {
  const all = twee
    .split(/^::/m)
    .slice(1)
    .map((chunk): Passage => {
      const [, name = '', tags = '', text = ''] =
        /^((?:\\.|[^[{\n])*)(?:\[((?:\\.|[^\]\n])*)\])?.*\n?([^]*)$/.exec(chunk) ?? [];
      return {
        name: name.replace(/^\s+|(?<![\\\s])\s+$/g, '').replace(/\\(.)/g, '$1'),
        tags: tags.split(/\s+/),
        text: text.trimEnd().replace(/^\\(?=\\*::)/gm, ''),
      };
    });
  const textOf = (name: string): string => all.find((passage) => passage.name === name)?.text.trim() ?? '';
  const tagged = (tag: string): string => all.flatMap(({ tags, text }) => (tags.includes(tag) ? text : [])).join('\n');
  const data = Object(JSON.parse(/\{[^]*\}/.exec(textOf('StoryData'))?.[0] ?? (textOf('StoryData') || '{}'))) as Record<
    string,
    unknown
  >;
  const said = (key: string): string => (typeof data[key] === 'string' ? data[key] : '');
  return {
    title: textOf('StoryTitle'),
    format: said('format'),
    version: said('format-version'),
    start: said('start') || 'Start',
    passages: all.filter(({ tags }) => !tags.includes('script') && !tags.includes('stylesheet')),
    script: tagged('script'),
    stylesheet: tagged('stylesheet'),
    others: [],
  };
}
