const ENTITIES: Record<string, string> = {
  nbsp: '\u00a0',
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  mdash: '—',
  ndash: '–',
  hellip: '…',
  lsquo: '‘',
  rsquo: '’',
  ldquo: '“',
  rdquo: '”',
};
const MARKDOWN: Record<string, string> = { b: '**', strong: '**', i: '*', em: '*', u: '__', br: '\n' };
const LAST_CODE_POINT = 0x10ffff;

/** Inky's preview and its web export render HTML, so many stories use a little. Labels have no markdown. */
export function fromHtml(text: string, { plain = false } = {}): string {
  return text
    .replace(/<\/?(b|strong|i|em|u|br) ?\/?>/gi, (_, tag: string) => (plain ? '' : (MARKDOWN[tag.toLowerCase()] ?? '')))
    .replace(/&(?:#(\d{1,7}|x[\da-f]{1,6})|([a-z]+));/gi, (entity, code?: string, name = '') => {
      if (!code) return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? entity) : entity;
      const point = Number(`0${code}`);
      const char = point <= LAST_CODE_POINT ? String.fromCodePoint(point) : '';
      return char && !/[\p{Cc}\p{Cs}]/u.test(char) ? char : entity;
    });
}
