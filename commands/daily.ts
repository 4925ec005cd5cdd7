import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described } from '../src/discord/language.js';
import { playDaily } from '../src/features/daily/play.js';

export const daily: Command = {
  data: described(new SlashCommandBuilder(), 'daily-command').setName('daily'),
  example: '/daily',
  execute: playDaily,
};
