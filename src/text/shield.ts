/**
 * A player's words travel through games inside an author's markdown. To keep the two apart, each character that
 * Discord could read as markup is swapped for a Unicode noncharacter on the way in, and put back on the way out.
 * Ordinary words, hyphens and apostrophes are untouched, so a story can still compare an answer with a password.
 */

// Saved games hold these positions: only ever append.
const MARKUP = '\\*_~|`<>@[]#-+.:&';
const FIRST_STAND_IN = 0xfdd0;
const STAND_INS = /[\ufdd0-\ufdef]/g;

// Some characters matter only at the start of a line, in a link, an :emoji: code or an HTML &entity;.
const RISKY = /[\\*_~|`<>@[\]]|^[#+-]|(?<=^\d+)\.|(?<=discord)\.|:(?=\/\/|\w+:)|&(?=#?\w+;)/gi;

export function shield(typed: string): string {
  return typed
    .replace(STAND_INS, '')
    .replace(RISKY, (char) => String.fromCharCode(FIRST_STAND_IN + MARKUP.indexOf(char)));
}

/** For places without markdown: labels, footers, pictures and files. */
export function toPlain(text: string): string {
  return text.replace(STAND_INS, original);
}

/** For messages and embeds: the author's markup works and the player's does not. */
export function toMarkdown(text: string): string {
  return text.replace(STAND_INS, (standIn) => {
    const char = original(standIn);
    // A backslash does not stop a mention; a zero-width space does.
    return char === '@' ? '@\u200b' : char && `\\${char}`;
  });
}

/** Markdown that shows `text` as it is, on one line. */
export function literal(text: string): string {
  return toMarkdown(shield(toPlain(text).replace(/\s+/g, ' ').trim()));
}

function original(standIn: string): string {
  return MARKUP[standIn.charCodeAt(0) - FIRST_STAND_IN] ?? '';
}
