import { describeAnswer, readAnswer } from '../../adventure/answer.js';
import { isParty, submit } from '../../sessions/party.js';
import { undo } from '../../sessions/play.js';
import { restartGame } from '../../sessions/start.js';
import { findSession, type Session } from '../../storage/sessions.js';
import type { Bot, Press, PressHandler } from '../command.js';
import { button, buttonRows, label, selected, textField, typedIn } from '../components.js';
import { beforeUpdate, replyPrivately, showModal, type Content } from '../respond.js';
import { controlId, openId, readOpenId, type CardRoute, type GameRoute, type PartyRoute } from './ids.js';
import { inOrder } from './in-order.js';
import { showMap } from './map.js';
import { openAndPlace } from './open.js';
import { admit, PARTY_HANDLERS } from './party-presses.js';
import { share } from './share.js';
import { askToRestart, placeCard, redrawCard, showTurn } from './show.js';
import { displayName, isOnPrivateMessage } from './surface.js';

/** Runs only for the session's own players, on a card that shows the current turn. */
type CardHandler = (interaction: Press, bot: Bot, session: Session, arg: string) => Promise<void>;

const ANSWER_FIELD = 'answer';

const CARD_HANDLERS: Record<GameRoute, CardHandler> = {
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
    session.scene.ending || session.mode === 'daily'
      ? redrawCard(interaction, bot, session)
      : showTurn(interaction, bot, restartGame(bot, session, seed || undefined)),
  again: (interaction, bot, { storyId, mode }) =>
    openAndPlace(interaction, bot, {
      storyId,
      isParty: mode === 'party',
      isPrivate: (mode !== 'party' && isOnPrivateMessage(interaction)) || undefined,
    }),
  share,
};

// These change nothing, and a modal could not follow the defer that waiting may need.
const UNORDERED: CardRoute[] = ['ask', 'map', 'again'];
// These do not depend on the scene, so they are good on any turn of a running game.
const TIMELESS: CardRoute[] = ['restart', 'join', 'leave', 'takeover'];

export const adventurePresses: Record<string, PressHandler> = {
  ...Object.fromEntries(
    Object.keys({ ...CARD_HANDLERS, ...PARTY_HANDLERS }).map((route) => [route, onCard(route as CardRoute)]),
  ),
  open(interaction, args, bot) {
    const request = readOpenId(args);
    return openAndPlace(interaction, bot, { ...request, storyId: selected(interaction) ?? request.storyId });
  },
};

function onCard(route: CardRoute): PressHandler {
  return async (interaction, args, bot) => {
    const [sessionId = ''] = args;
    const session = await findSession(bot.db, sessionId);
    if (!session?.party || UNORDERED.includes(route)) return press(interaction, bot, session, route, args);
    await inOrder(sessionId, async (earlier) => {
      await beforeUpdate(interaction, earlier);
      await press(interaction, bot, await findSession(bot.db, sessionId), route, args);
    });
  };
}

async function press(
  interaction: Press,
  bot: Bot,
  session: Session | undefined,
  route: CardRoute,
  [, turn, ...rest]: string[],
): Promise<void> {
  if (!session) return replyPrivately(interaction, 'That game is no longer saved. Type `/adventure` to start one.');
  const refusal = isParty(session)
    ? await admit(bot, session, interaction.user.id, route)
    : refuseOthers(interaction, session);
  if (refusal) return replyPrivately(interaction, refusal);
  if (session.isPrivate && !isOnPrivateMessage(interaction)) return placeCard(interaction, bot, session);

  const isTimely = TIMELESS.includes(route) ? !session.scene.ending : turn === String(session.turn);
  const arg = rest.join(':');
  if (isTimely && route in CARD_HANDLERS) return CARD_HANDLERS[route as GameRoute](interaction, bot, session, arg);
  if (isTimely && isParty(session)) return PARTY_HANDLERS[route as PartyRoute](interaction, bot, session, arg);
  await redrawCard(interaction, bot, session);
}

function refuseOthers({ user }: Press, { ownerId, storyId, title }: Session): Content | undefined {
  if (ownerId === user.id) return undefined;
  return {
    content: `This game is <@${ownerId}>'s. Start your own with \`/adventure\`, or right here:`,
    components: buttonRows([button(openId({ storyId }), label(`Play ${title}`, 38))]),
  };
}

function makeMove(interaction: Press, bot: Bot, session: Session, index: string): Promise<void> {
  const move = /^\d+$/.test(index) ? session.scene.moves[Number(index)] : undefined;
  if (!move || move.disabled) return redrawCard(interaction, bot, session);
  return showTurn(interaction, bot, submit(bot, session, interaction.user.id, { kind: 'move', id: move.id }));
}

function askInModal(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { question } = session.scene;
  if (!question) return redrawCard(interaction, bot, session);
  return showModal(interaction, {
    custom_id: controlId('answer', session),
    title: label(session.title, 45),
    // No max_length: Discord would count an emoji as several characters, and cut it in the middle.
    components: [textField(ANSWER_FIELD, question.prompt, describeAnswer(question))],
  });
}

function answer(interaction: Press, bot: Bot, session: Session, typed: string): Promise<void> {
  const { question } = session.scene;
  if (!question) return redrawCard(interaction, bot, session);
  const reading = readAnswer(question, typed);
  // A party's card is everyone's, and one member's slip is not.
  if (!reading.ok && session.party) return replyPrivately(interaction, reading.explanation);
  if (!reading.ok) return redrawCard(interaction, bot, session, { notice: `⚠️ ${reading.explanation}` });
  return showTurn(interaction, bot, submit(bot, session, interaction.user.id, reading.input));
}
