import { describeAnswer } from '../../engine/typing/answer.js';
import { sayIn } from '../../locales/index.js';
import { act } from '../../sessions/act.js';
import { modeOf, MODES, titleOf, wordedFor } from '../../sessions/modes/index.js';
import { withoutSpoilers } from '../../sessions/spoilers.js';
import { findCard } from '../../storage/cards.js';
import type { Session } from '../../storage/sessions.js';
import type { Bot, Press, PressHandler } from '../command.js';
import { label, selected, textField, typedIn } from '../components.js';
import { contextOf, displayName } from '../context.js';
import { sayTo } from '../language.js';
import { beforeUpdate, replyPrivately, showModal } from '../respond.js';
import { postChallenge, reportAttempt } from '../challenge/presses.js';
import { deliver, type Outlet } from './deliver.js';
import { controlId, readControlId, readOpenId } from './ids.js';
import { afterCard } from './live-card.js';
import { showMap } from './map.js';
import { openAndPlace, playAgain, playNext } from './open.js';
import { share } from './share.js';
import { askToRestart, placeCard, redrawCard } from './show.js';
import { isOnPrivateMessage } from './surface.js';

interface Route {
  action: string;
  /** By default, the chosen option or the rest of the id. */
  arg?(interaction: Press): string;
  /** What to show once a look is allowed. */
  show?: (interaction: Press, bot: Bot, session: Session, arg: string) => Promise<void>;
}

const ANSWER_FIELD = 'answer';

const ROUTES: Record<string, Route> = {
  move: { action: 'move' },
  menu: { action: 'move' },
  ask: { action: 'ask', show: askInModal },
  answer: { action: 'answer', arg: (interaction) => typedIn(interaction, ANSWER_FIELD) },
  myname: { action: 'answer', arg: displayName },
  undo: { action: 'undo' },
  restart: { action: 'restart', show: askToRestart },
  keep: { action: 'keep' },
  discard: { action: 'discard' },
  page: { action: 'look', show: turnPage },
  map: { action: 'look', show: openMap },
  again: { action: 'look', show: playAgain },
  next: { action: 'look', show: playNext },
  challenge: { action: 'look', show: postChallenge },
  share: { action: 'look', show: share },
  // A mode's own actions are routes under their own names.
  ...Object.fromEntries(
    Object.values(MODES).flatMap(({ actions = {} }) => Object.keys(actions).map((action) => [action, { action }])),
  ),
};

export const adventurePresses: Record<string, PressHandler> = {
  ...Object.fromEntries(
    Object.entries(ROUTES).map(([name, route]): [string, PressHandler] => [
      name,
      (interaction, _, bot) => press(interaction, bot, route),
    ]),
  ),
  open(interaction, args, bot) {
    const wishes = readOpenId(args);
    return openAndPlace(interaction, bot, { ...wishes, storyId: selected(interaction) ?? wishes.storyId });
  },
};

async function press(interaction: Press, bot: Bot, route: Route): Promise<void> {
  const { sessionId, turn, arg } = readControlId(interaction.customId);
  const acting = act(bot, {
    sessionId,
    turn,
    action: route.action,
    arg: route.arg?.(interaction) ?? selected(interaction) ?? arg,
    isPrivate: isOnPrivateMessage(interaction),
    ...contextOf(interaction),
  });
  // A look is quick, and its modal or new message could not follow this defer.
  const result = await (route.show ? acting : beforeUpdate(interaction, acting));
  if (result.is === 'allowed' && route.show) return route.show(interaction, bot, result.session, arg);
  await Promise.all([
    deliver(bot, result, outletFor(interaction, bot), sayTo(interaction)),
    result.is === 'moved' && afterCard(bot, reportAttempt(interaction, bot, result.session)),
  ]);
}

function outletFor(interaction: Press, bot: Bot): Outlet {
  const whisper: Outlet['whisper'] = (note) => replyPrivately(interaction, note);
  // A public game is shown to everyone, even if the press was on a private note.
  const redraw: Outlet['redraw'] = (session, notice) =>
    isOnPrivateMessage(interaction) && !session.isPrivate
      ? placeCard(interaction, bot, session, { notice, isResumed: true })
      : redrawCard(interaction, bot, session, { notice });
  return {
    whisper,
    tell: (_, note) => whisper(note),
    // A party's card is everyone's, and one member's slip is not.
    correct: (session, explanation) => (session.party ? whisper(explanation) : redraw(session, `⚠️ ${explanation}`)),
    redraw,
    advance: redraw,
    catchUp: (session) => catchUp(interaction, bot, session),
    goPrivate: (session) =>
      placeCard(interaction, bot, session, { notice: `-# ${sayIn(session.language)('card-gone-private')}` }),
  };
}

async function catchUp(interaction: Press, bot: Bot, session: Session): Promise<void> {
  if (session.party || modeOf(session).isOpen) {
    // The card is redrawn in case an edit was lost, unless the game has a newer one.
    // A crash can leave a card unrecorded.
    if ((await findCard(bot.db, interaction.message.id))?.role !== 'retired')
      await redrawCard(interaction, bot, session);
    return replyPrivately(interaction, sayTo(interaction)(wordedFor(session, 'party-moved-on')));
  }
  await redrawCard(interaction, bot, session, { notice: `-# ${sayIn(session.language)('card-not-counted')}` });
}

function askInModal(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { question } = session.scene;
  if (!question) return redrawCard(interaction, bot, session);
  return showModal(interaction, {
    custom_id: controlId('answer', session),
    title: label(titleOf(session), 45),
    // No max_length: Discord would count an emoji as several characters, and cut it in the middle.
    components: [textField(ANSWER_FIELD, question.prompt, describeAnswer(question, sayTo(interaction)))],
  });
}

function turnPage(interaction: Press, bot: Bot, session: Session, page: string): Promise<void> {
  return redrawCard(interaction, bot, session, { page: /^\d+$/.test(page) ? Number(page) : 0 });
}

async function openMap(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { chart } = await withoutSpoilers(bot, session);
  return chart ? showMap(interaction, bot, chart) : redrawCard(interaction, bot, session);
}
