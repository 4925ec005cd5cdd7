import { codeBlock } from 'discord.js';
import { formatTable, type Headers } from '../../primes/table.js';
import { neighbours, WHOLE_IN_TEXT, windowAt, type Position, type Window } from '../../primes/window.js';
import { formatNumber } from '../../text/whole-number.js';
import { lookUpPrimes } from '../../workers/primes.js';
import type { Answerable, Bot } from '../command.js';
import { button, buttonRows, type Row } from '../components.js';
import { customId } from '../custom-id.js';
import { BUSY, canAttach, CANNOT_ATTACH, file } from '../files.js';
import { pageButton } from '../paging.js';
import type { Content } from '../respond.js';

/** Up to this many primes, the first answer carries the whole table as a picture. */
const WHOLE_IN_PICTURE = 30;
const PHONE_WIDTH = 36;
export const PICTURE_NAME = 'primes.png';

export function tableId(route: string, ownerId: string, { count, row, column }: Position): string {
  return customId(route, ownerId, count, row, column);
}

/** A new message for the table, or a refusal. */
export async function drawNewTable(interaction: Answerable, bot: Bot, position: Position): Promise<Content | string> {
  const { count } = position;
  if (count <= WHOLE_IN_TEXT || count > WHOLE_IN_PICTURE) return drawTable(interaction, bot, position, false);

  const whole = { count, row: 1, column: 1, rows: count, columns: count };
  const png = canAttach(interaction) ? await drawPicture(bot, whole) : undefined;
  const hasPicture = png instanceof Uint8Array;
  const table = await drawTable(interaction, bot, position, hasPicture);
  if (typeof table === 'string') return table;
  if (hasPicture) return { ...table, files: [file(PICTURE_NAME, png, describePicture(whole))] };
  return png ? table : { ...table, content: `${table.content}\n-# No picture: ${CANNOT_ATTACH}` };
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
  if (headers === 'busy') return BUSY;

  const isWhole = window.count <= WHOLE_IN_TEXT;
  const text = formatTable(headers, { tight: !isWhole });
  const isWide = text.indexOf('\n') > PHONE_WIDTH;
  if (isWhole && !isWide) return { content: codeBlock(text) };

  const id = (route: string): string => tableId(route, interaction.user.id, window);
  const tools = [
    ...(isWhole ? [] : [button(id('pr-ask'), 'Go to…')]),
    ...(isWide && !hasPicture ? [button(id('pr-picture'), 'Picture')] : []),
    button(id('pr-file'), 'Download'),
  ];
  if (isWhole) return { content: codeBlock(text), components: buttonRows(tools) };
  return {
    content: `${describeWindow(window)}\n${codeBlock(text)}`,
    components: [...arrows(window, interaction.user.id), ...buttonRows(tools)],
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
