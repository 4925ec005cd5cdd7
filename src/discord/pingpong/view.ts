import { count } from '../../pingpong/count.js';
import { pageAt } from '../../pingpong/pages.js';
import type { Rule } from '../../pingpong/rules.js';
import { totals } from '../../pingpong/totals.js';
import { literal } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';
import { ACCENT, button, buttonRows, MESSAGE_LIMIT } from '../components.js';
import { customId } from '../custom-id.js';
import { pageButton } from '../paging.js';
import type { Content } from '../respond.js';

// Beyond this, the list of every combination is too long to read.
const MOST_RULES_COMBINED = 3;

export interface Count {
  end: bigint;
  rules: Rule[];
  /** The key of the stored rules; empty for Ping and Pong. */
  rulesKey: string;
}

/** The count on one line, if it fits a message. */
export function shortCount(end: bigint, rules: Rule[]): string | undefined {
  const text = end <= MESSAGE_LIMIT / 2 ? count(1n, end, escaped(rules), end) : undefined;
  return text && text.length <= MESSAGE_LIMIT ? text : undefined;
}

/** In hexadecimal, the longest numbers leave the id just under its 100 characters. */
export function countId(route: string, ownerId: string, { end, rulesKey }: Count, from: bigint = 1n): string {
  return customId(route, ownerId, end.toString(16), from.toString(16), rulesKey);
}

export function drawCount(shown: Count, from: bigint, ownerId: string): Content {
  const { end } = shown;
  const rules = escaped(shown.rules);
  const { first, last, perLine, previous, next, final } = pageAt(from, end, rules, MESSAGE_LIMIT);
  const id = (route: string, term?: bigint): string => countId(route, ownerId, shown, term);
  return {
    content: count(first, last, rules, perLine),
    embeds: [
      {
        color: ACCENT,
        description: `Terms ${formatNumber(first)} to ${formatNumber(last)} of ${formatNumber(end)}\n\n${describeTotals(end, rules)}`,
      },
    ],
    components: [
      ...buttonRows([
        pageButton(id('pp-first'), 'First', first > 1n),
        pageButton(id('pp-prev', previous), 'Previous', first > 1n),
        pageButton(id('pp-next', next), 'Next', last < end),
        pageButton(id('pp-last', final), 'Last', last < end),
      ]),
      ...buttonRows([button(id('pp-ask'), 'Go to…'), button(id('pp-file'), 'Download')]),
    ],
  };
}

function describeTotals(end: bigint, rules: Rule[]): string {
  if (rules.length > MOST_RULES_COMBINED) {
    const lines = rules.map(({ word, divisor }) => `${word}: ${formatNumber(end / divisor)}`);
    return ['**In all, alone or combined**', ...lines].join('\n');
  }
  const lines = totals(end, rules)
    .slice(1)
    .sort((a, b) => a.rules.length - b.rules.length)
    .map((total) => `${total.rules.map(({ word }) => word).join('-')}: ${formatNumber(total.count)}`);
  return ['**In all**', ...lines].join('\n');
}

function escaped(rules: Rule[]): Rule[] {
  return rules.map(({ divisor, word }) => ({ divisor, word: literal(word) }));
}
