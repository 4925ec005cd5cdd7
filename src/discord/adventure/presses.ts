import { describeAnswer, readAnswer } from '../../adventure/answer.js';
import { play, undo, type Turn } from '../../sessions/play.js';
import { restartGame } from '../../sessions/start.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Bot, Press, PressHandler } from '../command.js';
import { button, buttonRows, label, textField, typedIn } from '../components.js';
import { beforeUpdate, replyPrivately, showModal } from '../respond.js';
import { cardId, openId, readOpenId, type CardRoute } from './ids.js';
import { showMap } from './map.js';
import { openAndPlace } from './open.js';
import { askToRestart, placeCard, redrawCard } from './show.js';
import { displayName, isOnPrivateMessage } from './surface.js';

/** Runs only for the session's owner, on a card that shows the current turn. */
type CardHandler = (interaction: Press, bot: Bot, session: Session, arg: string) => Promise<void>;

const ANSWER_FIELD = 'answer';

const CARD_HANDLERS: Record<CardRoute, CardHandler> = {
  move: makeMove,
  menu: (interaction, bot, session) => makeMove(interaction, bot, session, selected(interaction) ?? ''),
  ask: askInModal,
  answer: (interaction, bot, session) => answer(interaction, bot, session, typedIn(interaction, ANSWER_FIELD)),
  myname: (interaction, bot, session) => answer(interaction, bot, session, displayName(interaction)),
  page: (interaction, bot, session, page) =>
    redrawCard(interaction, bot, session, { page: /^\d+$/.test(page) ? Number(page) : 0 }),
  map: (interaction, bot, session) =>
    session.scene.chart ? showMap(interaction, bot, session.scene.chart) : redrawCard(interaction, bot, session),
  undo: (interaction, bot, session) => showTurn(interaction, bot, undo(bot, session)),
  restart: askToRestart,
  discard: (interaction, bot, session, seed) =>
    session.scene.ending
      ? redrawCard(interaction, bot, session)
      : showTurn(interaction, bot, restartGame(bot, session, seed || undefined)),
  again: (interaction, bot, { storyId }) =>
    openAndPlace(interaction, bot, { storyId, isPrivate: isOnPrivateMessage(interaction) || undefined }),
};

export const adventurePresses: Record<string, PressHandler> = {
  ...Object.fromEntries(Object.entries(CARD_HANDLERS).map(([route, handler]) => [route, onCard(route, handler)])),
  open(interaction, args, bot) {
    const request = readOpenId(args);
    return openAndPlace(interaction, bot, { ...request, storyId: selected(interaction) ?? request.storyId });
  },
};

export function explainFault(explanation: string): string {
  return `${literal(shorten(explanation, 300))} Your game is safe: try again, pick another move, Undo or Restart.`;
}

function onCard(route: string, handler: CardHandler): PressHandler {
  return async (interaction, [sessionId = '', turn, ...rest], bot) => {
    const session = await findSession(bot.db, sessionId);
    if (!session) return replyPrivately(interaction, 'That game is no longer saved. Type `/adventure` to start one.');
    if (session.ownerId !== interaction.user.id) {
      return replyPrivately(interaction, {
        content: `This game is <@${session.ownerId}>'s. Start your own with \`/adventure\`, or right here:`,
        components: buttonRows([button(openId({ storyId: session.storyId }), label(`Play ${session.title}`, 38))]),
      });
    }
    if (session.isPrivate && !isOnPrivateMessage(interaction)) return placeCard(interaction, bot, session);
    // Restart only asks a question, and may carry a seed, so it is good on any turn of a running game.
    const isTimely = route === 'restart' ? !session.scene.ending : turn === String(session.turn);
    if (!isTimely) return redrawCard(interaction, bot, session);
    await handler(interaction, bot, session, rest.join(':'));
  };
}

function makeMove(interaction: Press, bot: Bot, session: Session, index: string): Promise<void> {
  const move = /^\d+$/.test(index) ? session.scene.moves[Number(index)] : undefined;
  if (!move || move.disabled) return redrawCard(interaction, bot, session);
  return showTurn(interaction, bot, play(bot, session, { kind: 'move', id: move.id }));
}

function askInModal(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { question } = session.scene;
  if (!question) return redrawCard(interaction, bot, session);
  return showModal(interaction, {
    custom_id: cardId('answer', session),
    title: label(session.title, 45),
    // No max_length: Discord would count an emoji as several characters, and cut it in the middle.
    components: [textField(ANSWER_FIELD, question.prompt, describeAnswer(question))],
  });
}

function answer(interaction: Press, bot: Bot, session: Session, typed: string): Promise<void> {
  const { question } = session.scene;
  if (!question) return redrawCard(interaction, bot, session);
  const reading = readAnswer(question, typed);
  if (!reading.ok) return redrawCard(interaction, bot, session, { notice: `⚠️ ${reading.explanation}` });
  return showTurn(interaction, bot, play(bot, session, reading.input));
}

async function showTurn(interaction: Press, bot: Bot, playing: Promise<Turn>): Promise<void> {
  const turn = await beforeUpdate(interaction, playing);
  if (turn.kind === 'fault') await replyPrivately(interaction, explainFault(turn.explanation));
  else await redrawCard(interaction, bot, turn.session);
}

function selected(interaction: Press): string | undefined {
  return interaction.isStringSelectMenu() ? interaction.values[0] : undefined;
}
