import {
  ChannelType,
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  type ChatInputCommandInteraction,
} from 'discord.js';
import { logAction } from '../src/discord/audit.js';
import { contextOf } from '../src/discord/context.js';
import type { Bot, Command } from '../src/discord/contracts.js';
import { choice, described, sayInOwn, sayTo } from '../src/discord/language.js';
import { replyPrivately } from '../src/discord/respond.js';
import { quoteTitle, readStory, storyOption, suggestToManager } from '../src/discord/story-option.js';
import { setDaily } from '../src/features/daily/settings.js';
import { features } from '../src/features/index.js';
import { drawSettings, warningsFor } from '../src/features/settings/show.js';
import { setTimeZone, suggestZones } from '../src/features/settings/time-zone.js';
import { MANOR_ID } from '../src/games/manor/index.js';
import { LANGUAGES, sayIn } from '../src/locales/index.js';

const AUTO = 'auto';
const WHERE = ['channel', 'thread', 'private'] as const;
const OF_FEATURES = features.flatMap(({ setting }) => setting ?? []);

const data = described(new SlashCommandBuilder().setName('settings'), 'settings-command')
  .setContexts(InteractionContextType.Guild)
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommand((show) => described(show.setName('show'), 'settings-command-show'))
  .addSubcommand((language) =>
    described(language.setName('language'), 'settings-command-language').addStringOption((option) =>
      described(option.setName('language'), 'settings-option-language')
        .setRequired(true)
        .addChoices(
          choice(AUTO, 'settings-auto'),
          ...LANGUAGES.map((value) => ({ value, name: sayIn(value)('language-name') })),
        ),
    ),
  )
  .addSubcommand((cards) =>
    described(cards.setName('cards'), 'settings-command-cards').addStringOption((option) =>
      described(option.setName('where'), 'settings-option-where')
        .setRequired(true)
        .addChoices(WHERE.map((where) => choice(where, `settings-where-${where}`))),
    ),
  )
  .addSubcommand((timezone) =>
    described(timezone.setName('timezone'), 'settings-command-timezone').addStringOption((option) =>
      described(option.setName('zone'), 'settings-option-zone').setRequired(true).setAutocomplete(true),
    ),
  )
  .addSubcommand((daily) =>
    described(daily.setName('daily'), 'settings-command-daily')
      .addChannelOption((option) =>
        described(option.setName('channel'), 'settings-option-channel').addChannelTypes(
          ChannelType.GuildText,
          ChannelType.GuildAnnouncement,
        ),
      )
      .addRoleOption((option) => described(option.setName('role'), 'settings-option-role'))
      .addIntegerOption((option) =>
        described(option.setName('hour'), 'settings-option-hour').setMinValue(0).setMaxValue(23),
      ),
  )
  .addSubcommand((hide) => described(hide.setName('hide'), 'settings-command-hide').addStringOption(storyOption))
  .addSubcommand((unhide) =>
    described(unhide.setName('unhide'), 'settings-command-unhide').addStringOption(storyOption),
  );
for (const setting of OF_FEATURES) data.addSubcommand(setting.data);

export const settings: Command = {
  data,
  example: '/settings show',

  async execute(interaction, bot) {
    const { place } = contextOf(interaction);
    const name = interaction.options.getSubcommand();
    const setting = OF_FEATURES.find((each) => each.data.name === name);
    if (setting) return setting.execute(interaction, bot, place);
    switch (name) {
      case 'language':
        return setLanguage(interaction, bot, place);
      case 'cards':
        return setCards(interaction, bot, place);
      case 'timezone':
        return setTimeZone(interaction, bot, place);
      case 'daily':
        return setDaily(interaction, bot, place);
      case 'hide':
      case 'unhide':
        return setHidden(interaction, bot, place);
      default:
        return replyPrivately(interaction, await drawSettings(interaction, bot));
    }
  },

  autocomplete(interaction, bot) {
    if (interaction.options.getSubcommand() === 'timezone') return suggestZones(interaction, bot);
    const wantsHidden = interaction.options.getSubcommand() === 'unhide';
    const { place } = contextOf(interaction);
    return suggestToManager(interaction, bot, ({ id }) => bot.servers.isHidden(place, id) === wantsHidden);
  },
};

async function setLanguage(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const language = LANGUAGES.find((each) => each === interaction.options.getString('language'));
  await bot.servers.change(place, (old) => ({ ...old, language }));
  logAction(interaction, bot, 'language', { language: language ?? AUTO });
  if (!language) return replyPrivately(interaction, sayInOwn(interaction)('settings-language-auto'));
  const say = sayIn(language);
  await replyPrivately(interaction, say('settings-language-set', { language: say('language-name') }));
}

async function setCards(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const cards = WHERE.find((each) => each === interaction.options.getString('where')) ?? 'channel';
  await bot.servers.change(place, (old) => ({ ...old, cards }));
  logAction(interaction, bot, 'cards', { cards });
  const paragraphs = [sayTo(interaction)(`settings-cards-${cards}`), ...warningsFor(interaction, bot, place)];
  await replyPrivately(interaction, paragraphs.join('\n\n'));
}

async function setHidden(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const isHidden = interaction.options.getSubcommand() === 'hide';
  const story = await readStory(interaction, bot, place);
  if (!story) return;
  const say = sayTo(interaction);
  const facts = { title: quoteTitle(story) };
  if (!(await bot.servers.setHidden(place, story.id, isHidden))) {
    return replyPrivately(interaction, say(isHidden ? 'settings-already-hidden' : 'settings-not-hidden', facts));
  }
  logAction(interaction, bot, isHidden ? 'hide' : 'unhide', { story: story.id });
  const daily = isHidden && story.id === MANOR_ID ? [say('settings-hidden-daily')] : [];
  await replyPrivately(
    interaction,
    [say(isHidden ? 'settings-hidden' : 'settings-unhidden', facts), ...daily].join('\n'),
  );
}
