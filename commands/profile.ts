import { SlashCommandBuilder } from 'discord.js';
import { contextOf } from '../src/discord/context.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { noSuchStory, pickByPart, suggestToPlayer } from '../src/discord/story-option.js';
import { todayIn } from '../src/features/calendar/index.js';
import { countSolved } from '../src/features/case/index.js';
import { streakOn } from '../src/features/daily/days.js';
import { listFinishedDays } from '../src/features/daily/queries.js';
import { drawProfile, listGalleries } from '../src/features/scores/profile.js';
import { listFindings } from '../src/storage/results.js';

export const profile: Command = {
  data: described(new SlashCommandBuilder(), 'command-profile')
    .setName('profile')
    .addStringOption((option) => described(option, 'command-profile-story').setName('story').setAutocomplete(true)),
  example: '/profile',

  async execute(interaction, bot) {
    const say = sayTo(interaction);
    const context = contextOf(interaction);
    const { member } = context;
    const findings = await listFindings(bot.db, member.id);
    const galleries = await listGalleries(bot, context, findings, say);
    const typed = interaction.options.getString('story');
    const chosen = typed ? pickByPart(galleries, typed) : undefined;
    if (typed && !chosen) return replyPrivately(interaction, noSuchStory(say, typed));

    const streak = streakOn(todayIn(bot, context.place), await listFinishedDays(bot.db, member.id));
    const solved = await countSolved(bot, member.id);
    const feats = [
      ...(streak > 0 ? [`🔥 ${say('profile-streak', { days: streak })}`] : []),
      ...(solved > 0 ? [`🔎 ${say('profile-cases', { count: solved })}`] : []),
    ];
    // Privately, because the endings' names are spoilers.
    await replyPrivately(interaction, drawProfile(member.name, findings, feats, chosen ? [chosen] : galleries, say));
  },

  autocomplete: suggestToPlayer,
};
