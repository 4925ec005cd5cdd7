import { ButtonStyle } from 'discord.js';
import type { Entry } from '../../catalog/index.js';
import { openAndPlace } from '../../discord/card/open.js';
import {
  ACCENT,
  button,
  buttonRows,
  chunk,
  label,
  menuRow,
  OPTIONS_PER_MENU,
  ROWS_PER_MESSAGE,
  type Answerable,
  type Row,
} from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { replyPrivately } from '../../discord/respond.js';
import { noSuchStory, pickNamed, searchStories, suggest } from '../../discord/story-option.js';
import type { Say } from '../../locales/index.js';
import type { Context, StartOptions } from '../../sessions/contracts.js';
import { modeOf } from '../../sessions/modes.js';
import { findSession } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { listOffers, offerFields, offerRows } from './offers.js';
import { openId } from './open-id.js';

const MOST_BUTTONS = 10;
const LIST_LENGTH = 3500;

/** How to play whichever story is picked. */
type PlayOptions = Omit<StartOptions, 'storyId'>;

/** `key` is what opens it: the story's id, or the game's own where the player is running several of that story. */
type PickerEntry = Omit<Entry, 'endings'> & { key: string; running: boolean };

/** What a player can open here: their running games first, even if the story has since been removed or hidden. */
export async function listForPicker(bot: Bot, context: Context, mode: string): Promise<PickerEntry[]> {
  const entries = await bot.catalog.list(context.place);
  const games = await modeOf(bot, { mode }).listRunning(bot.db, context);
  const running: PickerEntry[] = [];
  for (const game of games) {
    const story = entries.find(({ id }) => id === game.storyId);
    const twins = games.filter(({ storyId, title }) => storyId === game.storyId || title === game.title);
    // Twins are told apart by a number and by where they stand. Those come first, as a button cuts a long title short.
    const heading = twins.length > 1 && (await findSession(bot.db, game.id))?.scene.heading;
    const prefix = twins.length > 1 ? `(${twins.indexOf(game) + 1}) ${heading ? `${heading} · ` : ''}` : '';
    running.push({
      id: game.storyId,
      key: twins.length > 1 ? game.id : game.storyId,
      title: prefix + game.title,
      description: story?.description ?? '',
      language: story?.language,
      running: true,
    });
  }
  const fresh = entries.filter(
    ({ id, mode: own }) =>
      !own && !bot.servers.isHidden(context.place, id) && !running.some((entry) => entry.id === id),
  );
  return [...running, ...fresh.map((entry) => ({ ...entry, key: entry.id, running: false }))];
}

export function suggestGames(matches: PickerEntry[], say: Say): ReturnType<typeof suggest> {
  return suggest(
    matches.map(({ key, title, running }) => ({
      id: key,
      title: running ? say('picker-suggest-resume', { title: label(title, 80) }) : title,
    })),
  );
}

/** Opens the game or story that `typed` names. Those that it names only in part are offered, never started. */
export async function openTyped(interaction: Answerable, bot: Bot, options: PlayOptions, typed: string): Promise<void> {
  const context = contextOf(interaction);
  const offered = await listForPicker(bot, context, options.mode);
  // Hidden stories too, so that their names get the true reason.
  const stories = (await bot.catalog.list(context.place)).filter(({ mode }) => !mode);
  const storyId = offered.some(({ key }) => key === typed) ? typed : pickNamed([...offered, ...stories], typed)?.id;
  if (storyId) return openAndPlace(interaction, bot, { ...options, storyId });

  const say = sayTo(interaction);
  const components = storyRows(searchStories(offered, typed), options, say);
  const content =
    components.length > 0 ? say('open-did-you-mean', { story: literal(shorten(typed, 60)) }) : noSuchStory(say, typed);
  await replyPrivately(interaction, { content, components });
}

export async function showPicker(interaction: Answerable, bot: Bot, options: PlayOptions): Promise<void> {
  const context = contextOf(interaction);
  const say = sayTo(interaction);
  const entries = await listForPicker(bot, context, options.mode);
  // A seed, privacy or a party is meant for a story, which the other ways to play would ignore.
  const isBare = !modeOf(bot, options).shared && !options.seed && !options.isPrivate;
  const offers = isBare ? listOffers(bot, context.place) : [];
  if (entries.length === 0)
    return replyPrivately(interaction, { content: say('picker-empty'), components: offerRows(offers, say) });

  const fields = isBare ? offerFields(offers, say) : [];
  await replyPrivately(interaction, {
    embeds: [{ color: ACCENT, title: say('picker-title'), description: describe(entries, say), fields }],
    components: [...storyRows(entries, options, say), ...offerRows(offers, say)].slice(0, ROWS_PER_MESSAGE),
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

function storyRows(entries: PickerEntry[], options: PlayOptions, say: Say): Row[] {
  if (entries.length > MOST_BUTTONS) return menus(entries, options, say);
  return buttonRows(
    entries.map(({ key, title, running }) =>
      button(
        openId({ storyId: key, ...options }),
        label(running ? say('picker-resume', { title }) : title, 38),
        running ? ButtonStyle.Success : ButtonStyle.Primary,
      ),
    ),
  );
}

function menus(entries: PickerEntry[], options: PlayOptions, say: Say): Row[] {
  return chunk(entries, OPTIONS_PER_MENU)
    .slice(0, ROWS_PER_MESSAGE)
    .map((group, index) =>
      // The chosen value names the story; the index only keeps the menus' ids apart.
      menuRow(
        openId({ storyId: String(index), ...options }),
        say('picker-menu', { from: index * OPTIONS_PER_MENU + 1, to: index * OPTIONS_PER_MENU + group.length }),
        group.map(({ key, title, description, running }) => ({
          value: key,
          label: label(running ? say('picker-resume', { title }) : title, 100),
          ...(description && { description: label(description, 100) }),
        })),
      ),
    );
}
