import { SlashCommandBuilder, time, TimestampStyles } from 'discord.js';
import { controlId } from '../src/discord/adventure/ids.js';
import { placeCard } from '../src/discord/adventure/show.js';
import type { Command } from '../src/discord/command.js';
import { button, buttonRows } from '../src/discord/components.js';
import { contextOf } from '../src/discord/context.js';
import { replyPrivately } from '../src/discord/respond.js';
import { findDaily, openDaily } from '../src/sessions/modes/daily.js';
import { DAY_MS, dayAt, dayBefore } from '../src/sessions/days.js';

export const daily: Command = {
  data: new SlashCommandBuilder()
    .setName('daily')
    .setDescription("Play today's Manor: the same house for everyone, one attempt"),
  example: '/daily',

  async execute(interaction, bot) {
    const today = dayAt(bot.now());
    const next = `The next house opens ${time(new Date(Date.parse(today) + DAY_MS), TimestampStyles.RelativeTime)}.`;
    const game = await openDaily(bot, contextOf(interaction));
    if (game === 'spent') return replyPrivately(interaction, `You have had today's attempt. ${next}`);
    await placeCard(interaction, bot, game, {
      notice: `-# ${game.scene.ending ? "That was today's attempt." : 'One attempt, and no restarts.'} ${next}`,
    });

    const yesterday = await findDaily(bot, interaction.user.id, dayBefore(today));
    if (!yesterday || yesterday === 'spent' || yesterday.scene.ending) return;
    await replyPrivately(interaction, {
      content: "Yesterday's game is unfinished. It still counts for yesterday, and for your streak.",
      components: buttonRows([button(controlId('page', yesterday, 0), "Resume yesterday's")]),
    });
  },
};
