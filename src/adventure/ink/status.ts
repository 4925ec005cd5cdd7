import type { Story } from 'inkjs/engine/Story';
import { shorten } from '../../text/cut.js';

export interface StatusItem {
  label: string;
  variable: string;
}

const MAX_VALUE = 40;

/** An empty or false variable is left out, and a true one shows its label alone. */
export function statusLine(story: Story, items: StatusItem[]): string {
  const parts = items.flatMap(({ label, variable }) => {
    const value = story.variablesState.$(variable);
    if (typeof value === 'boolean') return value ? [label] : [];
    const text = shorten(String(value ?? '').trim(), MAX_VALUE);
    return text ? [`${label} **${text}**`] : [];
  });
  return parts.join(' · ');
}
