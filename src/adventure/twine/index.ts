// Twine is not a kind: a story is translated to ink on the way in, and none of its JavaScript is ever run.
import { hashSeed } from '../dice.js';
import type { Problem } from '../ink/problem.js';
import { harlowe } from './harlowe.js';
import { readPage, readTwee, type TwineStory } from './read.js';
import { meddlingIn } from './scripts.js';
import { sugarcube } from './sugarcube.js';
import { type Book, COMMON, escape, quote, write, writeKnot } from './to-ink.js';
import {
  arrayOf,
  assign,
  call,
  type Format,
  type Node,
  type Passage,
  silenced,
  text,
  Untranslatable,
  value,
  variable,
} from './tree.js';

export type Translated =
  /** `passages` gives the passage behind each knot, for reports. Any problems are warnings. */
  { ok: true; ink: string; passages: Record<string, string>; problems: Problem[] } | { ok: false; problems: Problem[] };

export const TWINE_FILE = /\.(?:html?|twee|tw)$/i;

/** A turn may write 50,000 characters. */
const INSTALMENT = 20_000;
const MOST_REFUSALS = 10;
/** Included passages are written out in place, so a few can multiply without end. */
const MOST_INCLUDES = 20_000;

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
  const { start, passages, script } = story;
  const meddling = meddlingIn(script);
  if (meddling)
    return refuse(`Its story JavaScript uses ${meddling}, and Parlor runs no JavaScript. Do that with macros instead.`);
  if (!passages.some(({ name }) => name === start))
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

