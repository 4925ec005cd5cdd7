import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { suggestToPlayer } from '../src/discord/story-option.js';
import { drawProfile } from '../src/features/profile/index.js';

export const profile: Command = {
  data: described(new SlashCommandBuilder(), 'command-profile')
    .setName('profile')
    .addStringOption((option) => described(option, 'command-profile-story').setName('story').setAutocomplete(true)),
  example: '/profile',

  async execute(interaction, bot) {
    // Privately, because the endings' names are spoilers.
    await replyPrivately(
      interaction,
      await drawProfile(interaction, bot, interaction.options.getString('story') ?? ''),
    );
  },

  autocomplete: suggestToPlayer,
};
