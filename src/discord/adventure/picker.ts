import { ButtonStyle, type AutocompleteInteraction } from 'discord.js';
import type { Entry } from '../../catalog/index.js';
import type { Say } from '../../locales/index.js';
import { modeOf } from '../../sessions/modes/index.js';
import type { Wishes } from '../../sessions/new-session.js';
import type { Context } from '../../sessions/request.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Bot } from '../command.js';
import { ACCENT, button, buttonRows, chunk, label, menuRow, OPTIONS_PER_MENU, type Row } from '../components.js';
import { contextOf } from '../context.js';
import { sayTo } from '../language.js';
import { replyPrivately } from '../respond.js';
import { type Listed, listStories } from '../stories/listing.js';
import { listWays, wayFields, wayRows } from '../ways.js';
import { openId } from './ids.js';
import { noSuchStory, openAndPlace } from './open.js';

const MOST_BUTTONS = 10;
const MOST_ROWS = 5;
const LIST_LENGTH = 3500;

/** `key` is what opens it: the story's id, or the game's own where the player is running several of that story. */
type PickerEntry = Omit<Entry, 'endings'> & { key: string; running: boolean };

/** What a player can open here: their running games first, even if the story has since been removed or hidden. */
export async function listForPicker(bot: Bot, context: Context, mode: string): Promise<PickerEntry[]> {
  const entries = await bot.catalog.list(context.place);
  const games = await modeOf({ mode }).listRunning(bot.db, context);
  const running = games.map((game) => {
    const story = entries.find(({ id }) => id === game.storyId);
    const number = games.filter(({ title }) => title === game.title).indexOf(game) + 1;
    return {
      id: game.storyId,
      key: games.some((other) => other !== game && other.storyId === game.storyId) ? game.id : game.storyId,
      // The number comes first, as a button cuts a long title short.
      title: number > 1 ? `(${number}) ${game.title}` : game.title,
      description: story?.description ?? '',
      language: story?.language,
      running: true,
    };
  });
  const fresh = entries.filter(
    ({ id, mode: own }) =>
      !own && !bot.servers.isHidden(context.place, id) && !running.some((entry) => entry.id === id),
  );
  return [...running, ...fresh.map((entry) => ({ ...entry, key: entry.id, running: false }))];
}

type Named = Pick<Listed, 'id' | 'title' | 'alias'>;

