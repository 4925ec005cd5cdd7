import { time, TimestampStyles } from 'discord.js';
import { dayAt, dayBefore, nextMidnight } from '../../sessions/days.js';
import { findDaily, openDaily } from '../../sessions/modes/daily.js';
import { controlId } from '../adventure/ids.js';
import { placeCard } from '../adventure/show.js';
import type { Answerable, Bot } from '../command.js';
import { button, buttonRows } from '../components.js';
import { contextOf } from '../context.js';
import { sayTo } from '../language.js';
import { replyPrivately } from '../respond.js';

/** The whole custom id of a button that does what `/daily` does, for whoever presses it and on any day. */
export const PLAY_DAILY = 'play-daily';

export async function playDaily(interaction: Answerable, bot: Bot): Promise<void> {
  const today = dayAt(bot.now());
  const say = sayTo(interaction);
  const when = time(nextMidnight(bot.now()), TimestampStyles.RelativeTime);
  const game = await openDaily(bot, contextOf(interaction));
  if (game === 'spent') return replyPrivately(interaction, say('daily-spent', { when }));
  if (game === 'hidden') await replyPrivately(interaction, say('hidden-daily'));
  else {
    await placeCard(interaction, bot, game, {
      notice: `-# ${say(game.scene.ending ? 'daily-finished' : 'daily-begun', { when })}`,
    });
  }

  const yesterday = await findDaily(bot, interaction.user.id, dayBefore(today));
  if (!yesterday || yesterday === 'spent' || yesterday.scene.ending) return;
  await replyPrivately(interaction, {
    content: say('daily-unfinished'),
    components: buttonRows([button(controlId('page', yesterday, 0), say('daily-resume'))]),
  });
}
