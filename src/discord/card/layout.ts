import { ButtonStyle, type APIEmbed, type APIEmbedField } from 'discord.js';
import type { Scene } from '../../engine/game.js';
import { takesCommands } from '../../engine/typing/answer.js';
import type { Say } from '../../locales/index.js';
import { asksLast } from '../../text/asked.js';
import { paginate, shorten } from '../../text/cut.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';
import {
  ACCENT,
  button,
  buttonRows,
  BUTTONS_PER_ROW,
  confirmationRows,
  GOLD,
  label,
  ROWS_PER_MESSAGE,
  type Content,
  type Row,
} from '../components.js';
import type { Card } from '../contracts.js';
import { controlId } from './ids.js';
import { countMovePages, listMoves, moveButtons, moveRows, plainMoves } from './moves.js';

// With the author, title, footer and a party's tally at their longest, these stay within an embed's 6,000 characters.
const PAGE_LENGTH = 2600;
const PANELS_LENGTH = 1900;
const STATUS_LENGTH = 400;
const PAGE_BUTTONS = 2;

export interface LayoutOptions {
  page?: number;
  /** Present to ask whether to start over, with this seed unless it is empty. */
  restartSeed?: string;
}

/** Fits a card's parts into one message, within Discord's limits. */
export function layOut(card: Card, title: string, { page: wanted = 0, restartSeed }: LayoutOptions = {}): Content {
  const { session, scene, say } = card;
  const { givingUp } = scene;
  const controlRows = Math.ceil((PAGE_BUTTONS + card.controls.length + card.closing.length) / BUTTONS_PER_ROW);
  const rowsForMoves = ROWS_PER_MESSAGE - controlRows - card.rows.length;
  const pages = paginate(bodyOf(scene, say), PAGE_LENGTH);
  const pageCount = Math.max(pages.length, countMovePages(scene, rowsForMoves));
  const page = Math.min(wanted, pageCount - 1);
  const footer = [
    ...(pageCount > 1 ? [say('card-page', { page: page + 1, pages: pageCount })] : []),
    ...card.footnotes,
    ...(scene.ending && !card.hidesSeed ? [say('footer-seed', { seed: session.seed })] : []),
  ];
  const status = shorten(toMarkdown(scene.status ?? ''), STATUS_LENGTH);
  const embed: APIEmbed = {
    color: scene.ending ? GOLD : ACCENT,
    author: { name: label([...card.players, title].join(' · '), 140) },
    title: headingOf(scene),
    description: [pages[page] ?? say('card-more-choices'), status].filter(Boolean).join('\n\n'),
    fields: [...fieldsOf(scene, say), ...card.fields],
    ...(footer.length > 0 && { footer: { text: footer.join(' · ') } }),
  };

  const paging = [
    ...(page > 0 ? [button(controlId('page', session, page - 1), say('card-previous-page'))] : []),
    ...(page < pageCount - 1 ? [button(controlId('page', session, page + 1), say('card-next-page'))] : []),
  ];
  const rows = [
    ...moveRows({ ...card, scene: givingUp?.scene ?? scene }, page, rowsForMoves),
    ...card.rows,
    ...buttonRows([...paging, ...card.controls, ...card.closing]),
  ];
  if (restartSeed !== undefined) return { embeds: [embed], ...askToRestart(card, rows, restartSeed) };
  const question = givingUp && say('card-give-up-question', { move: literal(shorten(givingUp.label, 80)) });
  return {
    content: [card.notice, question].filter(Boolean).join('\n'),
    embeds: [embed],
    // The move that gives up was pressed above the last row, so a double click cannot reach answers in that row.
    components: givingUp ? confirmationRows(rows, [...moveButtons(card), ...card.asking], 'last') : rows,
  };
}

/** Restart is in the last row, so a double click cannot reach answers in the first. */
function askToRestart({ session, say, notice }: Card, rows: Row[], seed: string): Content {
  const question = seed ? say('card-restart-seed-question', { seed: literal(seed) }) : say('card-restart-question');
  const answers = [
    button(controlId('keep', session), say('card-restart-no'), ButtonStyle.Primary),
    button(controlId('discard', session, seed), say('card-restart-yes'), ButtonStyle.Danger),
  ];
  return { content: notice ? `${question} ${notice}` : question, components: confirmationRows(rows, answers, 'first') };
}

function headingOf({ ending, heading }: Scene): string | undefined {
  const title = ending ? `🏁 ${ending.name}` : heading;
  return title && shorten(literal(title), 210);
}

function bodyOf(scene: Scene, say: Say): string {
  const { text, question, ending } = scene;
  const isAsked = !question || takesCommands(scene) || asksLast(text, question.prompt);
  const prompt = !isAsked && `**${literal(question.prompt) || say('card-answer-prompt')}**`;
  const body = [toMarkdown(text).trim(), prompt, listMoves(plainMoves(scene))].filter(Boolean).join('\n\n');
  return body || `*${say(ending ? 'card-story-over' : 'card-what-next')}*`;
}

function fieldsOf({ panels = [], ending, score }: Scene, say: Say): APIEmbedField[] {
  const whole = panels.map(({ title, text }) => ({ name: literal(title), value: toMarkdown(text) }));
  const needed = whole.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
  const share = needed <= PANELS_LENGTH ? needed : Math.floor(PANELS_LENGTH / panels.length) - 80;
  const fields = whole.map(({ name, value }) => ({
    name: shorten(name, 80),
    value: shorten(value, Math.min(1024, share)),
  }));
  if (ending && score !== undefined && panels.length === 0)
    fields.push({ name: say('card-score'), value: `**${formatNumber(score, say.language)}**` });
  return fields;
}
