// Writes a whole story as ink, a knot for each passage that can be reached.
import { hashSeed } from '../../engine/dice.js';
import type { Outline } from '../../engine/stories/outline.js';
import type { Problem } from '../../engine/stories/problem.js';
import { leadsOn, leadsOnlyToRestart, taggedEnding, withoutExits } from './endings.js';
import { goesBack, writeHistory } from './history.js';
import { jumpTargetsOf } from './jump-targets.js';
import { COMMON, writeKnot } from './knot.js';
import { orRefuse, startNotes, warningsOf } from './notes.js';
import { createPages } from './pages.js';
import { finderOf, type TwineStory } from './read.js';
import { EXTERNAL, HERE } from './runtime.js';
import { type StoryContext, escape, findTypedTests, markTypedTests, quote, write } from './to-ink.js';
import {
  arrayOf,
  assign,
  call,
  contains,
  type Expr,
  type Format,
  type Node,
  type Passage,
  rewritten,
  silenced,
  text,
  value,
  variable,
} from './tree.js';

/** What is kept with a translated story, so that reports can speak of its passages. */
export interface FromTwine {
  /** The passage behind each knot. */
  passages: Record<string, string>;
  outline: Outline;
  /** The ids of the endings that are passages with links, all of which might be hidden or used up. */
  unsure: string[];
}

export type Translated =
  /** Any problems are warnings. */
  { ok: true; ink: string; twine: FromTwine; problems: Problem[] } | { ok: false; problems: Problem[] };

/** A turn may write 50,000 characters. */
const INSTALMENT = 20_000;
const MOST_REFUSALS = 10;
const JUMP = 'jump';

