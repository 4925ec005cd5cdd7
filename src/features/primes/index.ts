import { textField, typedIn, type Press } from '../../discord/components.js';
import type { Bot, Feature, PressHandler } from '../../discord/contracts.js';
import { describeSize, sendFile, uploadLimit } from '../../discord/files.js';
import { sayTo } from '../../discord/language.js';
import { turnPage } from '../../discord/paging.js';
import { refuseButton, replyPrivately, showModal } from '../../discord/respond.js';
import type { Say } from '../../locales/index.js';
import { mostWithin } from '../../primes/csv.js';
import { MAX_COUNT, windowAt, type Position } from '../../primes/window.js';
import { formatNumber, readNumber } from '../../text/whole-number.js';
import { describePicture, drawNewTable, drawPicture, drawTable, PICTURE_NAME, tableId } from './view.js';

type TableHandler = (interaction: Press, bot: Bot, position: Position, ownerId: string) => Promise<void>;

// The arrows and the width button differ only so that their ids do.
export const primes: Feature = {
  routes: {
    'pr-left': onTable(pan),
    'pr-up': onTable(pan),
    'pr-down': onTable(pan),
    'pr-right': onTable(pan),
    'pr-width': onTable(pan),
    'pr-ask': onTable(askForCorner),
    'pr-goto': { isHeavy: true, handle: onTable(goToCorner) },
    'pr-picture': { isHeavy: true, handle: onTable(showPicture) },
    'pr-file': { isHeavy: true, handle: onTable(download) },
  },
};

/** A typed row and column, or what is wrong with one of them. */
export function readPosition(count: number, row: string, column: string, isWide: boolean, say: Say): Position | string {
  const bounds = { min: 1n, max: BigInt(count) };
  const [top, left] = [readNumber(row, bounds, say), readNumber(column, bounds, say)];
  if (typeof top === 'string') return say('primes-bad-row', { reason: top });
  if (typeof left === 'string') return say('primes-bad-column', { reason: left });
  return { count, row: Number(top), column: Number(left), isWide };
}

function onTable(handler: TableHandler): PressHandler {
  return (interaction, [ownerId = '', count = '', row = '', column = '', width], bot) => {
    const isCount = /^\d+$/.test(count) && Number(count) <= MAX_COUNT;
    const position = isCount ? readPosition(Number(count), row, column, width !== 'narrow', sayTo(interaction)) : '';
    if (typeof position === 'string') return refuseButton(interaction);
    return handler(interaction, bot, position, ownerId);
  };
}

function pan(interaction: Press, bot: Bot, position: Position, ownerId: string): Promise<void> {
  const hasPicture = interaction.message.attachments.size > 0;
  return turnPage(interaction, ownerId, (isCopy) =>
    isCopy ? drawNewTable(interaction, bot, position) : drawTable(interaction, bot, position, hasPicture),
  );
}

function askForCorner(interaction: Press, _bot: Bot, position: Position, ownerId: string): Promise<void> {
  const say = sayTo(interaction);
  const count = formatNumber(position.count, say.language);
  const range = (current: number): string =>
    say('primes-range', { count, current: formatNumber(current, say.language) });
  return showModal(interaction, {
    custom_id: tableId('pr-goto', ownerId, position),
    title: say('page-go-to'),
    components: [
      textField('row', say('primes-top-row'), range(position.row), { required: false }),
      textField('column', say('primes-left-column'), range(position.column), { required: false }),
    ],
  });
}

function goToCorner(
  interaction: Press,
  bot: Bot,
  { count, row, column, isWide }: Position,
  ownerId: string,
): Promise<void> {
  const typed = (field: string, otherwise: number): string => typedIn(interaction, field).trim() || String(otherwise);
  const position = readPosition(count, typed('row', row), typed('column', column), isWide, sayTo(interaction));
  return typeof position === 'string'
    ? replyPrivately(interaction, position)
    : pan(interaction, bot, position, ownerId);
}

function showPicture(interaction: Press, bot: Bot, position: Position): Promise<void> {
  const window = windowAt(position);
  return sendFile(
    interaction,
    PICTURE_NAME,
    () => drawPicture(bot, window, interaction.user.id),
    describePicture(window, sayTo(interaction)),
  );
}

function download(interaction: Press, bot: Bot, { count }: Position): Promise<void> {
  const limit = uploadLimit(interaction);
  const most = mostWithin(limit);
  if (count <= most)
    return sendFile(interaction, `primes-${count}.csv`, () => bot.workers.run('tableCsv', count, interaction.user.id));
  const say = sayTo(interaction);
  return replyPrivately(interaction, say('primes-file-too-large', { size: describeSize(limit, say), most }));
}
