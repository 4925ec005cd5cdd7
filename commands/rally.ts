import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { openRally } from '../src/features/rally/index.js';
import { parseRallyRules, seedFor } from '../src/games/rally/calls.js';

export const rally: Command = {
  data: described(new SlashCommandBuilder(), 'command-rally')
    .setName('rally')
    .addStringOption((option) => described(option, 'command-rally-rules').setName('rules')),
  example: '/rally',

  async execute(interaction, bot) {
    const typed = interaction.options.getString('rules');
    const parsed = typed === null ? undefined : parseRallyRules(typed, sayTo(interaction));
    if (parsed && !parsed.ok) return replyPrivately(interaction, parsed.explanation);
    await openRally(interaction, bot, parsed && seedFor(parsed.rules));
  },
};
