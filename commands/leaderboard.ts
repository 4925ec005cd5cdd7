import { SlashCommandBuilder } from 'discord.js';
import { noSuchStory } from '../src/discord/adventure/open.js';
import { pickEntry, suggestStories } from '../src/discord/adventure/picker.js';
import type { Command } from '../src/discord/command.js';
import { contextOf } from '../src/discord/context.js';
import { sayTo } from '../src/discord/language.js';
import { turnPage } from '../src/discord/paging.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { drawDailyBoard, drawStoryBoard } from '../src/discord/scores/leaderboard.js';
import { saveName } from '../src/storage/rankings.js';

export const leaderboard: Command = {
  data: new SlashCommandBuilder()
    .setName('leaderboard')
    .setDescription("This server's best scores, for today's daily or for a story")
    .addStringOption((option) =>
      option.setName('story').setDescription("Leave it out for today's daily").setAutocomplete(true),
    ),
  example: '/leaderboard story:manor',

  async execute(interaction, bot) {
    const place = interaction.guildId;
    if (!place)
      return replyPrivately(interaction, 'Leaderboards belong to servers. Try it in one, or see your own `/profile`.');
    const typed = interaction.options.getString('story');
    const story = typed ? pickEntry(await bot.catalog.list(place), typed) : undefined;
    if (typed && !story) return replyPrivately(interaction, noSuchStory(typed));

    await saveName(bot.db, place, contextOf(interaction).member);
    const viewer = { place, userId: interaction.user.id };
    await reply(interaction, await (story ? drawStoryBoard(bot, viewer, story) : drawDailyBoard(bot, viewer)));
  },

  presses: {
    season: (interaction, [ownerId, season, ...storyId], bot) =>
      turnPage(interaction, ownerId, async () => {
        const place = interaction.guildId;
        const story = place && (await bot.catalog.find(place, storyId.join(':')));
        if (!story || !/^[1-9]\d{0,2}$/.test(season ?? '')) return sayTo(interaction)('unknown-button');
        return drawStoryBoard(bot, { place, userId: interaction.user.id }, story, Number(season));
      }),
  },

  autocomplete: suggestStories,
};
