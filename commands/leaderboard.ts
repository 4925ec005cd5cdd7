import { SlashCommandBuilder } from 'discord.js';
import { contextOf } from '../src/discord/context.js';
import type { Command } from '../src/discord/contracts.js';
import { choice, described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { listStories, noSuchStory, pickByPart, suggestToPlayer } from '../src/discord/story-option.js';
import { drawDailyBoard, PERIODS } from '../src/features/daily/leaderboard.js';
import { showBoard } from '../src/features/scores/index.js';
import { drawStoryBoard } from '../src/features/scores/leaderboard.js';
import { announceName } from '../src/sessions/start.js';

export const leaderboard: Command = {
  data: described(new SlashCommandBuilder(), 'command-leaderboard')
    .setName('leaderboard')
    .addStringOption((option) => described(option, 'command-leaderboard-story').setName('story').setAutocomplete(true))
    .addStringOption((option) =>
      described(option, 'command-leaderboard-period')
        .setName('period')
        .addChoices(PERIODS.map((period) => choice(period, `board-period-${period}`))),
    ),
  example: '/leaderboard story:manor',

  async execute(interaction, bot) {
    const say = sayTo(interaction);
    const place = interaction.guildId;
    if (!place) return replyPrivately(interaction, say('board-servers-only'));
    const typed = interaction.options.getString('story');
    const period = PERIODS.find((each) => each === interaction.options.getString('period'));
    if (typed && period) return replyPrivately(interaction, say('board-period-or-story'));
    const story = typed ? pickByPart(await listStories(bot, place, say), typed) : undefined;
    if (typed && !story) return replyPrivately(interaction, noSuchStory(sayTo(interaction), typed));

    await announceName(bot, place, contextOf(interaction).member);
    await showBoard(interaction, bot, (viewer) =>
      story ? drawStoryBoard(bot, viewer, story) : drawDailyBoard(bot, viewer, period),
    );
  },

  autocomplete: suggestToPlayer,
};
