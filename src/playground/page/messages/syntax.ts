import { rulesExtended, SimpleMarkdown } from 'discord-markdown-parser';

export type SyntaxNode = { type: string } & Record<string, unknown>;
type Rule = (typeof rulesExtended)[string];

const LIST = /^(?: *(?:[-*]|\d{1,9}\.) +[^\n]+(?:\n|$))+/;
const LIST_ITEM = /^( *)(\S+) +(.*)$/gm;

/** The parser's own check misses a line that follows a quote or a list. */
function atLineStart(pattern: RegExp): Rule['match'] {
  return (source, _state, previous) => (previous === '' || previous.endsWith('\n') ? pattern.exec(source) : null);
}

// The parser has no rule for Discord's lists.
const list: Rule = {
  order: 0,
  match: atLineStart(LIST),
  parse: ([lines = ''], parse, state) => ({
    items: [...lines.matchAll(LIST_ITEM)].map(([, indent, marker, text = '']) => ({
      nested: indent !== '',
      marker,
      content: parse(text, state),
    })),
  }),
};

const parser = SimpleMarkdown.parserFor({
  ...rulesExtended,
  list,
  heading: { ...(rulesExtended['heading'] as Rule), match: atLineStart(/^(#{1,3}) +([^\n]+)(\n|$)/) },
  subtext: { ...(rulesExtended['subtext'] as Rule), match: atLineStart(/^-# +([^\n]+)(\n|$)/) },
});

export function parseMarkdown(text: string): SyntaxNode[] {
  return parser(text, { inline: true });
}
