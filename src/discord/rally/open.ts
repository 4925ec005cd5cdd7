import { RALLY_ID } from '../../games/rally/kind.js';
import { NOBODY, RALLY } from '../../sessions/modes/rally.js';
import { openGame, type Opened } from '../../sessions/start.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { showOpened } from '../adventure/open.js';
import type { Answerable, Bot, PressHandler } from '../command.js';
import { contextOf } from '../context.js';
import { isForcedPrivate, refuseUnseen } from '../install.js';
import { sayTo } from '../language.js';
import { beforeReply, replyPrivately } from '../respond.js';

/** The custom id of a button that does what `/rally` does. */
export const OPEN_RALLY = 'rally';

export const rallyPresses: Record<string, PressHandler> = {
  [OPEN_RALLY]: (interaction, _, bot) => openRally(interaction, bot),

  async 'rally-again'(interaction, [sessionId = ''], bot) {
    const say = sayTo(interaction);
    const finished = await beforeReply(interaction, findSession(bot.db, sessionId));
    if (finished?.place !== interaction.guildId) return replyPrivately(interaction, say('card-gone'));
    if (isForcedPrivate(interaction)) return refuseUnseen(interaction);
    const opened = await open(interaction, bot, rulesOf(finished));
    // Several people press it at once, and one card serves them all.
    if (opened.is === 'resumed') return replyPrivately(interaction, say('rally-running'));
    await showOpened(interaction, bot, opened);
  },
};

/** Starts the channel's rally, or brings its card down. `rules` are from `seedFor`. */
export async function openRally(interaction: Answerable, bot: Bot, rules?: string): Promise<void> {
  const say = sayTo(interaction);
  if (!interaction.guildId) return replyPrivately(interaction, say('rally-servers-only'));
  if (isForcedPrivate(interaction)) return refuseUnseen(interaction);
  const opened = await open(interaction, bot, rules);
  await showOpened(interaction, bot, opened);
  if (opened.is === 'resumed' && rules !== undefined && rules !== rulesOf(opened.session))
    await replyPrivately(interaction, say('rally-rules-unused'));
}

function open(interaction: Answerable, bot: Bot, seed: string | undefined): Promise<Opened> {
  const wishes = { storyId: RALLY_ID, mode: RALLY, occasion: interaction.channelId ?? '', seed };
  return beforeReply(interaction, openGame(bot, { ...contextOf(interaction), member: NOBODY }, wishes));
}

function rulesOf({ seed, seedChosen }: Session): string | undefined {
  return seedChosen ? seed : undefined;
}
