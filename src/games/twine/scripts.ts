// No JavaScript is run. A script that leaves the story's state and passages alone is left out, with a warning.
import { type Reader, Untranslatable } from './tree.js';

const MEDDLING =
  /\b(?:[Ss]tate\.(?:variables|temporary|setVar|active\b|display\()|variables\(\)|Engine\.(?:play|goTo\w*|backward)|Config\.(?:navigation|passages\.(?:start|onProcess))|Template\.add|setPageElement|Wikifier)|\.(?:wiki|wikiPassage|processText)\(/;

/** Code for what Parlor does by itself, by the words that begin it. */
const PROVIDED: [start: RegExp, what: string][] = [
  [
    /(?:(?:\.(?:on|one|bind)|addEventListener)\(\s*["']key|\.key(?:up|down|press)\(|\bonkey\w+\s*=|Mousetrap\.bind\()/g,
    'key shortcuts',
  ],
  [/\b(?:Save\.[\w.]+\(|Config\.saves\b[\w.]*\s*=|UI\.saves\()/g, 'saving and loading'],
  [/\b(?:Setting\.\w+\(|UI\.settings\()/g, 'settings'],
  [/\b(?:Engine|UI)\.restart\(/g, 'restarting'],
];

export function withoutComments(script: string): string {
  return script.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\*[^]*?(?:\*\/|$)|\/\/.*/g, '$1');
}

/** Cuts out what Parlor does by itself, and tells the reader of each. */
export function withoutProvided(script: string, reader: Pick<Reader, 'provide' | 'lose'>): string {
  let rest = withoutComments(script);
  for (const [start, what] of PROVIDED) {
    let [kept, from] = ['', 0];
    for (const { index } of rest.matchAll(start)) {
      if (index < from) continue;
      kept += rest.slice(from, index);
      from = endOfStatement(rest, index);
      reader.provide(what);
      if (what === 'key shortcuts' && /Engine\.play|variables/.test(rest.slice(index, from)))
        reader.lose('a key opens a passage or sets a variable, so see that a link does so too');
    }
    rest = kept + rest.slice(from);
  }
  return rest;
}

/** The API by which a script changes the story, if it uses one. A macro that it defines is refused only where it is used. */
export function findStateChange(script: string): string | undefined {
  const outsideMacros = script.replace(/^([ \t]*)Macro\.add\(.*\{[ \t]*$[^]*?^\1\}\);?/gm, '');
  return MEDDLING.exec(outsideMacros)?.[0];
}

/** In a passage, Harlowe's scripts can also set its variables by name. */
export function leaveOut(written: string, reader: Reader): [] {
  const script = withoutProvided(written, reader);
  const stateChange = findStateChange(script) ?? /\$[a-z]\w*\s*[-+]?=(?!=)|\.(?:click|trigger)\(/i.exec(script)?.[0];
  if (stateChange) throw new Untranslatable(`JavaScript with ${stateChange}`);
  if (doesAnything(script.replace(/<+\/?script[^>]*>+/gi, ''))) reader.skipScript();
  return [];
}

/** What is left of `$(document).on('keyup', …)` does nothing. */
export function doesAnything(script: string): boolean {
  return /\w/.test(script.replace(/\b(?:document|window|jQuery)\b/g, ''));
}

function endOfStatement(script: string, start: number): number {
  const pieces = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[(){}[\];\n]/g;
  pieces.lastIndex = start;
  for (let depth = 0, piece; (piece = pieces.exec(script));) {
    depth += '({['.includes(piece[0]) ? 1 : ')}]'.includes(piece[0]) ? -1 : 0;
    const isEnd = ';\n'.includes(piece[0]) && !/^\s*\{/.test(script.slice(piece.index + 1, piece.index + 40));
    if (depth < 0 || (depth === 0 && isEnd)) return piece.index;
  }
  return script.length;
}
