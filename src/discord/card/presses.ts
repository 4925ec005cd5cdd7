import { describeAnswer } from '../../engine/typing/answer.js';
import { sayIn } from '../../locales/index.js';
import { act } from '../../sessions/act.js';
import { modeOf, titleOf } from '../../sessions/modes.js';
import type { Session } from '../../storage/sessions.js';
import { label, selected, textField, typedIn, type Press } from '../components.js';
import { contextOf, displayName } from '../context.js';
import type { Bot, PressHandler, Route } from '../contracts.js';
import { sayTo } from '../language.js';
import { beforeUpdate, showModal } from '../respond.js';
import { deliver } from './deliver.js';
import { controlId, MEANT_ROUTE, readControlId } from './ids.js';
import { afterCard } from './live-card.js';
import { findPageAsked } from './more.js';
import { playAgain } from './open.js';
import { showCard } from './show.js';
import { isOnPrivateMessage } from './surface.js';

interface PressOptions {
  /** The action's argument. By default it is the chosen option, or the rest of the custom id. */
  arg?: (interaction: Press) => string;
  /** For an action that only needs checking: what to do once it is allowed. */
  ifAllowed?: (interaction: Press, bot: Bot, session: Session, arg: string) => Promise<unknown>;
}

const ANSWER_FIELD = 'answer';

/** The buttons that a card can have in any mode. */
export const CARD_ROUTES: Record<string, Route> = {
  move: onCard('move'),
  menu: onCard('move'),
  [MEANT_ROUTE]: onCard('move'),
  type: onCard('ask', { ifAllowed: askWhatToDo }),
  typed: playTyped,
  ask: onCard('ask', { ifAllowed: askInModal }),
  answer: onCard('answer', { arg: (interaction) => typedIn(interaction, ANSWER_FIELD) }),
  myname: onCard('answer', { arg: displayName }),
  undo: onCard('undo'),
  restart: onCard('restart', { ifAllowed: askToRestart }),
  keep: onCard('keep'),
  discard: onCard('discard'),
  page: onCard('look', { ifAllowed: turnPage }),
  again: onCard('look', { ifAllowed: (interaction, bot, session) => playAgain(interaction, bot, session) }),
};

/** The handler of a button with a `controlId`, which asks `act` for that action and delivers the result. */
export function onCard(action: string, options: PressOptions = {}): PressHandler {
  return async (interaction, _, bot) => {
    const { sessionId, turn, arg } = readControlId(interaction.customId);
    const request = {
      sessionId,
      turn,
      action,
      arg: options.arg?.(interaction) ?? selected(interaction) ?? arg,
      isPrivate: isOnPrivateMessage(interaction),
      ...contextOf(interaction),
    };
    const acting = act(bot, request);
    // A check is quick, and a modal or a new message could not follow this defer.
    const result = await (options.ifAllowed ? acting : beforeUpdate(interaction, acting));
    if (result.is === 'allowed' && options.ifAllowed) {
      await options.ifAllowed(interaction, bot, result.session, arg);
      return;
    }
    await Promise.all([
      deliver(interaction, bot, result),
      ...bot.features.flatMap((each) =>
        each.afterPress ? afterCard(bot, each.afterPress(interaction, bot, request, result)) : [],
      ),
    ]);
  };
}

async function playTyped(interaction: Press, args: string[], bot: Bot): Promise<void> {
  const text = typedIn(interaction, ANSWER_FIELD);
  const rows = interaction.message.components.map((row) => row.toJSON());
  const page = await findPageAsked(bot, readControlId(interaction.customId).sessionId, text, rows);
  const handle =
    page === undefined
      ? onCard('reply', { arg: () => text })
      : onCard('look', { ifAllowed: (press, _, session) => showCard(press, bot, session, { page }) });
  await handle(interaction, args, bot);
}

function askInModal(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { question } = session.scene;
  if (!question) return showCard(interaction, bot, session);
  return showModal(interaction, {
    custom_id: controlId('answer', session),
    title: label(titleOf(bot, session), 45),
    // No max_length: Discord would count an emoji as several characters, and cut it in the middle.
    components: [textField(ANSWER_FIELD, question.prompt, describeAnswer(question, sayTo(interaction)))],
  });
}

function askWhatToDo(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const say = sayTo(interaction);
  const { question } = session.scene;
  const field =
    question?.kind === 'command'
      ? textField(ANSWER_FIELD, question.prompt, describeAnswer(question, say))
      : textField(ANSWER_FIELD, say('typing-prompt'), say('typing-examples'));
  return showModal(interaction, {
    custom_id: controlId('typed', session),
    title: label(session.scene.heading ?? titleOf(bot, session), 45),
    components: [field],
  });
}

function askToRestart(interaction: Press, bot: Bot, session: Session, restartSeed: string): Promise<void> {
  const notice = modeOf(bot, session).shared && sayIn(session.language)('party-host-decides');
  return showCard(interaction, bot, session, { restartSeed, notice });
}

function turnPage(interaction: Press, bot: Bot, session: Session, page: string): Promise<void> {
  return showCard(interaction, bot, session, { page: /^\d+$/.test(page) ? Number(page) : 0 });
}
