import { CLEAR, isUnclickable, RESTART } from '../common-tags.js';
import type { CompiledStory } from '../game.js';
import { findJsonTags } from '../compile/import-json.js';
import { parseTag } from '../tags.js';

/** The first word of each tag that is meant for another ink player, commonest first. */
export function findIgnoredTags({ root, parlor: { own } }: CompiledStory): string[] {
  const declared = own ? [...own.foes, ...own.weapons, ...own.items].map(({ id }) => id) : [];
  const keys = new Set(['image', 'author', 'speaker', ...(own ? ['foe', 'weapon', 'item'] : []), ...declared]);
  const counts = new Map<string, number>();
  for (const { text } of findJsonTags(root, '')) {
    const [word = ''] = text.normalize().split(/[\s:]/, 1);
    const isRead = parseTag(text) || text === CLEAR || text === RESTART || isUnclickable([text]);
    if (!word || isRead || (text.includes(':') && keys.has(word.toLowerCase()))) continue;
    counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a).map(([word]) => word);
}
