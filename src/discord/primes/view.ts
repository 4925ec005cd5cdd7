import { codeBlock } from 'discord.js';
import { formatTable, type Headers } from '../../primes/table.js';
import {
  NARROW,
  neighbours,
  otherWidth,
  WHOLE_IN_TEXT,
  wholeTable,
  windowAt,
  type Position,
  type Window,
} from '../../primes/window.js';
import { formatNumber } from '../../text/whole-number.js';
import { lookUpPrimes } from '../../workers/primes.js';
import type { Answerable, Bot } from '../command.js';
import { button, buttonRows, type Row } from '../components.js';
import { customId } from '../custom-id.js';
import { canAttach, file } from '../files.js';
import { sayTo } from '../language.js';
import { pageButton } from '../paging.js';
import type { Content } from '../respond.js';

/** Up to this many primes, the first answer carries the whole table as a picture. */
const WHOLE_IN_PICTURE = 30;
export const PICTURE_NAME = 'primes.png';

/** Only a narrow window is marked, because buttons that were posted with no width belong to wide ones. */
export function tableId(route: string, ownerId: string, { count, row, column, isWide }: Position): string {
  return customId(route, ownerId, count, row, column, ...(isWide ? [] : ['narrow']));
}

/** A new message for the table, or a refusal. */
export async function drawNewTable(interaction: Answerable, bot: Bot, position: Position): Promise<Content | string> {
  const { count } = position;
  if (count <= WHOLE_IN_TEXT || count > WHOLE_IN_PICTURE) return drawTable(interaction, bot, position, false);

  const whole = wholeTable(count);
  const png = canAttach(interaction) ? await drawPicture(bot, whole) : undefined;
  const hasPicture = png instanceof Uint8Array;
  const table = await drawTable(interaction, bot, position, hasPicture);
  if (typeof table === 'string') return table;
  if (hasPicture) return { ...table, files: [file(PICTURE_NAME, png, describePicture(whole))] };
  return png ? table : { ...table, content: `${table.content}\n-# No picture: ${sayTo(interaction)('cannot-attach')}` };
}

/** The code block and its buttons, or a refusal. */
export async function drawTable(
  interaction: Answerable,
  bot: Bot,
  position: Position,
  hasPicture: boolean,
): Promise<Content | string> {
  const window = windowAt(position);
  const headers = await headersOf(bot, window);
  if (headers === 'busy') return sayTo(interaction)('busy');

  const isWhole = window.isWide && window.count <= WHOLE_IN_TEXT;
  const text = formatTable(headers, { tight: !isWhole });
  if (isWhole && text.indexOf('\n') <= NARROW) return { content: codeBlock(text) };

  const id = (route: string, at: Position): string => tableId(route, interaction.user.id, at);
  const wide = window.isWide ? window : otherWidth(window);
  const goTo = button(id('pr-ask', window), 'Go to…');
  const width = button(id('pr-width', otherWidth(window)), window.isWide ? 'Narrow' : 'Wide');
  // A picture does not wrap, so it always shows the wide window.
  const picture = button(id('pr-picture', wide), 'Picture');
  const download = button(id('pr-file', window), 'Download');
  if (isWhole) return { content: codeBlock(text), components: buttonRows([width, picture, download]) };

  // Four of these in a row would wrap on a phone.
  const tools = hasPicture
    ? [[goTo, width, download]]
    : [
        [goTo, width],
        [picture, download],
      ];
  return {
    content: `${describeWindow(window)}\n${codeBlock(text)}`,
    components: [...arrows(window, interaction.user.id), ...tools.flatMap((row) => buttonRows(row))],
  };
}

export async function drawPicture(bot: Bot, window: Window): Promise<Uint8Array | 'busy'> {
  const headers = await headersOf(bot, window);
  return headers === 'busy' ? headers : bot.workers.run('table', headers);
}

export function describePicture(window: Window): string {
  return `A multiplication table of primes, with the squares marked in gold. ${describeWindow(window)}.`;
}

async function headersOf({ workers }: Bot, window: Window): Promise<Headers | 'busy'> {
  // One after the other: near the diagonal, the rows' stretch holds the columns too.
  const rows = await lookUpPrimes(workers, window.row, window.rows);
  if (rows === 'busy') return rows;
  const columns = await lookUpPrimes(workers, window.column, window.columns);
  return columns === 'busy' ? columns : { rows, columns };
}

function describeWindow({ count, row, column, rows, columns }: Window): string {
  const span = (noun: string, first: number, length: number): string =>
    length === 1
      ? `${noun} ${formatNumber(first)}`
      : `${noun}s ${formatNumber(first)}–${formatNumber(first + length - 1)}`;
  return `${span('Row', row, rows)} and ${span('column', column, columns)} of ${formatNumber(count)}`;
}

function arrows(window: Window, ownerId: string): Row[] {
  const places = neighbours(window);
  const labels = { left: '←', up: '↑', down: '↓', right: '→' };
  return buttonRows(
    (['left', 'up', 'down', 'right'] as const).map((way) =>
      pageButton(tableId(`pr-${way}`, ownerId, places[way] ?? window), labels[way], places[way] !== undefined),
    ),
  );
}
