import { ButtonStyle, type APIEmbed, type APIEmbedField } from 'discord.js';
import type { Scene } from '../../engine/game.js';
import { sayIn, type Say } from '../../locales/index.js';
import { canChallenge } from '../../sessions/modes/challenge.js';
import { DAILY_STORY } from '../../sessions/modes/daily.js';
import { modeOf, titleOf } from '../../sessions/modes/index.js';
import { isParty } from '../../sessions/modes/party.js';
import { isGathering, isTeam } from '../../sessions/modes/team.js';
import type { Session } from '../../storage/sessions.js';
import { paginate, shorten } from '../../text/cut.js';
import { literal, toMarkdown } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import { ACCENT, button, buttonRows, confirmationRows, label, type Button, type Row } from '../components.js';
import type { Content } from '../respond.js';
import { footnotes, type Aftermath } from './footer.js';
import { controlId } from './ids.js';
import { countMovePages, listMoves, moveButtons, moveRows, plainMoves } from './moves.js';
import { drawLobby, partyButtons, proposalRows, tallyField, tellVerdict } from './party-card.js';
import type { Surface } from './surface.js';
import { drawTeamLobby, teamButtons, teamScene } from './team-card.js';

// With the author, title, footer and a party's tally at their longest, these stay within an embed's 6,000 characters.
const PAGE_LENGTH = 2600;
const PANELS_LENGTH = 1900;
const ROWS_PER_MESSAGE = 5;
const STATUS_LENGTH = 400;
export const GOLD = 0xf0b232;

export interface CardOptions extends Aftermath {
  page?: number;
  /** A line of markdown above the card. */
  notice?: string | undefined;
}

/** Draws a session's saved scene. Runs no game code. */
export function drawCard(saved: Session, surface: Surface, options: CardOptions = {}): Content {
  const say = sayIn(saved.language);
  const team = isTeam(saved) ? saved : undefined;
  if (team && isGathering(team)) return { ...drawTeamLobby(team, say), content: options.notice ?? '' };
  const session: Session = team ? { ...team, scene: teamScene(team, say) } : saved;
  const { scene } = session;
  const party = !team && isParty(session) ? session : undefined;
  if (party && !party.party.started && !scene.ending)
    return { ...drawLobby(party, say), content: options.notice ?? '' };

  // A party's controls take a second row, and its proposals a third.
  const proposals = party ? proposalRows(party, say) : [];
  const rowsForMoves = ROWS_PER_MESSAGE - (party ? 2 : 1) - proposals.length;
  const pages = paginate(bodyOf(scene, say), PAGE_LENGTH);
  const pageCount = Math.max(pages.length, countMovePages(scene, rowsForMoves));
  const page = Math.min(options.page ?? 0, pageCount - 1);
  const footer = [
    ...(pageCount > 1 ? [say('card-page', { page: page + 1, pages: pageCount })] : []),
    ...footnotes(session, surface, say, options),
  ];

  const players = team ? [] : [party ? say('party-label') : isolate(surface.playerName)];
  const embed: APIEmbed = {
    color: scene.ending ? GOLD : ACCENT,
    author: { name: label([...players, titleOf(session)].join(' · '), 140) },
    title: headingOf(scene),
    description: [pages[page] ?? say('card-more-choices'), statusLine(scene)].filter(Boolean).join('\n\n'),
    fields: [...fieldsOf(scene, say), ...(party ? [tallyField(party, say)] : [])],
    ...(footer.length > 0 && { footer: { text: footer.join(' · ') } }),
  };
  const controls = [
    ...pageButtons(session, page, pageCount, say),
    ...(scene.chart ? [button(controlId('map', session), say('card-map'))] : []),
    ...(session.undos > 0 ? [button(controlId('undo', session), say('card-undo'))] : []),
    ...(party && !scene.ending ? partyButtons(party, say) : []),
    ...(team && !scene.ending ? teamButtons(team, say) : []),
    ...closingButtons(session, say),
  ];
  const { givingUp, verdict } = scene;
  const above = [
    options.notice ?? (verdict && tellVerdict(verdict, say)),
    givingUp && say('card-give-up-question', { move: literal(shorten(givingUp.label, 80)) }),
  ];
  return {
    content: above.filter(Boolean).join('\n'),
    embeds: [embed],
    components: givingUp
      ? givingUpRows(session, surface, givingUp.scene, say)
      : [...moveRows(session, surface.playerName, page, rowsForMoves), ...proposals, ...buttonRows(controls)],
  };
}

/** The same scene, with a confirmation. Restart is in the last row, so the answers go in the first. */
export function drawRestartQuestion(session: Session, surface: Surface, seed = ''): Content {
  const say = sayIn(session.language);
  const card = drawCard(session, { ...surface, replies: false });
  const question = seed ? say('card-restart-seed-question', { seed: literal(seed) }) : say('card-restart-question');
  const answers = [
    button(controlId('keep', session), say('card-restart-no'), ButtonStyle.Primary),
    button(controlId('discard', session, seed), say('card-restart-yes'), ButtonStyle.Danger),
  ];
  return {
    ...card,
    content: session.party ? `${question} ${say('party-host-decides')}` : question,
    components: confirmationRows(card.components ?? [], answers, 'first'),
  };
}

/** The move was pressed above the last row, so the answers go there. A party may still need to close its vote. */
function givingUpRows(session: Session, surface: Surface, before: Scene, say: Say): Row[] {
  const { components = [] } = drawCard({ ...session, scene: before }, surface);
  const voting = isParty(session) ? partyButtons(session, say).slice(0, 3) : [];
  return confirmationRows(components, [...moveButtons(session), ...voting], 'last');
}

function headingOf({ ending, heading }: Scene): string | undefined {
  const title = ending ? `🏁 ${ending.name}` : heading;
  return title && shorten(literal(title), 210);
}

function bodyOf(scene: Scene, say: Say): string {
  const { text, question, ending } = scene;
  const prompt = question && `**${literal(question.prompt) || say('card-answer-prompt')}**`;
  const body = [toMarkdown(text).trim(), prompt, listMoves(plainMoves(scene))].filter(Boolean).join('\n\n');
  return body || `*${say(ending ? 'card-story-over' : 'card-what-next')}*`;
}

function statusLine({ status = '' }: Scene): string {
  return shorten(toMarkdown(status), STATUS_LENGTH);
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

function pageButtons(session: Session, page: number, pageCount: number, say: Say): Button[] {
  return [
    ...(page > 0 ? [button(controlId('page', session, page - 1), say('card-previous-page'))] : []),
    ...(page < pageCount - 1 ? [button(controlId('page', session, page + 1), say('card-next-page'))] : []),
  ];
}

function closingButtons(session: Session, say: Say): Button[] {
  const { hasRestart, hasShare, sequel } = modeOf(session);
  const { ending, next } = session.scene;
  if (!ending) return hasRestart ? [button(controlId('restart', session), say('card-restart'))] : [];
  const again = sequel && session.storyId === DAILY_STORY ? say('card-another-house') : say('card-play-again');
  return [
    ...(hasShare ? [button(controlId('share', session), say('card-share'))] : []),
    ...(canChallenge(session) ? [button(controlId('challenge', session), say('challenge-button'))] : []),
    button(controlId('again', session), again, next ? ButtonStyle.Secondary : ButtonStyle.Success),
    ...(next ? [button(controlId('next', session), next.label, ButtonStyle.Success)] : []),
  ];
}
