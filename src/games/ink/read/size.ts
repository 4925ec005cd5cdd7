import type { Sources } from '../../../engine/stories/reader.js';
import { isCompiledJson, TWINE_FILE } from './formats.js';

const MIB = 2 ** 20;
const MOST_MIB = { ink: 2, twine: 1 };

/** Compiled JSON needs no compiler, so only its file's size limits it. */
export function checkUploadSize({ file, content, includes }: Sources & { content: string }): string | undefined {
  const over = (texts: string[], mostMib: number): string | undefined => {
    const mib = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / MIB;
    const size = `${(Math.ceil(mib * 100) / 100).toFixed(2)} MiB`;
    return mib > mostMib ? `${size}, and an upload may have ${mostMib} MiB` : undefined;
  };
  if (TWINE_FILE.test(file)) {
    const passages = /\.html?$/i.test(file) ? passagesOfPage(content) : passagesOfTwee(content);
    const excess = over(passages.map(withoutEmbeddedFiles), MOST_MIB.twine);
    return excess && `Its passages come to ${excess}. Shorten it, or split it into two stories.`;
  }
  if (isCompiledJson(file, content)) return undefined;
  const excess = over([content, ...includes.map((each) => ('text' in each ? each.text : ''))], MOST_MIB.ink);
  return excess && `Its ink comes to ${excess}. Shorten it, or split it into two stories.`;
}

/** A page escapes its passages, so each entity counts as the one character that the author typed. */
function passagesOfPage(html: string): string[] {
  return html
    .split(/<tw-passagedata\b/i)
    .slice(1)
    .map((element) => element.slice(element.indexOf('>') + 1).split(/<\/tw-passagedata/i, 1)[0] ?? '')
    .map((text) => text.replace(/&#?\w{1,8};/g, '&'));
}

function passagesOfTwee(twee: string): string[] {
  const isCode = (passage: string): boolean => /^[^[\n]*\[(?:[^\]\n]* )?(?:script|stylesheet)[ \]]/.test(passage);
  return twee.split(/^(?=::)/m).filter((passage) => !isCode(passage));
}

function withoutEmbeddedFiles(passage: string): string {
  return passage.replace(/;base64,[\w+/=]+/g, '');
}
