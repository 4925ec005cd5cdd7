// This import must come first: inkjs's modules have an import cycle that resolves only in this order.
import { Story } from 'inkjs/engine/Story';
import { JsonSerialisation } from 'inkjs/engine/JsonSerialisation';
import { SimpleJson } from 'inkjs/engine/SimpleJson';
import { FloatValue } from 'inkjs/engine/Value';

export type InkJson = Record<string, unknown>;

/** JSON cannot tell 2.0 from 2, which would turn `7 / 2.0` into 3. inkjs reads "2.0f" as a float but never writes it. */
class FloatKeepingWriter extends SimpleJson.Writer {
  override WriteFloat(value: number | null): void {
    if (value !== null && Number.isSafeInteger(value)) this.Write(`${value}.0f`);
    else super.WriteFloat(value);
  }
}

// inkjs does not read "-2.0f", and has one reader for all stories and saves.
const readToken = JsonSerialisation.JTokenToRuntimeObject.bind(JsonSerialisation);
JsonSerialisation.JTokenToRuntimeObject = (token: unknown) =>
  typeof token === 'string' && /^-\d+\.0f$/.test(token) ? new FloatValue(parseFloat(token)) : readToken(token);

/** Takes what `toInkJson` or `parseInkJson` gave. */
export function loadStory(json: InkJson): Story {
  return new Story(json);
}

/**
 * Collects what inkjs writes as an object. Its own text round trip is slower, and on Node 20 its reader
 * breaks on any string that holds something like ", 1.0".
 */
export function toInkJson(write: (writer: SimpleJson.Writer) => void): InkJson {
  const writer = new FloatKeepingWriter();
  write(writer);
  return writer['_jsonObject'] as InkJson;
}

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/;
const BARE_KEY = /(?<![\p{IDC}$])[\p{IDC}$]+(?=\s*:)/u;
const LAST_COMMA = /,(?=\s*[\]}])/;
const WHOLE_FLOAT = /(?<![-\d.])(-?\d+)\.0+(?![\dEe])/;
const TOKEN = new RegExp([STRING, BARE_KEY, LAST_COMMA, WHOLE_FLOAT].map(({ source }) => source).join('|'), 'gu');

/**
 * Reads compiled ink, keeping whole floats apart from integers in the same way, which no JSON or JSON5 parser does. A
 * story.js that has been through a formatter has bare keys, single quotes and last commas.
 */
export function parseInkJson(text: string): InkJson {
  const json = text.replace(TOKEN, (token, whole?: string) => {
    if (whole) return `"${whole}.0f"`;
    if (token.startsWith('"')) return token.includes("\\'") ? requote(token) : token;
    if (token.startsWith("'")) return requote(token);
    return token === ',' ? '' : `"${token}"`;
  });
  return JSON.parse(json) as InkJson;
}

function requote(string: string): string {
  return `"${string.slice(1, -1).replace(/\\.|"/g, (part) => (part === '"' ? '\\"' : part === "\\'" ? "'" : part))}"`;
}
