import { ButtonStyle, type ChatInputCommandInteraction } from 'discord.js';
import { logAction } from '../../discord/audit.js';
import { button, buttonRows } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot, Feature, PressHandler } from '../../discord/contracts.js';
import { customId } from '../../discord/custom-id.js';
import { sayTo } from '../../discord/language.js';
import { beforeUpdate, replyPrivately, update } from '../../discord/respond.js';
import { quoteTitle, readStory } from '../../discord/story-option.js';
import { MANOR_ID } from '../../games/manor/index.js';
import type { Services } from '../../sessions/contracts.js';
import { redrawPosts } from '../challenge/index.js';
import { countScores, removeScores } from '../scores/index.js';

// Discord checks no permission on a button, so one must not outlast its asker's.
const ANSWER_MS = 10 * 60_000;

/** The question is a new message in answer to a command, so no double click can reach its buttons. */
export async function askToReset(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const story = await readStory(interaction, bot, place);
  if (!story) return;
  const say = sayTo(interaction);
  const facts = { title: quoteTitle(story), count: await countScores(bot.db, place, story.id) };
  if (facts.count === 0) return replyPrivately(interaction, say('moderate-reset-empty', facts));

  const askerId = interaction.user.id;
  const daily = story.id === MANOR_ID ? [say('moderate-reset-daily')] : [];
  await replyPrivately(interaction, {
    content: [say('moderate-reset-ask', facts), ...daily].join('\n'),
    components: buttonRows([
      button(customId('reset-keep', askerId), say('moderate-reset-keep'), ButtonStyle.Primary),
      button(
        customId('reset', askerId, bot.now().toString(36), story.id),
        say('moderate-reset-confirm'),
        ButtonStyle.Danger,
      ),
    ]),
  });
}

export const moderation: Feature = {
  routes: {
    'reset-keep': forAsker((interaction) =>
      update(interaction, { content: sayTo(interaction)('moderate-reset-kept') }),
    ),

    reset: forAsker(async (interaction, [askedAt = '', ...rest], bot) => {
      const say = sayTo(interaction);
      const isFresh = bot.now() - Number.parseInt(askedAt, 36) <= ANSWER_MS;
      if (!isFresh) return update(interaction, { content: say('moderate-reset-expired') });

      const storyId = rest.join(':');
      const resetting = removeScores(bot.db, { place: contextOf(interaction).place, storyId }).then((boards) => {
        const removed = boards.length;
        // Here, so that it is logged even if Discord cannot be answered. A second click removes nothing.
        if (removed > 0) logAction(interaction, bot, 'reset-board', { story: storyId, removed });
        return redrawPosts(interaction.client, bot, boards, say);
      });
      const notes = await beforeUpdate(interaction, resetting);
      await update(interaction, { content: [say('moderate-reset-done'), ...notes].join('\n') });
    }),
  },
};

/** False if they were barred already. */
export async function barMember(services: Services, place: string, userId: string): Promise<boolean> {
  const isNew = await services.servers.setBarred(place, userId, true);
  for (const feature of services.features) await feature.onBar?.(services, place, userId);
  return isNew;
}

function forAsker(handle: PressHandler): PressHandler {
  return (interaction, [askerId, ...args], bot) =>
    askerId === interaction.user.id
      ? handle(interaction, args, bot)
      : replyPrivately(interaction, sayTo(interaction)('moderate-reset-not-yours'));
}
