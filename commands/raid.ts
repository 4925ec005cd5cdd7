import { SlashCommandBuilder } from 'discord.js';
import { openRaid, RAID_ROUTE } from '../src/discord/adventure/raid.js';
import type { Command } from '../src/discord/command.js';
import { described } from '../src/discord/language.js';

export const raid: Command = {
  data: described(new SlashCommandBuilder(), 'team-command').setName('raid'),
  example: '/raid',
  execute: openRaid,
  presses: { [RAID_ROUTE]: (interaction, _, bot) => openRaid(interaction, bot) },
};
