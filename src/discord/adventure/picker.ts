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

const MOST_BUTTONS = 10;
const MOST_ROWS = 5;
const LIST_LENGTH = 3500;

type PickerEntry = Omit<Entry, 'endings'> & { running: boolean };

/** What a player can open here: their running games first, even if the story has since been removed or hidden. */
export async function listForPicker(bot: Bot, context: Context, mode: string): Promise<PickerEntry[]> {
  const entries = await bot.catalog.list(context.place);
  const games = await modeOf({ mode }).listRunning(bot.db, context);
  const running = games
    .filter((game, at) => games.findIndex(({ storyId }) => storyId === game.storyId) === at)
    .map(({ storyId, title }) => ({
      id: storyId,
      title,
      description: entries.find(({ id }) => id === storyId)?.description ?? '',
      language: entries.find(({ id }) => id === storyId)?.language,
      running: true,
    }));
  const fresh = entries.filter(
    ({ id, mode: own }) =>
      !own && !bot.servers.isHidden(context.place, id) && !running.some((entry) => entry.id === id),
  );
  return [...running, ...fresh.map((entry) => ({ ...entry, running: false }))];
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
    matches.map(({ id, title, running }) => ({
      id,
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

/** People may send what they typed instead of a suggestion: an id, a title, or a part that fits only one. */
export function pickEntry<Story extends Named>(entries: Story[], typed: string): Story | undefined {
  const matches = searchEntries(entries, typed);
  if (matches.length === 1) return matches[0];
  const name = typed.trim().toLowerCase();
  const named = matches.filter((entry) => namesOf(entry).includes(name) || entry.id === `.${name}`);
  // "raid" means `.raid` only where no story goes by that name.
  return matches.find(({ id }) => id === typed) ?? named.find(({ id }) => !id.startsWith('.')) ?? named[0];
}

/** The id of the story that someone means to play. A hidden story's name must not be taken for a part of another's. */
export async function pickToPlay(bot: Bot, place: string, offered: Named[], typed: string): Promise<string> {
  const all = bot.servers.settingsOf(place).hidden?.length ? await bot.catalog.list(place) : [];
  const hidden = all.filter(({ id }) => !offered.some((entry) => entry.id === id));
  return (pickEntry([...offered, ...hidden], typed) ?? pickEntry(offered, typed))?.id ?? typed;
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

  const stories = entries.length <= MOST_BUTTONS ? buttons(entries, wishes, say) : menus(entries, wishes, say);
  const fields = isBare ? wayFields(ways, say) : [];
  await replyPrivately(interaction, {
    embeds: [{ color: ACCENT, title: say('picker-title'), description: describe(entries, say), fields }],
    components: [...stories, ...wayRows(ways, say)].slice(0, MOST_ROWS),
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

function buttons(entries: PickerEntry[], wishes: Omit<Wishes, 'storyId'>, say: Say): Row[] {
  return buttonRows(
    entries.map(({ id, title, running }) =>
      button(
        openId({ storyId: id, ...wishes }),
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
        group.map(({ id, title, description, running }) => ({
          value: id,
          label: label(running ? say('picker-resume', { title }) : title, 100),
          ...(description && { description: label(description, 100) }),
        })),
      ),
    );
}
