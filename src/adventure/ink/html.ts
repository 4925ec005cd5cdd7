import { decodeHTMLStrict } from 'entities/decode';

const MARKDOWN: Record<string, string> = { b: '**', strong: '**', i: '*', em: '*', u: '__', br: '\n' };

/** Inky's preview and its web export render HTML, so many stories use a little. Labels have no markdown. */
export function fromHtml(text: string, { plain = false } = {}): string {
  return text
    .replace(/<\/?(b|strong|i|em|u|br) ?\/?>/gi, (_, tag: string) => (plain ? '' : (MARKDOWN[tag.toLowerCase()] ?? '')))
    .replace(/&#?\w+;/g, (entity) => {
      const char = decodeHTMLStrict(entity);
      // One that stands for a control code, or for no character, stays as it was written.
      return /[\p{Cc}\ufffd]/u.test(char) ? entity : char;
    });
}
