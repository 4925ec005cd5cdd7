import { ButtonStyle, type ChatInputCommandInteraction } from 'discord.js';
import { countScores, removeScores } from '../../sessions/moderation.js';
import { DAILY_STORY } from '../../sessions/modes/daily.js';
import { redrawPosts } from '../challenge/redraw.js';
import type { Bot, PressHandler } from '../command.js';
import { button, buttonRows } from '../components.js';
import { contextOf } from '../context.js';
import { customId } from '../custom-id.js';
import { sayTo } from '../language.js';
import { beforeUpdate, replyPrivately, update } from '../respond.js';
import { logAction } from './audit.js';
import { readStory, titleOf } from './stories.js';

// Discord checks no permission on a button, so one must not outlast its asker's.
const ANSWER_MS = 10 * 60_000;

/** The question is a new message in answer to a command, so no double click can reach its buttons. */
export async function askToReset(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void> {
  const story = await readStory(interaction, bot, place);
  if (!story) return;
  const say = sayTo(interaction);
  const facts = { title: titleOf(story), count: await countScores(bot, { place, storyId: story.id }) };
  if (facts.count === 0) return replyPrivately(interaction, say('moderate-reset-empty', facts));

  const askerId = interaction.user.id;
  const daily = story.id === DAILY_STORY ? [say('moderate-reset-daily')] : [];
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

export const resetPresses: Record<string, PressHandler> = {
  'reset-keep': forAsker((interaction) => update(interaction, { content: sayTo(interaction)('moderate-reset-kept') })),

  reset: forAsker(async (interaction, [askedAt = '', ...rest], bot) => {
    const say = sayTo(interaction);
    const isFresh = bot.now() - Number.parseInt(askedAt, 36) <= ANSWER_MS;
    if (!isFresh) return update(interaction, { content: say('moderate-reset-expired') });

    const storyId = rest.join(':');
    const resetting = removeScores(bot, { place: contextOf(interaction).place, storyId }).then(
      ({ removed, challenges }) => {
        // Here, so that it is logged even if Discord cannot be answered. A second click removes nothing.
        if (removed > 0) logAction(interaction, bot, 'reset-board', { story: storyId, removed });
        return redrawPosts(interaction.client, bot, challenges, say);
      },
    );
    const notes = await beforeUpdate(interaction, resetting);
    await update(interaction, { content: [say('moderate-reset-done'), ...notes].join('\n') });
  }),
};

function forAsker(handle: PressHandler): PressHandler {
  return (interaction, [askerId, ...args], bot) =>
    askerId === interaction.user.id
      ? handle(interaction, args, bot)
      : replyPrivately(interaction, sayTo(interaction)('moderate-reset-not-yours'));
}