/** Only passages that can be reached are read, so an author's notes refuse nothing. */
export function translate(file: string, story: TwineStory, format: Format): Translated {
  const find = finderOf(story.passages);
  const jumpTargets = jumpTargetsOf(story.passages);
  const notes = startNotes(story);
  const pageOf = createPages(story, format, notes);
  const knots = new Map<Passage, string>();
  const edges = new Map<string, [string, string]>();
  let from = { knot: '', name: story.start };
  let hasJumps = false;
  const leadTo = (knot: string): void => void edges.set(`${from.knot} ${knot}`, [from.knot, knot]);
  const book: StoryContext = {
    knotOf(name) {
      const passage = find(name);
      if (!passage)
        return void notes.warnings.add(`The passage "${from.name}" leads to "${name}", which does not exist.`);
      const knot = knots.get(passage) ?? `passage${knots.size}`;
      knots.set(passage, knot);
      leadTo(knot);
      return knot;
    },
    noteJump() {
      hasJumps = true;
      leadTo(JUMP);
    },
    variables: new Map(),
    strings: new Set(),
    compared: new Set(),
    answers: [],
    sources: new Map(),
    equalities: [],
  };

  const { startup, header, footer } = format.surround(story.passages);
  const setUp = startup[0]?.name ?? '';
  const opening = orRefuse(notes, setUp, () =>
    writeKnot(
      'opening',
      [...silenced(pageOf(setUp, startup)), { is: 'goto', to: value(story.start) }],
      undefined,
      book,
    ),
  );
  const endings: { id: string; name: string; passage: Passage; isSure: boolean }[] = [];
  const start = find(story.start);
  const isStart = (to: Expr): boolean => to.is === 'value' && find(String(to.value)) === start;
  const endsByRestart = (passage: Passage): boolean =>
    start !== undefined &&
    passage !== start &&
    passage.text.includes(start.name.trim()) &&
    leadsOnlyToRestart(passage, pageOf(passage.name, [passage]), (startPage ??= pageOf(start.name, [start])), isStart);
  let startPage: Node[] | undefined;
  const bodies = new Map<Passage, string[]>();
  // The loop also visits the passages that are added on the way.
  for (const [passage, knot] of knots) {
    const { name } = passage;
    from = { knot, name };
    const tagged = taggedEnding(passage);
    const isLast = !tagged && endsByRestart(passage);
    if (isLast) notes.endings.push(`"${name}"`);
    const page = pageOf(name, [...header, passage, ...footer]);
    const nodes = tagged || isLast ? withoutExits(page) : page;
    const live = rewritten(nodes, (node) =>
      node.is === 'goto' && node.to.is === 'value' && !find(String(node.to.value)) ? [] : node,
    );
    const id =
      leadsOn(live) && !contains(live, 'end', 'clear') ? undefined : `p${hashSeed(tagged ?? name).toString(36)}`;
    if (id) endings.push({ id, name: tagged ?? name, passage, isSure: !contains(live, 'goto') });
    bodies.set(
      passage,
      orRefuse(notes, name, () => writeKnot(knot, splitLongPassage(nodes), id, book)),
    );
    if (!hasJumps || bodies.size < knots.size) continue;
    from = { knot: JUMP, name };
    for (const other of jumpTargets(book.strings)) book.knotOf(other.name);
    book.strings.clear();
  }
  if (notes.refusals.size > 0)
    return { ok: false, problems: [...notes.refusals].slice(0, MOST_REFUSALS).map((message) => ({ file, message })) };

  const played = [...bodies].flatMap(([passage, body]) => [
    `=== ${knots.get(passage)} ===`,
    ...arrive(passage, book),
    ...body,
  ]);
  const first = (name: string): string =>
    write(value(/^[$_]/.test(name) ? format.unset : name === 'turns' ? 0 : ''), book);
  const author = find('StoryAuthor')?.text;
  const ink = [
    ...(story.title ? [`# title: ${oneLine(story.title)}`] : []),
    ...(author && !/[<[$]/.test(author) ? [`# author: ${oneLine(author.replace(/^by\s+/i, ''))}`] : []),
    ...new Set(endings.map(({ id, name }) => `# ending: ${id} = ${oneLine(name) || '…'}`)),
    ...['out', 'shown', 'target', ...(goesBack(book) ? ['moment', 'place'] : []), HERE, ...book.answers].map(
      (name) => `VAR ${name} = ""`,
    ),
    ...[...book.variables].map(([name, own]) => `VAR ${own} = ${first(name)}`),
    '-> opening',
    '=== opening ===',
    `~ ${HERE} = ${quote(setUp)}`,
    ...opening,
    // These lines are never played. The checker finds the answers to try in ink's own comparisons.
    '=== guesses ===',
    ...(book.answers.length > 0 ? [...book.compared].map((words) => `~ out = target == ${quote(words)}`) : []),
    '-> END',
    ...played,
    '=== forget ===',
    '~ out = ""',
    '~ shown = ""',
    ...[...book.variables].flatMap(([name, own]) => (name.startsWith('_') ? `~ ${own} = ${first(name)}` : [])),
    '->->',
    ...(hasJumps ? jump(knots) : []),
    ...writeHistory(book),
    COMMON,
  ];

  const typedTests = findTypedTests(book);
  const compared = typedTests.flat().find((name) => name.startsWith('$'));
  if (compared && book.answers.length > 0)
    notes.warnings.add(
      `What a player types is compared without regard to capitals or accents, as with ${compared}. In Twine they count.`,
    );

  const passages = Object.fromEntries([...knots].map(([{ name }, knot]) => [knot, name]));
  const sure = new Set(endings.flatMap(({ passage, isSure }) => (isSure ? passage.name : [])));
  const nodes: Outline['nodes'] = [
    { id: '', kind: 'start', label: 'Start' },
    ...Object.entries(passages).map(([id, label]) => ({
      id,
      label,
      kind: sure.has(label) ? ('ending' as const) : ('knot' as const),
    })),
    ...(hasJumps ? [{ id: JUMP, kind: 'choice', label: '(worked out in play)' } as const] : []),
  ];
  const twine = {
    passages,
    outline: { nodes, edges: [...edges.values()] },
    unsure: endings.flatMap(({ id, isSure }) => (isSure ? [] : id)),
  };
  return {
    ok: true,
    ink: markTypedTests(ink.join('\n'), typedTests),
    twine,
    problems: warningsOf(notes).map((message) => ({ file, message, warning: true })),
  };
}

function oneLine(words: string): string {
  return escape(words.replace(/\s+/g, ' ').slice(0, 100).trim());
}

/** Splits a very long passage between paragraphs, with a button to continue. */
function splitLongPassage(nodes: Node[]): Node[] {
  let length = 0;
  return nodes.flatMap((node) => {
    if (node.is !== 'text') return node;
    return node.text.split(/(?<=\n|<br\s?\/?>|<\/p>)/i).flatMap((paragraph): Node[] => {
      length += paragraph.length;
      if (length < INSTALMENT) return [text(paragraph)];
      length = 0;
      return [text(paragraph), { is: 'ask', prompt: value(''), initial: value(''), options: [value('…')], body: [] }];
    });
  });
}

/** Keeps only as much history as the story asks about, since it makes every save differ. */
function arrive({ name, tags }: Passage, book: StoryContext): string[] {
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
  return [`~ ${HERE} = ${quote(name)}`, ...(goesBack(book) ? ['-> remember ->'] : []), '-> forget ->', ...sets];
}

function jump(knots: Map<Passage, string>): string[] {
  return [
    `=== ${JUMP} ===`,
    `~ target = ${EXTERNAL}("string", target, 0, 0)`,
    ...[...knots].map(([{ name }, knot]) => `{target == ${quote(name)}: -> ${knot}}`),
    `~ out = ${EXTERNAL}("fail", ${quote('there is no way to a passage "')} + target + ${quote('"')}, 0, 0)`,
    '-> END',
  ];
}
