import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { drawOverview } from '../src/features/privacy/index.js';

export const privacy: Command = {
  data: described(new SlashCommandBuilder(), 'command-privacy').setName('privacy'),
  example: '/privacy',
  isForBarred: true,
  execute: (interaction, bot) => replyPrivately(interaction, drawOverview(bot, sayTo(interaction))),
};
