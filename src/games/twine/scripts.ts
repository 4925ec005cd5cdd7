// No JavaScript is run. A script that leaves the story's state and passages alone is left out, with a warning.
import { type Reader, Untranslatable } from './tree.js';

const MEDDLING =
  /\b(?:[Ss]tate\.(?:variables|temporary|setVar|active\b|display\()|variables\(\)|Engine\.(?:play|goTo\w*|backward)|Config\.(?:navigation|passages\.(?:start|onProcess))|Template\.add|setPageElement|Wikifier)|\.(?:wiki|wikiPassage|processText)\(/;

/** The API by which a script changes the story, if it uses one. A macro that it defines is refused only where it is used. */
export function findStateChange(script: string): string | undefined {
  const outsideMacros = script.replace(/^([ \t]*)Macro\.add\(.*\{[ \t]*$[^]*?^\1\}\);?/gm, '');
  return MEDDLING.exec(outsideMacros)?.[0];
}

/** In a passage, Harlowe's scripts can also set its variables by name. */
export function leaveOut(script: string, reader: Reader): [] {
  const stateChange = findStateChange(script) ?? /\$[a-z]\w*\s*[-+]?=(?!=)|\.(?:click|trigger)\(/i.exec(script)?.[0];
  if (stateChange) throw new Untranslatable(`JavaScript with ${stateChange}`);
  reader.skipScript();
  return [];
}
