import type { Passage } from './tree.js';

/** A shorter string names only a passage of exactly that name. */
const SHORTEST_PREFIX = 3;

/**
 * A passage whose name is worked out in play may be any that a string names, or that one begins. The function that
 * this makes gives those passages in the story's order, and passes over strings that it has had before.
 */
export function jumpTargetsOf(passages: Passage[]): (strings: Iterable<string>) => Passage[] {
  const byName = passages
    .map((passage, order) => ({ name: passage.name, passage, order }))
    .sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  const seen = new Set<string>();

  function* namedBy(part: string): Generator<(typeof byName)[number]> {
    let [low, high] = [0, byName.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((byName[middle]?.name ?? '') < part) low = middle + 1;
      else high = middle;
    }
    for (let next = byName[low]; next?.name.startsWith(part); next = byName[++low]) {
      if (part.length < SHORTEST_PREFIX && next.name !== part) return;
      yield next;
    }
  }

  return (strings) =>
    [...strings]
      .flatMap((part) => (!seen.has(part) && seen.add(part) ? [...namedBy(part)] : []))
      .sort((a, b) => a.order - b.order)
      .map(({ passage }) => passage);
}
