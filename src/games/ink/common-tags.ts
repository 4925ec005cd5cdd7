/** Tags that Inky's web player and Unity projects made common. They are never reported as errors. */

// In capitals only, as in that player: stories for others use "# clear" between lines that they show one by one.
export const CLEAR = 'CLEAR';
export const RESTART = 'RESTART';

export function isUnclickable(tags: string[]): boolean {
  return tags.some((tag) => /^unclickable$/i.test(tag));
}

/** The words after `name:` in the first such tag. */
export function valueOf(name: 'author' | 'speaker', tags: string[]): string | undefined {
  const start = new RegExp(`^${name}\\s*:\\s*(?=\\S)`, 'i');
  return tags.find((tag) => start.test(tag))?.replace(start, '');
}