/** Only passages that can be reached are read, so an author's notes refuse nothing. */
function translate(file: string, story: TwineStory, format: Format): Translated {
  const byName = new Map(story.passages.map((passage) => [passage.name, passage]));
  const [dropped, refusals, warnings] = [
    new Set(story.hasStyles ? ['the stylesheet'] : []),
    new Set<string>(),
    new Set<string>(),
  ];
  const scripted = new Set<string>(
    story.script.replace(/\/\*[^]*?\*\/|\/\/.*/g, '').trim() ? ['Story JavaScript'] : [],
  );
  const reader = { passages: story.passages, script: story.script, drop: (what: string) => void dropped.add(what) };
  const parsed = new Map<Passage, Node[]>();
  let includes = 0;

  function nodesOf(passage: Passage, outer: Passage[] = []): Node[] {
    try {
      if (outer.includes(passage) || includes++ > MOST_INCLUDES)
        throw new Untranslatable('passages that include each other without end');
      if (!parsed.has(passage))
        parsed.set(
          passage,
          format.parse(passage, { ...reader, skipScript: () => void scripted.add(`"${passage.name}"`) }),
        );
    } catch (error) {
      if (!(error instanceof Untranslatable || error instanceof RangeError)) throw error;
      const what = error.name === 'RangeError' ? 'markup that is nested too deeply' : error.message;
      refusals.add(`The passage "${passage.name}" uses ${what}, which Parlor cannot translate.`);
      return [];
    }
    const inline = (nodes: Node[]): Node[] =>
      nodes.flatMap((node): Node | Node[] => {
        if (node.is === 'if') return { ...node, yes: inline(node.yes), no: inline(node.no) };
        if ('body' in node) return { ...node, body: inline(node.body) };
        if (node.is === 'picture' && node.source.startsWith('data:'))
          return (dropped.add('pictures embedded as data'), []);
        if (node.is !== 'include') return node;
        const other = byName.get(node.passage);
        if (!other) warnings.add(`The passage "${passage.name}" includes "${node.passage}", which does not exist.`);
        const inner = other ? nodesOf(other, [...outer, passage]) : [];
        return node.isSilent ? silenced(inner) : inner;
      });
    return inline(parsed.get(passage) ?? []);
  }

  const knots = new Map<Passage, string>();
  let current = story.start;
  const book: Book = {
    knotOf(name) {
      const passage = byName.get(name.trim());
      if (!passage) return void warnings.add(`The passage "${current}" leads to "${name}", which does not exist.`);
      if (!knots.has(passage)) knots.set(passage, `passage${knots.size}`);
      return knots.get(passage);
    },
    variables: new Map(),
    strings: new Set(),
    answers: [],
    hasJumps: false,
  };

  const { startup, header, footer } = format.surround(story.passages);
  const opening = writeKnot(
    'opening',
    [...silenced(startup.flatMap((each) => nodesOf(each))), { is: 'goto', to: value(story.start) }],
    undefined,
    book,
  );
  const [endings, bodies] = [new Map<string, string>(), new Map<Passage, string[]>()];
  // The loop also visits the passages that are added on the way.
  for (const [passage, knot] of knots) {
    current = passage.name;
    const nodes = [...header, passage, ...footer].flatMap((each) => [
      ...nodesOf(each),
      ...(each === passage ? [] : [text('\n')]),
    ]);
    const ending = leadsOn(nodes, byName) ? undefined : `p${hashSeed(passage.name).toString(36)}`;
    if (ending) endings.set(ending, passage.name);
    bodies.set(passage, writeKnot(knot, inInstalments(nodes), ending, book));
    // A passage whose name is worked out may be any that a string names, or that one begins.
    const isNamed = ({ name }: Passage): boolean =>
      book.strings.has(name) || [...book.strings].some((part) => part.length > 2 && name.startsWith(part));
    if (book.hasJumps && bodies.size === knots.size)
      for (const { name } of story.passages.filter(isNamed)) book.knotOf(name);
  }

  const problem = (message: string, warning?: true): Problem => ({ file, message, ...(warning && { warning }) });
  if (refusals.size > 0)
    return { ok: false, problems: [...refusals].slice(0, MOST_REFUSALS).map((each) => problem(each)) };
  if (scripted.size > 0)
    warnings.add(
      `JavaScript is not run (${[...scripted].join(', ')}). Play the story through, to see that it needs none.`,
    );
  if (dropped.size > 0) warnings.add(`Decoration is left out: ${[...dropped].join(', ')}.`);

  const line = (words: string): string => escape(words.replace(/\s+/g, ' ').slice(0, 100).trim());
  const played = [...bodies].flatMap(([passage, [heading = '', ...rest]]) => [
    heading,
    ...arrive(passage, book),
    ...rest,
  ]);
  const author = byName.get('StoryAuthor')?.text;
  const ink = [
    ...(story.title ? [`# title: ${line(story.title)}`] : []),
    ...(author && !/[<[$]/.test(author) ? [`# author: ${line(author.replace(/^by\s+/i, ''))}`] : []),
    ...[...endings].map(([id, name]) => `# ending: ${id} = ${line(name)}`),
    ...['out', 'shown', 'target', ...book.answers].map((name) => `VAR ${name} = ""`),
    ...[...book.variables].map(
      ([name, own]) =>
        `VAR ${own} = ${write(value(/^[$_]/.test(name) ? format.unset : name === 'turns' ? 0 : ''), book)}`,
    ),
    '-> opening',
    ...opening,
    ...played,
    ...(book.hasJumps ? jump(knots) : []),
    COMMON,
  ];
  const passages = Object.fromEntries([...knots].map(([{ name }, knot]) => [knot, name]));
  return { ok: true, ink: ink.join('\n'), passages, problems: [...warnings].map((each) => problem(each, true)) };
}

/** A very long passage stops for a press now and then, between paragraphs. */
function inInstalments(nodes: Node[]): Node[] {
  let length = 0;
  return nodes.flatMap((node) => {
    if (node.is !== 'text') return node;
    return node.text.split(/(?<=\n)/).flatMap((paragraph): Node[] => {
      length += paragraph.length;
      if (length < INSTALMENT) return [text(paragraph)];
      length = 0;
      return [text(paragraph), { is: 'ask', prompt: value(''), initial: value(''), options: [value('…')], body: [] }];
    });
  });
}

/** Keeps only as much history as the story asks about, since it makes every save differ. */
function arrive({ name, tags }: Passage, book: Book): string[] {
  const reads = (own: string): boolean => book.variables.has(own);
  const [passage, visits, history] = [variable('passage'), variable('visits'), variable('history')];
  const isNew = call('not', call('is', passage, value(name)));
  const keeps = [
    reads('history') && assign(history, call('choose', passage, call('push', history, passage), call('array'))),
    reads('previous') && assign(variable('previous'), call('choose', isNew, passage, variable('previous'))),
    reads('turns') && assign(variable('turns'), call('add', variable('turns'), value(1))),
    reads('visits') &&
      assign(
        visits,
        call('put', visits, value(name), call('add', call('or', call('get', visits, value(name)), value(0)), value(1))),
      ),
    reads('tags') && assign(variable('tags'), arrayOf(tags.filter(Boolean).map(value))),
    ['history', 'previous', 'passage'].some(reads) && assign(passage, value(name)),
  ];
  const sets = keeps.flatMap((node) =>
    node && node.is === 'set' ? `~ ${write(variable(node.name), book)} = ${write(node.value, book)}` : [],
  );
  return ['~ out = ""', '~ shown = ""', ...sets];
}

/** With no such passage ink runs out of content, which is reported as a dead end. */
function jump(knots: Map<Passage, string>): string[] {
  return ['=== jump ===', ...[...knots].map(([{ name }, knot]) => `{target == ${quote(name)}: -> ${knot}}`), '-> DONE'];
}

/** Whether there is a way on, whatever has happened. */
function leadsOn(nodes: Node[], passages: Map<string, Passage>): boolean {
  return nodes.some((node) => {
    if (node.is === 'goto') return node.to.is !== 'value' || passages.has(String(node.to.value).trim());
    if (node.is === 'if') return leadsOn(node.yes, passages) && leadsOn(node.no, passages);
    return (node.is === 'link' || node.is === 'ask') && leadsOn(node.body, passages);
  });
}
