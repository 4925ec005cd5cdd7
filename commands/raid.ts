import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described } from '../src/discord/language.js';
import { openRaid } from '../src/features/raid/index.js';

export const raid: Command = {
  data: described(new SlashCommandBuilder(), 'team-command').setName('raid'),
  example: '/raid',
  execute: openRaid,
};
