import { ACCENT, button, buttonRows, MESSAGE_LIMIT, type Content } from '../../discord/components.js';
import { customId } from '../../discord/custom-id.js';
import { pageButton } from '../../discord/paging.js';
import type { Say } from '../../locales/index.js';
import { count } from '../../pingpong/count.js';
import { pageAt, pageText, type Page } from '../../pingpong/pages.js';
import type { Rule } from '../../pingpong/rules.js';
import { totals } from '../../pingpong/totals.js';
import { unbreakable } from '../../pingpong/wrapping.js';
import { literal } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';

// Beyond this, the list of every combination is too long to read.
const MOST_RULES_COMBINED = 3;
const LEAST_UNGROUPED = 10n ** 24n;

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

export function pageOf({ end, rules }: Count, from: bigint): Page {
  return pageAt(from, end, onPage(rules), MESSAGE_LIMIT);
}

export function drawCount(shown: Count, from: bigint, ownerId: string, say: Say): Content {
  const { end, rules } = shown;
  const page = pageOf(shown, from);
  const { first, last, previous, next, final } = page;
  const figure = figuresFor(end, say);
  const terms = say('pingpong-terms', { first: figure(first), last: figure(last), end: figure(end) });
  const id = (route: string, term?: bigint): string => countId(route, ownerId, shown, term);
  return {
    content: pageText(page, onPage(rules)),
    embeds: [{ color: ACCENT, description: `${terms}\n\n${describeTotals(end, escaped(rules), say)}` }],
    components: [
      ...buttonRows([
        pageButton(id('pp-first'), say('pingpong-first'), first > 1n),
        pageButton(id('pp-prev', previous), say('pingpong-previous'), first > 1n),
        pageButton(id('pp-next', next), say('pingpong-next'), last < end),
        pageButton(id('pp-last', final), say('pingpong-last'), last < end),
      ]),
      ...buttonRows([button(id('pp-ask'), say('page-go-to')), button(id('pp-file'), say('page-download'))]),
    ],
  };
}

function describeTotals(end: bigint, rules: Rule[], say: Say): string {
  const figure = figuresFor(end, say);
  if (rules.length > MOST_RULES_COMBINED) {
    const lines = rules.map(({ word, divisor }) => `${word}: ${figure(end / divisor)}`);
    return [`**${say('pingpong-totals-overlapping')}**`, ...lines].join('\n');
  }
  const lines = totals(end, rules)
    .slice(1)
    .sort((a, b) => a.rules.length - b.rules.length)
    .map((total) => `${total.rules.map(({ word }) => word).join('-')}: ${figure(total.count)}`);
  return [`**${say('pingpong-totals')}**`, ...lines].join('\n');
}

/** A number that is wider than a phone wraps in its middle, so the longest counts go ungrouped. */
function figuresFor(end: bigint, { language }: Say): (value: bigint) => string {
  return end < LEAST_UNGROUPED ? (value) => formatNumber(value, language) : String;
}

function onPage(rules: Rule[]): Rule[] {
  return escaped(rules).map(({ divisor, word }) => ({ divisor, word: unbreakable(word) }));
}

function escaped(rules: Rule[]): Rule[] {
  return rules.map(({ divisor, word }) => ({ divisor, word: literal(word) }));
}
