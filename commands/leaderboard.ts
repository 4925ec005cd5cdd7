import { SlashCommandBuilder } from 'discord.js';
import { noSuchStory } from '../src/discord/adventure/open.js';
import { pickEntry, suggestStories } from '../src/discord/adventure/picker.js';
import type { Command } from '../src/discord/command.js';
import { contextOf } from '../src/discord/context.js';
import { reply, replyPrivately } from '../src/discord/respond.js';
import { drawLeaderboard, TOP } from '../src/discord/scores/leaderboard.js';
import { dailyBoard, dayAt } from '../src/sessions/days.js';
import { readStandings, saveName } from '../src/storage/rankings.js';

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
    const day = dayAt(bot.now());
    const standings = await readStandings(
      bot.db,
      { place, board: story?.id ?? dailyBoard(day) },
      interaction.user.id,
      TOP,
    );
    const howToEnter = story
      ? 'Finish it here alone, with no seed and no Undo, to be ranked.'
      : 'Play `/daily` here to be ranked.';
    await reply(interaction, drawLeaderboard(story?.title ?? `Daily Manor, ${day}`, standings, howToEnter));
  },

  autocomplete: suggestStories,
};
