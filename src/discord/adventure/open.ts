import { modeOf } from '../../sessions/modes/index.js';
import type { Wishes } from '../../sessions/new-session.js';
import { findRunning, openGame, openSequel, type Opened } from '../../sessions/start.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Bot, Press } from '../command.js';
import { button, buttonRows } from '../components.js';
import { contextOf } from '../context.js';
import { beforeReply, replyPrivately } from '../respond.js';
import { drawCard } from './card.js';
import { controlId } from './ids.js';
import { allRecorded, editLive } from './live-card.js';
import { placeCard, redrawCard } from './show.js';
import { isOnPrivateMessage, surfaceForNewCard } from './surface.js';

/** Starts or resumes a story for whoever asked, and places its card. */
export async function openAndPlace(interaction: Answerable, bot: Bot, wishes: Wishes): Promise<void> {
  const context = contextOf(interaction);
  // A defer fixes who sees the answer, so that has to be known first.
  const isPrivate = wishes.isPrivate ?? (await findRunning(bot, context, wishes))?.isPrivate;
  const opened = await beforeReply(interaction, openGame(bot, context, { ...wishes, isPrivate }), { isPrivate });
  await showOpened(interaction, bot, opened, wishes.storyId);

  const { seed } = wishes;
  if (opened.is !== 'resumed' || seed === undefined || seed === opened.session.seed) return;
  await replyPrivately(interaction, {
    content: `You already had this story running, so seed **${literal(seed)}** was not used.`,
    components: buttonRows([button(controlId('restart', opened.session, seed), 'Restart with that seed')]),
  });
}

export async function playAgain(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  // A level belongs to the mode that it was played in.
  await openAfter(interaction, bot, finished, modeOf(finished).sequel ? undefined : finished.scene.level);
}

export async function playNext(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  const { next } = finished.scene;
  if (!next) return redrawCard(interaction, bot, finished);
  const opened = await openAfter(interaction, bot, finished, next.level);
  if (opened.is !== 'resumed' || opened.session.scene.level === next.level) return;
  const note = `You already had this story running. Finish that game, then press **${literal(next.label)}** again.`;
  await replyPrivately(interaction, note);
}

async function openAfter(interaction: Press, bot: Bot, finished: Session, level?: number): Promise<Opened> {
  const isPrivate = !finished.party && isOnPrivateMessage(interaction);
  const opening = openSequel(bot, contextOf(interaction), finished, { isPrivate, level });
  const opened = await beforeReply(interaction, opening, { isPrivate });
  if (opened.is === 'joined') await showJoined(interaction, bot, opened.session);
  else await showOpened(interaction, bot, opened, finished.storyId);
  return opened;
}

async function showJoined(interaction: Press, bot: Bot, session: Session): Promise<void> {
  await replyPrivately(interaction, 'This party is already playing again, and you are in: see its new card.');
  await allRecorded(interaction);
  const draw = (): ReturnType<typeof drawCard> => drawCard(session, surfaceForNewCard(interaction, bot, false));
  if (!(await editLive(interaction, bot, session, draw)))
    await placeCard(interaction, bot, session, { isResumed: true });
}

export function noSuchStory(storyId: string, listedBy = '/adventure'): string {
  return `There is no story called **${literal(shorten(storyId, 60))}** here. Type \`${listedBy}\` to see them all.`;
}

function showOpened(interaction: Answerable, bot: Bot, opened: Opened, storyId: string): Promise<void> {
  if (opened.is === 'unknown-story') return replyPrivately(interaction, noSuchStory(storyId));
  if (opened.is === 'fault') {
    return replyPrivately(interaction, `That story could not start. ${literal(shorten(opened.explanation, 500))}`);
  }
  const isResumed = opened.is !== 'started';
  const notice = isResumed && opened.session.turn > 0 ? '-# Picking up where you left off.' : undefined;
  return placeCard(interaction, bot, opened.session, { notice, isResumed });
}
