import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import { noSuchStory } from '../src/discord/adventure/open.js';
import { searchEntries, suggest } from '../src/discord/adventure/picker.js';
import type { Command } from '../src/discord/command.js';
import { ACCENT } from '../src/discord/components.js';
import { replyPrivately } from '../src/discord/respond.js';
import { addStory } from '../src/discord/stories/add.js';
import { listUploads, removeUpload, UPLOADS_PER_SERVER } from '../src/storage/uploads.js';
import { shorten } from '../src/text/cut.js';
import { literal } from '../src/text/shield.js';

const { ManageGuild } = PermissionFlagsBits;

export const stories: Command = {
  data: new SlashCommandBuilder()
    .setName('stories')
    .setDescription("Manage this server's own stories")
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(ManageGuild)
    .addSubcommand((add) =>
      add
        .setName('add')
        .setDescription('Check a story and add it to this server')
        .addAttachmentOption((option) =>
          option.setName('file').setDescription('An .ink file or compiled .json, up to 1 MiB').setRequired(true),
        )
        .addBooleanOption((option) =>
          option.setName('anyway').setDescription('Add it even if the check finds a dead end or a loop'),
        ),
    )
    .addSubcommand((remove) =>
      remove
        .setName('remove')
        .setDescription('Remove a story; running games go on')
        .addStringOption((option) =>
          option.setName('story').setDescription('Which story').setRequired(true).setAutocomplete(true),
        ),
    )
    .addSubcommand((list) => list.setName('list').setDescription("List this server's own stories")),
  example: '/stories list',
  heavy: ['stories'],

  async execute(interaction, bot) {
    const { guildId, options } = interaction;
    // A server can override who sees a command, so the permission is checked here too.
    if (!guildId || !interaction.memberPermissions?.has(ManageGuild)) {
      return replyPrivately(interaction, 'This is for members of a server who have the Manage Server permission.');
    }
    if (options.getSubcommand() === 'add') return addStory(interaction, bot, guildId);

    const uploads = await listUploads(bot.db, guildId);
    if (options.getSubcommand() === 'list') {
      const lines = uploads.map(({ id, title }) => `\`${id}\` ${literal(shorten(title, 22))}`);
      const title = `${uploads.length} of ${UPLOADS_PER_SERVER} stories`;
      const description = lines.join('\n') || 'Add one with `/stories add`.';
      return replyPrivately(interaction, { embeds: [{ color: ACCENT, title, description }] });
    }

    // Only a whole id will do: this cannot be undone.
    const typed = options.getString('story', true);
    const upload = uploads.find(({ id }) => id === typed.trim().toLowerCase());
    if (!upload) return replyPrivately(interaction, noSuchStory(typed, '/stories list'));
    await removeUpload(bot.db, guildId, upload.id);
    await replyPrivately(interaction, `**${literal(upload.title)}** is removed. Running games can still be finished.`);
  },

  async autocomplete(interaction, bot) {
    const uploads = await listUploads(bot.db, interaction.guildId ?? '');
    await interaction.respond(suggest(searchEntries(uploads, interaction.options.getFocused())));
  },
};
