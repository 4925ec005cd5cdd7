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
import { placeCard } from './show.js';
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
  const isPrivate = !finished.party && isOnPrivateMessage(interaction);
  const opened = await beforeReply(interaction, openSequel(bot, contextOf(interaction), finished, isPrivate), {
    isPrivate,
  });
  if (opened.is !== 'joined') return showOpened(interaction, bot, opened, finished.storyId);

  const { session } = opened;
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
