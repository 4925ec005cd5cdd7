import { SlashCommandBuilder } from 'discord.js';
import { contextOf } from '../src/discord/context.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { searchStories } from '../src/discord/story-option.js';
import { MAX_SEED_LENGTH } from '../src/features/solo/open-id.js';
import { listForPicker, openTyped, showPicker, suggestGames } from '../src/features/solo/picker.js';

export const adventure: Command = {
  data: described(new SlashCommandBuilder(), 'adventure-command')
    .setName('adventure')
    .addStringOption((option) => described(option, 'adventure-option-story').setName('story').setAutocomplete(true))
    .addStringOption((option) =>
      described(option, 'adventure-option-seed').setName('seed').setMaxLength(MAX_SEED_LENGTH),
    )
    .addBooleanOption((option) => described(option, 'adventure-option-private').setName('private'))
    .addBooleanOption((option) => described(option, 'adventure-option-party').setName('party')),
  example: '/adventure story:time-machine',

  async execute(interaction, bot) {
    const say = sayTo(interaction);
    const story = interaction.options.getString('story');
    const seed = interaction.options.getString('seed')?.trim() || undefined;
    const isPrivate = interaction.options.getBoolean('private') ?? undefined;
    const isParty = interaction.options.getBoolean('party') ?? false;
    if (isParty && isPrivate) return replyPrivately(interaction, say('adventure-private-party'));
    // Discord counts an emoji as one; a custom id may not.
    if (seed && seed.length > MAX_SEED_LENGTH) {
      return replyPrivately(interaction, say('adventure-seed-too-long', { max: MAX_SEED_LENGTH }));
    }

    const options = { seed, isPrivate, mode: isParty ? 'party' : 'solo' };
    await (story ? openTyped(interaction, bot, options, story) : showPicker(interaction, bot, options));
  },

  async autocomplete(interaction, bot) {
    const entries = await listForPicker(bot, contextOf(interaction), 'solo');
    await interaction.respond(
      suggestGames(searchStories(entries, interaction.options.getFocused()), sayTo(interaction)),
    );
  },
};
