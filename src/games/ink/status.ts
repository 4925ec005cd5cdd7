import { InkList } from 'inkjs/engine/InkList';
import type { Story } from 'inkjs/engine/Story';
import { shorten } from '../../text/cut.js';
import { fromHtml } from './html.js';

export interface StatusItem {
  label: string;
  variable: string;
}

/** The length of status line that a card has room for. */
const MAX_LINE = 400;
const MIN_VALUE = 10;

/** An empty or false variable is left out, and a true one shows its label alone. The longest values are cut first. */
export function statusLine(story: Story, items: StatusItem[], typed: string[]): string {
  const values = items.map(({ label, variable }) => {
    const value = story.variablesState.$(variable);
    return { label, value: typeof value === 'string' ? fromHtml(value, { plain: true, typed }) : value };
  });
  for (let room = MAX_LINE; ; room -= MIN_VALUE) {
    const parts = values.flatMap(({ label, value }) => {
      if (typeof value === 'boolean') return value ? [label] : [];
      const text = value instanceof InkList ? listWithin(value, room) : shorten(String(value ?? '').trim(), room);
      return text ? [`${label} **${text}**`] : [];
    });
    const line = parts.join(' · ');
    if (line.length <= MAX_LINE || room <= MIN_VALUE) return line;
  }
}

/** Whole names, then a count of the rest. ink allows no space in a name, so authors write brass_key. */
function listWithin(list: InkList, room: number): string {
  const names = String(list).replaceAll('_', ' ');
  if (names.length <= room) return names;
  const shown = names.slice(0, room).split(', ').slice(0, -1);
  return shown.length > 0 ? `${shown.join(', ')} +${list.Count - shown.length}` : shorten(names, room);
}
