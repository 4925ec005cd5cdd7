import { SlashCommandBuilder } from 'discord.js';
import { noSuchStory } from '../src/discord/adventure/open.js';
import { pickEntry, suggestStories } from '../src/discord/adventure/picker.js';
import type { Command } from '../src/discord/command.js';
import { contextOf } from '../src/discord/context.js';
import { choice, described, sayTo } from '../src/discord/language.js';
import { turnPage } from '../src/discord/paging.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { drawDailyBoard, drawStoryBoard, PERIODS } from '../src/discord/scores/leaderboard.js';
import { drawTeamBoard } from '../src/discord/scores/teams.js';
import { listStories } from '../src/discord/stories/listing.js';
import { modeOf } from '../src/sessions/modes/index.js';
import { saveName } from '../src/storage/rankings.js';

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
    const story = typed ? pickEntry(await listStories(bot.catalog, place, say), typed) : undefined;
    if (typed && !story) return replyPrivately(interaction, noSuchStory(sayTo(interaction), typed));

    await saveName(bot.db, place, contextOf(interaction).member);
    if (story && modeOf(story).hasMembers) return reply(interaction, await drawTeamBoard(bot, place, story, say));
    const viewer = { place, userId: interaction.user.id, say };
    await reply(interaction, await (story ? drawStoryBoard(bot, viewer, story) : drawDailyBoard(bot, viewer, period)));
  },

  presses: {
    season: (interaction, [ownerId, season, ...storyId], bot) =>
      turnPage(interaction, ownerId, async () => {
        const say = sayTo(interaction);
        const place = interaction.guildId;
        const story = place && (await bot.catalog.find(place, storyId.join(':')));
        if (!story || !/^[1-9]\d{0,2}$/.test(season ?? '')) return say('unknown-button');
        return drawStoryBoard(bot, { place, userId: interaction.user.id, say }, story, Number(season));
      }),
  },

  autocomplete: suggestStories,
};
