import { time, TimestampStyles } from 'discord.js';
import { controlId } from '../../discord/card/ids.js';
import { placeCard } from '../../discord/card/show.js';
import { button, buttonRows, type Answerable } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { replyPrivately } from '../../discord/respond.js';
import { addDays, startOf, todayIn, zoneOf } from '../calendar/index.js';
import { findDaily, openDaily } from './mode.js';

/** The whole custom id of a button that does what `/daily` does, for whoever presses it and on any day. */
export const PLAY_DAILY = 'play-daily';

export async function playDaily(interaction: Answerable, bot: Bot): Promise<void> {
  const context = contextOf(interaction);
  const today = todayIn(bot, context.place);
  const say = sayTo(interaction);
  const when = time(new Date(startOf(addDays(today, 1), zoneOf(bot, context.place))), TimestampStyles.RelativeTime);
  const game = await openDaily(bot, context, today);
  if (game === 'spent') return replyPrivately(interaction, say('daily-spent', { when }));
  if (game === 'hidden') await replyPrivately(interaction, say('hidden-daily'));
  else {
    await placeCard(interaction, bot, game, {
      notice: `-# ${say(game.scene.ending ? 'daily-finished' : 'daily-begun', { when })}`,
    });
  }

  const yesterday = await findDaily(bot, interaction.user.id, addDays(today, -1));
  if (!yesterday || yesterday === 'spent' || yesterday.scene.ending) return;
  await replyPrivately(interaction, {
    content: say('daily-unfinished'),
    components: buttonRows([button(controlId('page', yesterday, 0), say('daily-resume'))]),
  });
}
