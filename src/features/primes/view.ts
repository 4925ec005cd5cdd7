import { codeBlock } from 'discord.js';
import { button, buttonRows, type Answerable, type Content, type Row } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { customId } from '../../discord/custom-id.js';
import { file } from '../../discord/files.js';
import { sayTo } from '../../discord/language.js';
import { pageButton } from '../../discord/paging.js';
import type { Say } from '../../locales/index.js';
import { formatTable, type Headers } from '../../primes/table.js';
import {
  neighbours,
  otherWidth,
  WHOLE_IN_TEXT,
  WHOLE_ON_PHONE,
  wholeTable,
  windowAt,
  type Position,
  type Window,
} from '../../primes/window.js';
import { formatNumber } from '../../text/whole-number.js';
import { lookUpPrimes } from '../../workers/primes.js';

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
  if (count <= WHOLE_ON_PHONE || count > WHOLE_IN_PICTURE) return drawTable(interaction, bot, position, false);

  const say = sayTo(interaction);
  const whole = wholeTable(count);
  const png = await drawPicture(bot, whole, interaction.user.id);
  const hasPicture = png instanceof Uint8Array;
  const table = await drawTable(interaction, bot, position, hasPicture);
  if (typeof table === 'string' || !hasPicture) return table;
  return { ...table, files: [file(PICTURE_NAME, png, describePicture(whole, say))] };
}

/** The code block and its buttons, or a refusal. */
export async function drawTable(
  interaction: Answerable,
  bot: Bot,
  position: Position,
  hasPicture: boolean,
): Promise<Content | string> {
  const say = sayTo(interaction);
  const window = windowAt(position);
  const headers = await headersOf(bot, window, interaction.user.id);
  if (headers === 'busy') return say('busy');

  const isWhole = window.isWide && window.count <= WHOLE_IN_TEXT;
  const text = formatTable(headers, { tight: !isWhole });
  if (isWhole && window.count <= WHOLE_ON_PHONE) return { content: codeBlock(text) };

  const id = (route: string, at: Position): string => tableId(route, interaction.user.id, at);
  const wide = window.isWide ? window : otherWidth(window);
  const goTo = button(id('pr-ask', window), say('page-go-to'));
  const width = button(id('pr-width', otherWidth(window)), say(window.isWide ? 'primes-narrow' : 'primes-wide'));
  // A picture does not wrap, so it always shows the wide window.
  const picture = button(id('pr-picture', wide), say('primes-picture'));
  const download = button(id('pr-file', window), say('page-download'));
  if (isWhole)
    return {
      content: codeBlock(text),
      components: buttonRows(hasPicture ? [width, download] : [width, picture, download]),
    };

  // Four of these in a row would wrap on a phone.
  const tools = hasPicture
    ? [[goTo, width, download]]
    : [
        [goTo, width],
        [picture, download],
      ];
  return {
    content: `${describeWindow(window, say)}\n${codeBlock(text)}`,
    components: [...arrows(window, interaction.user.id), ...tools.flatMap((row) => buttonRows(row))],
  };
}

export async function drawPicture(bot: Bot, window: Window, userId: string): Promise<Uint8Array | 'busy'> {
  const headers = await headersOf(bot, window, userId);
  return headers === 'busy' ? headers : bot.workers.run('table', headers, userId);
}

export function describePicture(window: Window, say: Say): string {
  return say('primes-picture-description', { window: describeWindow(window, say) });
}

async function headersOf({ workers }: Bot, window: Window, userId: string): Promise<Headers | 'busy'> {
  // One after the other: near the diagonal, the rows' stretch holds the columns too.
  const rows = await lookUpPrimes(workers, window.row, window.rows, userId);
  if (rows === 'busy') return rows;
  const columns = await lookUpPrimes(workers, window.column, window.columns, userId);
  return columns === 'busy' ? columns : { rows, columns };
}

function describeWindow({ count, row, column, rows, columns }: Window, say: Say): string {
  const places = { top: row, bottom: row + rows - 1, left: column, right: column + columns - 1, count };
  const figures = Object.entries(places).map(([name, value]) => [name, formatNumber(value, say.language)] as const);
  return say('primes-window', { rows, columns, ...Object.fromEntries(figures) });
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
