import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/contracts.js';
import { choice, described } from '../src/discord/language.js';
import { openRaid } from '../src/features/raid/index.js';
import { DIFFICULTIES } from '../src/games/raid/cellars.js';

export const raid: Command = {
  data: described(new SlashCommandBuilder(), 'team-command')
    .setName('raid')
    .addStringOption((option) =>
      described(option, 'team-option-difficulty')
        .setName('difficulty')
        .addChoices(DIFFICULTIES.map((name) => choice(name, `raid-level-${name}`))),
    ),
  example: '/raid',
  execute(interaction, bot) {
    const at = DIFFICULTIES.findIndex((name) => name === interaction.options.getString('difficulty'));
    return openRaid(interaction, bot, at < 0 ? undefined : at + 1);
  },
};
