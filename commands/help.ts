import { SlashCommandBuilder } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { ACCENT } from '../src/discord/components.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { languageOf } from '../src/locales/index.js';

export const help: Command = {
  data: described(new SlashCommandBuilder(), 'command-help').setName('help'),
  example: '/help',

  async execute(interaction, { commands }) {
    const { language } = sayTo(interaction);
    const fields = commands.map(({ data, example }) => {
      const { name, description: english, description_localizations: translations } = data.toJSON();
      const description =
        Object.entries(translations ?? {}).find(([locale]) => languageOf(locale) === language)?.[1] ?? english;
      return { name: `/${name}`, value: example === `/${name}` ? description : `${description}\n\`${example}\`` };
    });
    await replyPrivately(interaction, { embeds: [{ color: ACCENT, title: 'Parlor', fields }] });
  },
};
