import type { AutocompleteInteraction, ChatInputCommandInteraction, SlashCommandStringOption } from 'discord.js';
import type { Entry } from '../../catalog/index.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { pickNamed, searchEntries, suggest } from '../adventure/picker.js';
import type { Bot } from '../command.js';
import { described, sayTo } from '../language.js';
import { replyPrivately } from '../respond.js';
import { listStories } from '../stories/listing.js';

export function storyOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return described(option.setName('story'), 'settings-option-story').setRequired(true).setAutocomplete(true);
}

/** The story that the `story` option names, hidden or not. If there is none, the member has been told. */
export async function readStory(
  interaction: ChatInputCommandInteraction,
  bot: Bot,
  place: string,
): Promise<Entry | undefined> {
  const typed = interaction.options.getString('story', true);
  const story = pickNamed(await listStories(bot.catalog, place, sayTo(interaction)), typed);
  if (story) return story;
  await replyPrivately(
    interaction,
    sayTo(interaction)('settings-no-such-story', { typed: literal(shorten(typed, 60)) }),
  );
  return undefined;
}

/** A manager's suggestions, which include hidden stories. */
export async function suggestToManager(
  interaction: AutocompleteInteraction,
  bot: Bot,
  fits: (story: Entry) => boolean = () => true,
): Promise<void> {
  const stories = (await listStories(bot.catalog, interaction.guildId ?? '', sayTo(interaction))).filter(fits);
  await interaction.respond(suggest(searchEntries(stories, interaction.options.getFocused())));
}

export function titleOf({ title }: Entry): string {
  return literal(shorten(title, 100));
}
