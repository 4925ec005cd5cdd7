import { ButtonStyle, type APIEmbed, type APIEmbedField } from 'discord.js';
import type { Scene } from '../../adventure/game.js';
import type { Session } from '../../storage/sessions.js';
import { paginate, shorten } from '../../text/cut.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';
import { ACCENT, button, buttonRows, label, type Button } from '../components.js';
import type { Content } from '../respond.js';
import { cardId } from './ids.js';
import { countMovePages, listMoves, moveRows } from './moves.js';
import type { Surface } from './surface.js';

// With the author, title and footer at their longest, these stay within an embed's 6,000 characters.
const PAGE_LENGTH = 2600;
const PANELS_LENGTH = 2200;
const STATUS_LENGTH = 400;
const GOLD = 0xf0b232;

export interface CardOptions {
  page?: number;
  /** A line of markdown above the card. */
  notice?: string | undefined;
}

/** Draws a session's saved scene. Runs no game code. */
export function drawCard(session: Session, surface: Surface, options: CardOptions = {}): Content {
  const { scene } = session;
  const pages = paginate(bodyOf(scene), PAGE_LENGTH);
  const pageCount = Math.max(pages.length, countMovePages(scene.moves));
  const page = Math.min(options.page ?? 0, pageCount - 1);
  const footer = [pageCount > 1 && `Page ${page + 1} of ${pageCount}`, ...footnotes(session, surface)].filter(Boolean);

  const embed: APIEmbed = {
    color: scene.ending ? GOLD : ACCENT,
    author: { name: label(`${surface.playerName} · ${session.title}`, 200) },
    title: titleOf(scene),
    description: [pages[page] ?? 'More choices:', statusLine(scene)].filter(Boolean).join('\n\n'),
    fields: fieldsOf(scene),
    ...(footer.length > 0 && { footer: { text: footer.join(' · ') } }),
  };
  const housekeeping = [
    ...pageButtons(session, page, pageCount),
    ...(scene.chart ? [button(cardId('map', session), 'Map')] : []),
    ...(session.undos > 0 ? [button(cardId('undo', session), 'Undo')] : []),
    lastButton(session),
  ];
  return {
    content: options.notice ?? '',
    embeds: [embed],
    components: [...moveRows(session, surface.playerName, page), ...buttonRows(housekeeping)],
  };
}

/** The same scene, with a confirmation in place of its moves. */
export function drawRestartQuestion(session: Session, surface: Surface, seed = ''): Content {
  return {
    ...drawCard(session, { ...surface, replies: false }),
    content: `**Start over${seed && ` with seed ${literal(seed)}`}?** This game will be lost.`,
    components: buttonRows([
      button(cardId('page', session, 0), 'Keep playing', ButtonStyle.Primary),
      button(cardId('discard', session, seed), 'Yes, start over', ButtonStyle.Danger),
    ]),
  };
}

function titleOf({ ending, heading }: Scene): string | undefined {
  const title = ending ? `🏁 ${ending.name}` : heading;
  return title && shorten(literal(title), 256);
}

function bodyOf({ text, question, moves, ending }: Scene): string {
  const prompt = question && `**${literal(question.prompt) || 'Your answer?'}**`;
  const body = [toMarkdown(text).trim(), prompt, listMoves(moves)].filter(Boolean).join('\n\n');
  return body || (ending ? '*The story is over.*' : '*What next?*');
}

function statusLine({ status = '' }: Scene): string {
  return shorten(toMarkdown(status), STATUS_LENGTH);
}

function fieldsOf({ panels = [], ending, score }: Scene): APIEmbedField[] {
  const share = Math.floor(PANELS_LENGTH / panels.length) - 80;
  const fields = panels.map(({ title, text }) => ({
    name: shorten(literal(title), 80),
    value: shorten(toMarkdown(text), Math.min(1024, share)),
  }));
  const isItemised = panels.some(({ title }) => title === 'Score');
  if (ending && score !== undefined && !isItemised) fields.push({ name: 'Score', value: `**${formatNumber(score)}**` });
  return fields;
}

function footnotes({ scene, seed }: Session, { replies, missing }: Surface): (string | false)[] {
  if (scene.ending) return [`Seed ${seed}`];
  return [
    Boolean(scene.score) && `Score ${formatNumber(scene.score ?? 0)}`,
    replies && replyHint(scene),
    missing.length > 0 && `Buttons only: I lack ${missing.join(', ')} here`,
  ];
}

function replyHint({ question, moves }: Scene): string {
  if (question) return 'Tap a button, or reply with your answer';
  const letters = moves.flatMap(({ shortcut }) => shortcut?.toUpperCase() ?? []);
  if (letters.length === moves.length && moves.length <= 6) return `Tap a button, or reply ${letters.join(' / ')}`;
  return 'Tap a button, or reply with a number or a word';
}

function pageButtons(session: Session, page: number, pageCount: number): Button[] {
  return [
    ...(page > 0 ? [button(cardId('page', session, page - 1), 'Back')] : []),
    ...(page < pageCount - 1 ? [button(cardId('page', session, page + 1), 'More')] : []),
  ];
}

function lastButton(session: Session): Button {
  return session.scene.ending
    ? button(cardId('again', session), 'Play again', ButtonStyle.Success)
    : button(cardId('restart', session), 'Restart');
}
