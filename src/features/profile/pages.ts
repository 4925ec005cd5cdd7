import type { APIEmbedField } from 'discord.js';
import { shorten } from '../../text/cut.js';
import { countLines } from '../../text/phone.js';

/** The lines that a phone's screen has left under a profile's name and tally, and over its buttons. */
const PAGE_LINES = 23;
/** The gap above a field, in lines. */
const GAP = 0.4;
const FIELD_LENGTH = 1024;

const linesIn = ({ name, value }: APIEmbedField): number => GAP + countLines(`**${name}**\n${value}`);

/** Fields in pages that fit a phone. Only a field that no page could hold is divided. */
export function pagesOf(fields: APIEmbedField[]): APIEmbedField[][] {
  const pages: APIEmbedField[][] = [];
  let room = 0;
  for (const field of fields.flatMap(divide)) {
    if (linesIn(field) > room) {
      pages.push([]);
      room = PAGE_LINES;
    }
    pages.at(-1)?.push(field);
    room -= linesIn(field);
  }
  return pages;
}

function divide({ name, value }: APIEmbedField): APIEmbedField[] {
  const parts: string[] = [];
  for (const line of value.split('\n')) {
    const longer = `${parts.at(-1)}\n${line}`;
    const fits = parts.length > 0 && longer.length <= FIELD_LENGTH && linesIn({ name, value: longer }) <= PAGE_LINES;
    if (fits) parts[parts.length - 1] = longer;
    else parts.push(shorten(line, FIELD_LENGTH));
  }
  return parts.map((part) => ({ name, value: part }));
}
