import { sayIn, type Say } from '../../locales/index.js';
import type { NotOpened, Opened, StartOptions } from '../../sessions/contracts.js';
import { modeOf } from '../../sessions/modes.js';
import { findRunning, openGame } from '../../sessions/start.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { button, buttonRows, type Answerable, type Press } from '../components.js';
import { contextOf } from '../context.js';
import type { Bot } from '../contracts.js';
import { isForcedPrivate, refuseUnseen } from '../install.js';
import { sayTo } from '../language.js';
import { beforeReply, replyPrivately } from '../respond.js';
import { drawCard } from './draw.js';
import { controlId } from './ids.js';
import { allRecorded, editLive } from './live-card.js';
import { placeCard } from './show.js';
import { isOnPrivateMessage, surfaceForNewCard, surfaceOn } from './surface.js';

/** Starts or resumes a story for whoever asked, and places its card. */
export async function openAndPlace(interaction: Answerable, bot: Bot, options: StartOptions): Promise<void> {
  const { shared } = modeOf(bot, options);
  if (shared && isForcedPrivate(interaction)) return refuseUnseen(interaction);
  const context = contextOf(interaction);
  // A defer fixes who sees the answer, so that has to be known first.
  const isPrivate =
    (!shared && wantsPrivateCards(interaction, bot)) ||
    (options.isPrivate ?? (await findRunning(bot, context, options))?.isPrivate);
  const opened = await beforeReply(interaction, openGame(bot, context, { ...options, isPrivate }), { isPrivate });
  await showOpened(interaction, bot, opened);

  const { seed } = options;
  if (opened.is !== 'resumed' || seed === undefined || seed === opened.session.seed) return;
  const say = sayTo(interaction);
  await replyPrivately(interaction, {
    content: say('open-seed-unused', { seed: literal(seed) }),
    components: buttonRows([button(controlId('restart', opened.session, seed), say('open-restart-with-seed'))]),
  });
}

/** Opens the game that follows a finished one. A new game is private if the last card was, and a running one stays as it is. */
export async function playAgain(
  interaction: Press,
  bot: Bot,
  finished: Session,
  level: number | undefined = finished.scene.level,
): Promise<Opened | void> {
  const mode = modeOf(bot, finished);
  if (mode.shared && isForcedPrivate(interaction)) return refuseUnseen(interaction);
  const context = contextOf(interaction);
  const isPrivate = (!mode.shared && wantsPrivateCards(interaction, bot)) || undefined;
  const startsPrivate = !mode.shared && isOnPrivateMessage(interaction);
  const options = { storyId: finished.storyId, mode: finished.mode, level, isPrivate, startsPrivate };
  const opening = mode.playAgain?.(bot, context, finished, options) ?? openGame(bot, context, options);
  const opened = await beforeReply(interaction, opening, { isPrivate: isPrivate ?? startsPrivate });
  await showOpened(interaction, bot, opened);
  return opened;
}

export async function showOpened(interaction: Answerable, bot: Bot, opened: Opened): Promise<void> {
  if (!('session' in opened)) return replyPrivately(interaction, explainNotOpened(opened, sayTo(interaction)));
  const { session } = opened;
  if (opened.is === 'joined') {
    await replyPrivately(interaction, sayTo(interaction)('open-joined'));
    await allRecorded(interaction);
    const surface = surfaceForNewCard(interaction, bot, false);
    if (await editLive(interaction, bot, session, (cardId) => drawCard(bot, session, surfaceOn(cardId, surface))))
      return;
  }
  const isWelcomedBack = opened.is === 'resumed' && session.turn > 0;
  const notice = isWelcomedBack ? `-# ${sayIn(session.language)('open-resumed')}` : undefined;
  await placeCard(interaction, bot, session, { notice, isResumed: opened.is !== 'started' });
}

export function explainNotOpened(refused: NotOpened, say: Say): string {
  if (refused.is === 'fault') return say('open-fault', { explanation: literal(shorten(refused.explanation, 500)) });
  return say(refused.is === 'hidden' ? 'refusal-hidden' : 'open-gone');
}

function wantsPrivateCards({ guildId }: Answerable, bot: Bot): boolean {
  return bot.servers.settingsOf(guildId ?? '').cards === 'private';
}
