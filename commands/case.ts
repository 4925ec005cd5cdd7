import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described } from '../src/discord/language.js';
import { beforeReply } from '../src/discord/respond.js';
import { drawCase } from '../src/features/case/index.js';
import { showBoard } from '../src/features/scores/index.js';

export const weeklyCase: Command = {
  data: described(new SlashCommandBuilder(), 'command-case').setName('case').setContexts(InteractionContextType.Guild),
  example: '/case',

  async execute(interaction, bot) {
    await showBoard(interaction, bot, ({ place, say }) => beforeReply(interaction, drawCase(bot, place, say)));
  },
};
