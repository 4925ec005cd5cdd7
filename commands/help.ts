import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { ACCENT } from '../src/discord/components.js';
import { replyPrivately } from '../src/discord/respond.js';

export const help: Command = {
  data: new SlashCommandBuilder().setName('help').setDescription('List what Parlor can do'),
  example: '/help',

  async execute(interaction, { commands }) {
    const fields = commands.map(({ data, example }) => {
      const { name, description } = data.toJSON();
      return { name: `/${name}`, value: example === `/${name}` ? description : `${description}\n\`${example}\`` };
    });
    await replyPrivately(interaction, { embeds: [{ color: ACCENT, title: 'Parlor', fields }] });
  },
};