export function searchEntries<Story extends Named>(entries: Story[], typed: string): Story[] {
  return entries.filter((entry) => namesOf(entry).some((name) => name.includes(typed.trim().toLowerCase())));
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

export function suggestGames(matches: PickerEntry[], say: Say): ReturnType<typeof suggest> {
  return suggest(
    matches.map(({ key, title, running }) => ({
      id: key,
      title: running ? say('picker-suggest-resume', { title: label(title, 80) }) : title,
    })),
  );
}

export async function suggestStories(interaction: AutocompleteInteraction, bot: Bot): Promise<void> {
  const { place } = contextOf(interaction);
  const stories = (await listStories(bot.catalog, place, sayTo(interaction))).filter(
    ({ id }) => !bot.servers.isHidden(place, id),
  );
  await interaction.respond(suggest(searchEntries(stories, interaction.options.getFocused())));
}

/** The story whose id or title was typed in full. */
export function pickNamed<Story extends Named>(entries: Story[], typed: string): Story | undefined {
  const name = typed.trim().toLowerCase();
  const named = entries.filter((entry) => namesOf(entry).includes(name) || entry.id === `.${name}`);
  // "raid" means `.raid` only where no story goes by that name.
  return named.find(({ id }) => id === typed) ?? named.find(({ id }) => !id.startsWith('.')) ?? named[0];
}

/** Also takes a part of a name that fits only one story, so it is for commands that only show something. */
export function pickEntry<Story extends Named>(entries: Story[], typed: string): Story | undefined {
  const matches = searchEntries(entries, typed);
  return matches.length === 1 ? matches[0] : pickNamed(entries, typed);
}

/** Opens the game or story that `typed` names. Those that it names only in part are offered, never started. */
export async function openTyped(
  interaction: Answerable,
  bot: Bot,
  wishes: Omit<Wishes, 'storyId'>,
  typed: string,
): Promise<void> {
  const context = contextOf(interaction);
  const offered = await listForPicker(bot, context, wishes.mode);
  // Hidden stories too, so that their names get the true reason.
  const stories = (await bot.catalog.list(context.place)).filter(({ mode }) => !mode);
  const storyId = offered.some(({ key }) => key === typed) ? typed : pickNamed([...offered, ...stories], typed)?.id;
  if (storyId) return openAndPlace(interaction, bot, { ...wishes, storyId });

  const say = sayTo(interaction);
  const components = storyRows(searchEntries(offered, typed), wishes, say);
  await replyPrivately(interaction, { content: noSuchStory(say, typed), components });
}

function namesOf({ id, title, alias = title }: Named): string[] {
  return [id, title, alias].map((name) => name.toLowerCase());
}

export async function showPicker(interaction: Answerable, bot: Bot, wishes: Omit<Wishes, 'storyId'>): Promise<void> {
  const context = contextOf(interaction);
  const say = sayTo(interaction);
  const entries = await listForPicker(bot, context, wishes.mode);
  // A seed, privacy or a party is a wish about a story, which the other ways to play would ignore.
  const isBare = !modeOf(wishes).hasMembers && !wishes.seed && !wishes.isPrivate;
  const ways = isBare ? listWays(bot, context.place) : [];
  if (entries.length === 0)
    return replyPrivately(interaction, { content: say('picker-empty'), components: wayRows(ways, say) });

  const fields = isBare ? wayFields(ways, say) : [];
  await replyPrivately(interaction, {
    embeds: [{ color: ACCENT, title: say('picker-title'), description: describe(entries, say), fields }],
    components: [...storyRows(entries, wishes, say), ...wayRows(ways, say)].slice(0, MOST_ROWS),
  });
}

function describe(entries: PickerEntry[], say: Say): string {
  const languages = new Intl.DisplayNames(say.language, { type: 'language' });
  let text = '';
  for (const [index, { title, description, language, running }] of entries.entries()) {
    const heading = [
      `**${literal(title)}**`,
      running && `*${say('picker-running')}*`,
      language && languages.of(language),
    ];
    const entry = `${heading.filter(Boolean).join(' · ')}\n${literal(description)}`.trim();
    if (text.length + entry.length > LIST_LENGTH) {
      return text + say('picker-more', { count: entries.length - index });
    }
    text += `${entry}\n\n`;
  }
  return text.trim();
}

function storyRows(entries: PickerEntry[], wishes: Omit<Wishes, 'storyId'>, say: Say): Row[] {
  return entries.length <= MOST_BUTTONS ? buttons(entries, wishes, say) : menus(entries, wishes, say);
}

function buttons(entries: PickerEntry[], wishes: Omit<Wishes, 'storyId'>, say: Say): Row[] {
  return buttonRows(
    entries.map(({ key, title, running }) =>
      button(
        openId({ storyId: key, ...wishes }),
        label(running ? say('picker-resume', { title }) : title, 38),
        running ? ButtonStyle.Success : ButtonStyle.Primary,
      ),
    ),
  );
}

function menus(entries: PickerEntry[], wishes: Omit<Wishes, 'storyId'>, say: Say): Row[] {
  return chunk(entries, OPTIONS_PER_MENU)
    .slice(0, MOST_ROWS)
    .map((group, index) =>
      // The chosen value names the story; the index only keeps the menus' ids apart.
      menuRow(
        openId({ storyId: String(index), ...wishes }),
        say('picker-menu', { from: index * OPTIONS_PER_MENU + 1, to: index * OPTIONS_PER_MENU + group.length }),
        group.map(({ key, title, description, running }) => ({
          value: key,
          label: label(running ? say('picker-resume', { title }) : title, 100),
          ...(description && { description: label(description, 100) }),
        })),
      ),
    );
}
