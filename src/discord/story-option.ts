// The `story` option that many commands have: what it suggests, and which story its text names.
import type { AutocompleteInteraction, ChatInputCommandInteraction, SlashCommandStringOption } from 'discord.js';
import type { Entry } from '../catalog/index.js';
import { KINDS } from '../games/index.js';
import type { Say } from '../locales/index.js';
import type { Services } from '../sessions/contracts.js';
import { findMode } from '../sessions/modes.js';
import { shorten } from '../text/cut.js';
import { literal } from '../text/shield.js';
import { label, OPTIONS_PER_MENU } from './components.js';
import { contextOf } from './context.js';
import { described, sayTo } from './language.js';
import { replyPrivately } from './respond.js';

/** `alias` is the English title of one whose title was translated. */
export type Named = Pick<Entry, 'id' | 'title'> & { alias?: string };

export function storyOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return described(option.setName('story'), 'settings-option-story').setRequired(true).setAutocomplete(true);
}

/** What a place has, hidden or not. A story is named as written, and a game in Parlor's own words in the reader's language. */
export async function listStories(services: Services, place: string, say: Say): Promise<(Entry & Named)[]> {
  const playable = (await services.catalog.list(place)).filter(({ mode }) => !mode || findMode(services, mode));
  return playable.map((entry) => {
    const translated = Object.values(KINDS)
      .find(({ builtIn }) => builtIn?.id === entry.id)
      ?.builtIn?.translate?.(say);
    return translated ? { ...entry, ...translated, alias: entry.title } : entry;
  });
}

export function searchStories<Story extends Named>(stories: Story[], typed: string): Story[] {
  return stories.filter((story) => namesOf(story).some((name) => name.includes(typed.trim().toLowerCase())));
}

/** The story whose id or title was typed in full. */
export function pickNamed<Story extends Named>(stories: Story[], typed: string): Story | undefined {
  const name = typed.trim().toLowerCase();
  const named = stories.filter((story) => namesOf(story).includes(name) || story.id === `.${name}`);
  // "raid" means `.raid` only where no story goes by that name.
  return named.find(({ id }) => id === typed) ?? named.find(({ id }) => !id.startsWith('.')) ?? named[0];
}

/** Also takes a part of a name that fits only one story, so it is for commands that only show something. */
export function pickByPart<Story extends Named>(stories: Story[], typed: string): Story | undefined {
  const matches = searchStories(stories, typed);
  return matches.length === 1 ? matches[0] : pickNamed(stories, typed);
}

/** The story that the option names in full, hidden or not. If there is none, the member has been told. */
export async function readStory(
  interaction: ChatInputCommandInteraction,
  services: Services,
  place: string,
): Promise<Entry | undefined> {
  const say = sayTo(interaction);
  const typed = interaction.options.getString('story', true);
  const story = pickNamed(await listStories(services, place, say), typed);
  if (!story) await replyPrivately(interaction, say('settings-no-such-story', { typed: literal(shorten(typed, 60)) }));
  return story;
}

/** Stories whose titles look the same are told apart by their ids. */
export function suggest(matches: Named[]): { name: string; value: string }[] {
  const names = matches.map(({ title }) => label(title, 100));
  return matches.slice(0, OPTIONS_PER_MENU).map(({ id, title }) => {
    const name = label(title, 100);
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return { name: isShared ? `${label(title, 97 - id.length)} (${id})` : name, value: id };
  });
}

/** A manager's suggestions, which include hidden stories. */
export async function suggestToManager(
  interaction: AutocompleteInteraction,
  services: Services,
  fits: (story: Entry) => boolean = () => true,
): Promise<void> {
  const stories = await listStories(services, contextOf(interaction).place, sayTo(interaction));
  await interaction.respond(suggest(searchStories(stories.filter(fits), interaction.options.getFocused())));
}

export function suggestToPlayer(interaction: AutocompleteInteraction, services: Services): Promise<void> {
  const { place } = contextOf(interaction);
  return suggestToManager(interaction, services, ({ id }) => !services.servers.isHidden(place, id));
}

export function noSuchStory(say: Say, storyId: string, listedBy = '/adventure'): string {
  return say('open-no-such-story', { story: literal(shorten(storyId, 60)), command: listedBy });
}

/** A story's title as markdown. */
export function quoteTitle({ title }: Entry): string {
  return literal(shorten(title, 100));
}

function namesOf({ id, title, alias = title }: Named): string[] {
  return [id, title, alias].map((name) => name.toLowerCase());
}
