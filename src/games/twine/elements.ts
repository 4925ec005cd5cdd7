// HTML elements that matter to play: those that are hidden, and those that macros name.
import { attributeOf, type Cursor, HTML_RULES, readNodes, type Rule, within } from './cursor.js';
import { hidesInline } from './styles.js';
import type { Node } from './tree.js';

/** `rules` are those of the markup inside. */
export function elementRule(rules: () => Rule[]): Rule {
  return [
    // Not those that have no inside, or whose inside is no text.
    /<(?!(?:img|br|hr|input|meta|link|source|wbr|col|area|embed|script|style|audio|video|iframe|svg)\s)([a-z][\w-]*)\s(?:"[^"<]*"|'[^'<]*'|[^<>"'])*>/iy,
    ([tag, element = ''], cursor) => readElement(tag, element, cursor, rules()),
  ];
}

/** Whether these classes and ids hide what has them. It warns if that depends on what Parlor cannot know. */
export function isHiddenBy(names: string[], cursor: Cursor): boolean {
  if (names.some((name) => cursor.styles.hidden.has(name))) return true;
  const unsure = names.find((name) => cursor.styles.sometimesHidden.has(name));
  if (unsure) cursor.lose(`the stylesheet hides ${unsure} only at times, so its text and links are always shown`);
  return false;
}

export function hides(tag: string, cursor: Cursor): boolean {
  const id = attributeOf(tag, 'id');
  const classes = attributeOf(tag, 'class')?.match(/\S+/g) ?? [];
  return (
    hidesInline(attributeOf(tag, 'style') ?? '') ||
    /\shidden(?=[\s=/>])/i.test(tag.replace(/"[^"]*"|'[^']*'/g, '')) ||
    isHiddenBy([...(id ? [`#${id}`] : []), ...classes.map((name) => `.${name}`)], cursor)
  );
}

function readElement(tag: string, element: string, cursor: Cursor, rules: Rule[]): Node[] {
  const id = attributeOf(tag, 'id');
  const isHidden = hides(tag, cursor);
  const opening = readNodes(within(cursor, tag), HTML_RULES);
  if (!isHidden && !(id && cursor.ids.has(`#${id}`))) return opening;

  const rest = cursor.source.slice(cursor.at);
  let depth = 1;
  const end = [...rest.matchAll(new RegExp(`<(/?)${element}\\b`, 'gi'))].find(
    ([, closes]) => (depth += closes ? -1 : 1) === 0,
  );
  if (!end && !isHidden) return opening;
  const source = rest.slice(0, end?.index);
  const body = readNodes({ ...cursor, source, at: 0 }, rules);
  cursor.at += source.length;
  // Without its attributes, which would hide its text for good.
  const bare = isHidden ? readNodes(within(cursor, `<${element}>`), HTML_RULES) : opening;
  return [...bare, { is: 'region', name: `#${id ?? ''}`, body, ...(isHidden && { hidden: 'run' }) }];
}
