import { SlashCommandBuilder, type APIEmbedField } from 'discord.js';
import { ACCENT, button } from '../src/discord/components.js';
import { contextOf } from '../src/discord/context.js';
import type { Bot, Command, Offer } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { listOffers, offerRows, PICKER_ROUTE } from '../src/features/solo/offers.js';
import { languageOf, type MessageId } from '../src/locales/index.js';

/** The groups' headings. The games come last, beside their buttons, where a phone shows a long message from. */
const GROUPS: MessageId[] = ['help-group-managers', 'help-group-more', 'ways-alone', 'ways-together'];

export const help: Command = {
  data: described(new SlashCommandBuilder(), 'command-help').setName('help'),
  example: '/help',

  async execute(interaction, bot) {
    const say = sayTo(interaction);
    const { place } = contextOf(interaction);
    const isHidden = (storyId = ''): boolean => bot.servers.isHidden(place, storyId);
    const offered = bot.commands.filter((each) => !isHidden(offerOf(bot, each)?.start?.storyId));
    const embeds = GROUPS.map((group) => ({
      color: ACCENT,
      title: say(group),
      fields: offered
        .filter((each) => groupOf(bot, each) === group)
        .map((each) => fieldOf(each, say.language, isHidden)),
    })).filter(({ fields }) => fields.length > 0);
    const components = offerRows(listOffers(bot, place), say, [button(PICKER_ROUTE, say('ways-stories-button'))]);
    await replyPrivately(interaction, { embeds, components });
  },
};

function offerOf({ features }: Bot, { data }: Command): Offer | undefined {
  return features.find(({ offer }) => offer?.start?.command === data.name)?.offer;
}

function groupOf(bot: Bot, command: Command): MessageId {
  const { data } = command;
  const company = data.name === 'adventure' ? 'alone' : offerOf(bot, command)?.company;
  if (company) return `ways-${company}`;
  return data.toJSON().default_member_permissions ? 'help-group-managers' : 'help-group-more';
}

function fieldOf({ data, example }: Command, language: string, isHidden: (storyId?: string) => boolean): APIEmbedField {
  const { name, description: english, description_localizations: translations } = data.toJSON();
  const description =
    Object.entries(translations ?? {}).find(([locale]) => languageOf(locale) === language)?.[1] ?? english;
  const hasExample = example !== `/${name}` && !isHidden(/story:(\S+)/.exec(example)?.[1]);
  return { name: `/${name}`, value: hasExample ? `${description}\n\`${example}\`` : description };
}
