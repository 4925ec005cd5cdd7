import { SlashCommandBuilder, type APIEmbedField } from 'discord.js';
import type { Command } from '../src/discord/command.js';
import { ACCENT, button } from '../src/discord/components.js';
import { contextOf } from '../src/discord/context.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { listWays, PICKER_ROUTE, wayRows, WAYS } from '../src/discord/ways.js';
import { languageOf } from '../src/locales/index.js';

/** Their headings. The games come last, beside their buttons, where a phone shows a long message from. */
const GROUPS = ['help-group-managers', 'help-group-more', 'ways-alone', 'ways-together'];

export const help: Command = {
  data: described(new SlashCommandBuilder(), 'command-help').setName('help'),
  example: '/help',

  async execute(interaction, bot) {
    const say = sayTo(interaction);
    const embeds = GROUPS.map((group) => ({
      color: ACCENT,
      title: say(group),
      fields: bot.commands.filter((each) => groupOf(each) === group).map((each) => fieldOf(each, say.language)),
    })).filter(({ fields }) => fields.length > 0);
    const hasPicker = bot.commands.some(({ presses }) => presses?.[PICKER_ROUTE]);
    const picker = hasPicker ? [button(PICKER_ROUTE, say('ways-stories-button'))] : [];
    const components = wayRows(listWays(bot, contextOf(interaction).place), say, picker);
    await replyPrivately(interaction, { embeds, components });
  },
};

function groupOf({ data }: Command): string {
  const company = data.name === 'adventure' ? 'alone' : WAYS.find(({ name }) => name === data.name)?.company;
  if (company) return `ways-${company}`;
  return data.toJSON().default_member_permissions ? 'help-group-managers' : 'help-group-more';
}

function fieldOf({ data, example }: Command, language: string): APIEmbedField {
  const { name, description: english, description_localizations: translations } = data.toJSON();
  const description =
    Object.entries(translations ?? {}).find(([locale]) => languageOf(locale) === language)?.[1] ?? english;
  return { name: `/${name}`, value: example === `/${name}` ? description : `${description}\n\`${example}\`` };
}
