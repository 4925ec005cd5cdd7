import { InteractionContextType, SlashCommandBuilder } from 'discord.js';
import { contextOf } from '../src/discord/context.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { beforeReply, reply } from '../src/discord/respond.js';
import { drawCase } from '../src/features/case/index.js';

export const weeklyCase: Command = {
  data: described(new SlashCommandBuilder(), 'command-case').setName('case').setContexts(InteractionContextType.Guild),
  example: '/case',

  async execute(interaction, bot) {
    const card = drawCase(bot, contextOf(interaction).place, sayTo(interaction));
    await reply(interaction, await beforeReply(interaction, card));
  },
};
