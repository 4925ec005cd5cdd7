import { showOpened } from '../../discord/card/open.js';
import type { Answerable, Press } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { isForcedPrivate, refuseUnseen } from '../../discord/install.js';
import { sayTo } from '../../discord/language.js';
import { beforeReply, replyPrivately } from '../../discord/respond.js';
import { RALLY_ID } from '../../games/rally/kind.js';
import type { Opened } from '../../sessions/contracts.js';
import { openGame } from '../../sessions/start.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { drawRally } from './card.js';
import { NOBODY, RALLY, rallyMode } from './mode.js';
import { claimPlainCall } from './plain.js';
import { withdrawCalls } from './queries.js';
import { rallySetting } from './setting.js';

export const rally: Feature = {
  modes: { [RALLY]: rallyMode },
  routes: { rally: (interaction, _, bot) => openRally(interaction, bot), 'rally-again': playAgain },
  async editCard(card, bot) {
    if (card.session.mode === RALLY) card.instead = await drawRally(card, bot);
  },
  claimMessage: claimPlainCall,
  setting: rallySetting,
  onBar: ({ db }, place, userId) => withdrawCalls(db, place, userId),
  offer: {
    company: 'together',
    blurb: 'ways-rally',
    start: {
      command: 'rally',
      route: 'rally',
      label: 'ways-rally-button',
      storyId: RALLY_ID,
      howToRank: 'board-enter-rally',
    },
  },
  privacy: { tables: { rally_callers: 'rallies' } },
};

async function playAgain(interaction: Press, [sessionId = '']: string[], bot: Bot): Promise<void> {
  const say = sayTo(interaction);
  const finished = await beforeReply(interaction, findSession(bot.db, sessionId));
  if (finished?.place !== interaction.guildId) return replyPrivately(interaction, say('card-gone'));
  if (isForcedPrivate(interaction)) return refuseUnseen(interaction);
  const opened = await open(interaction, bot, rulesOf(finished));
  // Several people press it at once, and one card serves them all.
  if (opened.is === 'resumed') return replyPrivately(interaction, say('rally-running'));
  await showOpened(interaction, bot, opened);
}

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
  const options = { storyId: RALLY_ID, mode: RALLY, occasion: interaction.channelId ?? '', seed };
  return beforeReply(interaction, openGame(bot, { ...contextOf(interaction), member: NOBODY }, options));
}

function rulesOf({ seed, seedChosen }: Session): string | undefined {
  return seedChosen ? seed : undefined;
}
