import { openGame } from '../../sessions/start.js';
import { findRunning, type Slot } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Bot } from '../command.js';
import { button, buttonRows } from '../components.js';
import { beforeReply, replyPrivately } from '../respond.js';
import { controlId, type OpenRequest } from './ids.js';
import { placeCard } from './show.js';
import { displayName, placeOf } from './surface.js';

/** Starts or resumes a story for whoever asked, and places its card. */
export async function openAndPlace(interaction: Answerable, bot: Bot, request: OpenRequest): Promise<void> {
  const { storyId, seed } = request;
  const slot: Slot = {
    ownerId: interaction.user.id,
    place: placeOf(interaction),
    storyId,
    mode: request.isParty ? 'party' : 'solo',
  };
  // A defer fixes who sees the answer, so that has to be known first.
  const isPrivate = request.isPrivate ?? (await findRunning(bot.db, slot))?.isPrivate;
  const opened = await beforeReply(
    interaction,
    openGame(bot, slot, { seed, isPrivate, name: displayName(interaction) }),
    { isPrivate },
  );

  if (opened.kind === 'unknown-story') return replyPrivately(interaction, noSuchStory(storyId));
  if (opened.kind === 'fault') {
    return replyPrivately(interaction, `That story could not start. ${literal(shorten(opened.explanation, 500))}`);
  }

  const { session } = opened;
  const isWellAlong = opened.kind === 'resumed' && session.turn > 0;
  await placeCard(interaction, bot, session, isWellAlong ? '-# Picking up where you left off.' : undefined);
  if (seed === undefined || seed === session.seed) return;
  await replyPrivately(interaction, {
    content: `You already had this story running, so seed **${literal(seed)}** was not used.`,
    components: buttonRows([button(controlId('restart', session, seed), 'Restart with that seed')]),
  });
}

export function noSuchStory(storyId: string, listedBy = '/adventure'): string {
  return `There is no story called **${literal(shorten(storyId, 60))}** here. Type \`${listedBy}\` to see them all.`;
}
