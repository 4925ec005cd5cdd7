import { InteractionContextType, PermissionFlagsBits, SlashCommandBuilder } from 'discord.js';
import { ACCENT } from '../src/discord/components.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import {
  noSuchStory,
  quoteTitle,
  searchStories,
  storyOption,
  suggest,
  suggestToManager,
} from '../src/discord/story-option.js';
import { addStory } from '../src/features/stories/add.js';
import { showStats } from '../src/features/stories/stats-card.js';
import { listUploads, removeUpload, UPLOADS_PER_SERVER } from '../src/storage/uploads.js';
import { shorten } from '../src/text/cut.js';
import { literal } from '../src/text/shield.js';

export const stories: Command = {
  data: described(new SlashCommandBuilder(), 'command-stories')
    .setName('stories')
    .setContexts(InteractionContextType.Guild)
    // Discord enforces this, and lets a server grant the command to others.
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand((add) =>
      described(add, 'command-stories-add')
        .setName('add')
        .addAttachmentOption((option) =>
          described(option, 'command-stories-add-file').setName('file').setRequired(true),
        )
        .addBooleanOption((option) => described(option, 'command-stories-add-anyway').setName('anyway')),
    )
    .addSubcommand((remove) =>
      described(remove, 'command-stories-remove')
        .setName('remove')
        .addStringOption((option) =>
          described(option, 'command-stories-remove-story').setName('story').setRequired(true).setAutocomplete(true),
        ),
    )
    .addSubcommand((list) => described(list, 'command-stories-list').setName('list'))
    .addSubcommand((stats) => described(stats, 'stats-command').setName('stats').addStringOption(storyOption)),
  example: '/stories list',
  isHeavy: true,

  async execute(interaction, bot) {
    const { guildId, options } = interaction;
    const say = sayTo(interaction);
    if (!guildId) return replyPrivately(interaction, say('unknown-command'));
    if (options.getSubcommand() === 'add') return addStory(interaction, bot, guildId);
    if (options.getSubcommand() === 'stats') return showStats(interaction, bot, guildId);

    const uploads = await listUploads(bot.db, guildId);
    if (options.getSubcommand() === 'list') {
      const lines = uploads.map(({ id, title }) => `\`${id}\` ${literal(shorten(title, 22))}`);
      const title = say('stories-count', { count: uploads.length, most: UPLOADS_PER_SERVER });
      const description = lines.join('\n') || say('stories-none');
      return replyPrivately(interaction, { embeds: [{ color: ACCENT, title, description }] });
    }

    // Only a whole id will do: this cannot be undone.
    const typed = options.getString('story', true);
    const isNamed = ({ id }: { id: string }): boolean => id.toLowerCase() === typed.trim().toLowerCase();
    const upload = uploads.find(isNamed);
    const shared = bot.catalog.entries.find((entry) => !entry.mode && isNamed(entry));
    if (!upload && shared)
      return replyPrivately(interaction, say('stories-not-uploaded', { title: quoteTitle(shared) }));
    if (!upload) return replyPrivately(interaction, noSuchStory(sayTo(interaction), typed, '/stories list'));
    await removeUpload(bot.db, guildId, upload.id);
    await replyPrivately(interaction, say('stories-removed', { title: literal(upload.title) }));
  },

  async autocomplete(interaction, bot) {
    if (interaction.options.getSubcommand() === 'stats') return suggestToManager(interaction, bot);
    const uploads = await listUploads(bot.db, interaction.guildId ?? '');
    await interaction.respond(suggest(searchStories(uploads, interaction.options.getFocused())));
  },
};
