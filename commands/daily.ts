import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { PLAY_DAILY, playDaily } from '../src/discord/daily/play.js';
import { described } from '../src/discord/language.js';

export const daily: Command = {
  data: described(new SlashCommandBuilder(), 'daily-command').setName('daily'),
  example: '/daily',
  execute: playDaily,
  presses: { [PLAY_DAILY]: (interaction, _, bot) => playDaily(interaction, bot) },
};
