import { ButtonStyle, type APIEmbed, type APIEmbedField } from 'discord.js';
import type { Scene } from '../../adventure/game.js';
import { modeOf } from '../../sessions/modes/index.js';
import { isParty } from '../../sessions/modes/party.js';
import type { Standing } from '../../sessions/results.js';
import type { Session } from '../../storage/sessions.js';
import { paginate, shorten } from '../../text/cut.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import { ACCENT, button, buttonRows, confirmationRows, label, type Button, type Row } from '../components.js';
import type { Content } from '../respond.js';
import { footnotes } from './footer.js';
import { controlId } from './ids.js';
import { countMovePages, listMoves, moveButtons, moveRows, plainMoves } from './moves.js';
import { drawLobby, partyButtons, proposalRows, tallyField, tellVerdict } from './party-card.js';
import type { Surface } from './surface.js';

// With the author, title, footer and a party's tally at their longest, these stay within an embed's 6,000 characters.
const PAGE_LENGTH = 2600;
const PANELS_LENGTH = 1900;
const ROWS_PER_MESSAGE = 5;
const STATUS_LENGTH = 400;
const GOLD = 0xf0b232;

export interface CardOptions {
  page?: number;
  /** A line of markdown above the card. */
  notice?: string | undefined;
  standing?: Standing | undefined;
}

/** Draws a session's saved scene. Runs no game code. */
export function drawCard(session: Session, surface: Surface, options: CardOptions = {}): Content {
  const { scene } = session;
  const party = isParty(session) ? session : undefined;
  if (party && !party.party.started && !scene.ending) return { ...drawLobby(party), content: options.notice ?? '' };

  // A party's controls take a second row, and its proposals a third.
  const proposals = party ? proposalRows(party) : [];
  const rowsForMoves = ROWS_PER_MESSAGE - (party ? 2 : 1) - proposals.length;
  const pages = paginate(bodyOf(scene), PAGE_LENGTH);
  const pageCount = Math.max(pages.length, countMovePages(scene, rowsForMoves));
  const page = Math.min(options.page ?? 0, pageCount - 1);
  const footer = [
    ...(pageCount > 1 ? [`Page ${page + 1} of ${pageCount}`] : []),
    ...footnotes(session, surface, options.standing),
  ];

  const embed: APIEmbed = {
    color: scene.ending ? GOLD : ACCENT,
    author: { name: label(`${party ? 'Party' : isolate(surface.playerName)} · ${session.title}`, 140) },
    title: titleOf(scene),
    description: [pages[page] ?? 'More choices:', statusLine(scene)].filter(Boolean).join('\n\n'),
    fields: [...fieldsOf(scene), ...(party ? [tallyField(party)] : [])],
    ...(footer.length > 0 && { footer: { text: footer.join(' · ') } }),
  };
  const controls = [
    ...pageButtons(session, page, pageCount),
    ...(scene.chart ? [button(controlId('map', session), 'Map')] : []),
    ...(session.undos > 0 ? [button(controlId('undo', session), 'Undo')] : []),
    ...(party && !scene.ending ? partyButtons(party) : []),
    ...closingButtons(session),
  ];
  const { givingUp, verdict } = scene;
  const above = [
    options.notice ?? (verdict && tellVerdict(verdict)),
    givingUp && `**“${literal(shorten(givingUp.label, 80))}” gives up this game.** Are you sure?`,
  ];
  return {
    content: above.filter(Boolean).join('\n'),
    embeds: [embed],
    components: givingUp
      ? givingUpRows(session, surface, givingUp.scene)
      : [
          ...moveRows(session, party ? 'my name' : surface.playerName, page, rowsForMoves),
          ...proposals,
          ...buttonRows(controls),
        ],
  };
}

/** The same scene, with a confirmation. Restart is in the last row, so the answers go in the first. */
export function drawRestartQuestion(session: Session, surface: Surface, seed = ''): Content {
  const card = drawCard(session, { ...surface, replies: false });
  const answers = [
    button(controlId('keep', session), 'Keep playing', ButtonStyle.Primary),
    button(controlId('discard', session, seed), 'Yes, start over', ButtonStyle.Danger),
  ];
  return {
    ...card,
    content: `**Start over${seed && ` with seed ${literal(seed)}`}?** This game will be lost.${session.party ? ' The host decides.' : ''}`,
    components: confirmationRows(card.components ?? [], answers, 'first'),
  };
}

/** The move was pressed above the last row, so the answers go there. A party may still need to close its vote. */
function givingUpRows(session: Session, surface: Surface, before: Scene): Row[] {
  const { components = [] } = drawCard({ ...session, scene: before }, surface);
  const voting = isParty(session) ? partyButtons(session).slice(0, 3) : [];
  return confirmationRows(components, [...moveButtons(session), ...voting], 'last');
}

function titleOf({ ending, heading }: Scene): string | undefined {
  const title = ending ? `🏁 ${ending.name}` : heading;
  return title && shorten(literal(title), 210);
}

function bodyOf(scene: Scene): string {
  const { text, question, ending } = scene;
  const prompt = question && `**${literal(question.prompt) || 'Your answer?'}**`;
  const body = [toMarkdown(text).trim(), prompt, listMoves(plainMoves(scene))].filter(Boolean).join('\n\n');
  return body || (ending ? '*The story is over.*' : '*What next?*');
}

function statusLine({ status = '' }: Scene): string {
  return shorten(toMarkdown(status), STATUS_LENGTH);
}

function fieldsOf({ panels = [], ending, score }: Scene): APIEmbedField[] {
  const whole = panels.map(({ title, text }) => ({ name: literal(title), value: toMarkdown(text) }));
  const needed = whole.reduce((sum, { name, value }) => sum + name.length + value.length, 0);
  const share = needed <= PANELS_LENGTH ? needed : Math.floor(PANELS_LENGTH / panels.length) - 80;
  const fields = whole.map(({ name, value }) => ({
    name: shorten(name, 80),
    value: shorten(value, Math.min(1024, share)),
  }));
  if (ending && score !== undefined && panels.length === 0)
    fields.push({ name: 'Score', value: `**${formatNumber(score)}**` });
  return fields;
}

function pageButtons(session: Session, page: number, pageCount: number): Button[] {
  return [
    ...(page > 0 ? [button(controlId('page', session, page - 1), 'Back')] : []),
    ...(page < pageCount - 1 ? [button(controlId('page', session, page + 1), 'More')] : []),
  ];
}

function closingButtons(session: Session): Button[] {
  const { hasRestart, isSecret, sequel } = modeOf(session);
  const { ending, next } = session.scene;
  if (!ending) return hasRestart ? [button(controlId('restart', session), 'Restart')] : [];
  const again = sequel ? 'Play another house' : 'Play again';
  return [
    ...(isSecret ? [button(controlId('share', session), 'Share')] : []),
    button(controlId('again', session), again, next ? ButtonStyle.Secondary : ButtonStyle.Success),
    ...(next ? [button(controlId('next', session), next.label, ButtonStyle.Success)] : []),
  ];
}
