// First, because inkjs's modules import each other in a circle that only resolves from here.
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

/** Reads compiled ink, keeping whole floats apart from integers in the same way. */
export function parseInkJson(text: string): InkJson {
  const stringOrFloat = /"(?:[^"\\]|\\.)*"|(?<![-\d.])(-?\d+)\.0+(?![\dEe])/g;
  return JSON.parse(
    text.replace(stringOrFloat, (match, whole?: string) => (whole ? `"${whole}.0f"` : match)),
  ) as InkJson;
}
