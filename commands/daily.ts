import { SlashCommandBuilder, time, TimestampStyles } from 'discord.js';
import { controlId } from '../src/discord/adventure/ids.js';
import { placeCard } from '../src/discord/adventure/show.js';
import type { Command } from '../src/discord/command.js';
import { button, buttonRows } from '../src/discord/components.js';
import { contextOf } from '../src/discord/context.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { findDaily, openDaily } from '../src/sessions/modes/daily.js';
import { DAY_MS, dayAt, dayBefore } from '../src/sessions/days.js';

export const daily: Command = {
  data: described(new SlashCommandBuilder(), 'daily-command').setName('daily'),
  example: '/daily',

  async execute(interaction, bot) {
    const today = dayAt(bot.now());
    const say = sayTo(interaction);
    const when = time(new Date(Date.parse(today) + DAY_MS), TimestampStyles.RelativeTime);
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
  },
};
