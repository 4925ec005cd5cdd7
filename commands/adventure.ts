import { SlashCommandBuilder } from 'discord.js';
import { MAX_SEED_LENGTH } from '../src/discord/adventure/ids.js';
import { openAndPlace } from '../src/discord/adventure/open.js';
import { drawPicker, listForPicker, pickEntry, searchEntries, suggest } from '../src/discord/adventure/picker.js';
import { adventurePresses } from '../src/discord/adventure/presses.js';
import { playDirectMessage, playReply } from '../src/discord/adventure/replies.js';
import type { Command } from '../src/discord/command.js';
import { contextOf } from '../src/discord/context.js';
import { replyPrivately } from '../src/discord/respond.js';

export const adventure: Command = {
  data: new SlashCommandBuilder()
    .setName('adventure')
    .setDescription('Play a text adventure, or pick up where you left off')
    .addStringOption((option) => option.setName('story').setDescription('Which story').setAutocomplete(true))
    .addStringOption((option) =>
      option.setName('seed').setDescription('The same seed and moves give the same game').setMaxLength(MAX_SEED_LENGTH),
    )
    .addBooleanOption((option) => option.setName('private').setDescription('Only you see the game'))
    .addBooleanOption((option) => option.setName('party').setDescription('One shared game, in which everyone votes')),
  example: '/adventure story:time-machine',

  async execute(interaction, bot) {
    const story = interaction.options.getString('story');
    const seed = interaction.options.getString('seed')?.trim() || undefined;
    const isPrivate = interaction.options.getBoolean('private') ?? undefined;
    const isParty = interaction.options.getBoolean('party') ?? false;
    if (isParty && isPrivate) return replyPrivately(interaction, 'A party cannot be private. Choose one or the other.');
    // Discord counts an emoji as one; a custom id may not.
    if (seed && seed.length > MAX_SEED_LENGTH) {
      return replyPrivately(interaction, `Please use a seed of up to ${MAX_SEED_LENGTH} plain characters.`);
    }

    const wishes = { seed, isPrivate, mode: isParty ? 'party' : 'solo' };
    const entries = await listForPicker(bot, contextOf(interaction), wishes.mode);
    if (!story) return replyPrivately(interaction, drawPicker(entries, wishes));
    await openAndPlace(interaction, bot, { storyId: pickEntry(entries, story)?.id ?? story, ...wishes });
  },

  async autocomplete(interaction, bot) {
    const entries = await listForPicker(bot, contextOf(interaction), 'solo');
    await interaction.respond(suggest(searchEntries(entries, interaction.options.getFocused())));
  },

  heavy: ['map'],
  presses: adventurePresses,
  onReply: playReply,
  onDirectMessage: playDirectMessage,
};
