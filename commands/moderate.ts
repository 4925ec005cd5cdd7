import {
  InteractionContextType,
  PermissionFlagsBits,
  SlashCommandBuilder,
  userMention,
  type ChatInputCommandInteraction,
  type SlashCommandUserOption,
} from 'discord.js';
import { logAction } from '../src/discord/audit.js';
import { contextOf } from '../src/discord/context.js';
import type { Bot, Command } from '../src/discord/contracts.js';
import { described, sayTo } from '../src/discord/language.js';
import { beforeReply, replyPrivately } from '../src/discord/respond.js';
import { quoteTitle, readStory, storyOption, suggestToManager } from '../src/discord/story-option.js';
import { removeFromCases } from '../src/features/case/index.js';
import { redrawPosts } from '../src/features/challenge/index.js';
import { askToReset, barMember } from '../src/features/moderation/index.js';
import { removeScores } from '../src/features/scores/index.js';
import { MANOR_ID } from '../src/games/manor/index.js';
import type { MessageId } from '../src/locales/index.js';

export const moderate: Command = {
  data: described(new SlashCommandBuilder().setName('moderate'), 'moderate-command')
    .setContexts(InteractionContextType.Guild)
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand((remove) =>
      described(remove.setName('remove-scores'), 'moderate-command-remove-scores')
        .addUserOption(userOption)
        .addStringOption((option) => described(storyOption(option), 'moderate-option-any-story').setRequired(false)),
    )
    .addSubcommand((reset) =>
      described(reset.setName('reset-board'), 'moderate-command-reset-board').addStringOption(storyOption),
    )
    .addSubcommand((add) => described(add.setName('bar'), 'moderate-command-bar').addUserOption(userOption))
    .addSubcommand((lift) => described(lift.setName('unbar'), 'moderate-command-unbar').addUserOption(userOption)),
  example: '/moderate remove-scores user:@Biff',

  async execute(interaction, bot) {
    const { place } = contextOf(interaction);
    const action = interaction.options.getSubcommand();
    if (action === 'reset-board') return askToReset(interaction, bot, place);
    const { id } = interaction.options.getUser('user', true);
    if (action === 'remove-scores') return takeOffBoards(interaction, bot, id);
    const answer = await (action === 'bar' ? bar : unbar)(interaction, bot, id);
    await replyPrivately(interaction, sayTo(interaction)(answer, { user: userMention(id) }));
  },

  autocomplete: suggestToManager,
};

function userOption(option: SlashCommandUserOption): SlashCommandUserOption {
  return described(option.setName('user'), 'moderate-option-user').setRequired(true);
}

async function takeOffBoards(interaction: ChatInputCommandInteraction, bot: Bot, userId: string): Promise<void> {
  const { place } = contextOf(interaction);
  const isOneStory = interaction.options.getString('story') !== null;
  const story = isOneStory ? await readStory(interaction, bot, place) : undefined;
  if (isOneStory && !story) return;
  const say = sayTo(interaction);
  const removing = removeScores(bot.db, { place, userId, storyId: story?.id }).then(async (boards) => {
    // A case is part of the daily, and so of the Manor.
    const inCases = (story?.id ?? MANOR_ID) === MANOR_ID ? await removeFromCases(bot.db, place, userId) : 0;
    const removed = boards.length || inCases;
    if (removed > 0) logAction(interaction, bot, 'remove-scores', { userId, story: story?.id, removed });
    return { count: removed, notes: await redrawPosts(interaction.client, bot, boards, say) };
  });
  const { count, notes } = await beforeReply(interaction, removing, { isPrivate: true });

  const user = userMention(userId);
  if (count > 0)
    return replyPrivately(
      interaction,
      [say('moderate-removed', { user, count }), ...notes, say('moderate-removed-hint')].join('\n'),
    );
  await replyPrivately(
    interaction,
    story
      ? say('moderate-no-scores-in-story', { user, title: quoteTitle(story) })
      : say('moderate-no-scores', { user }),
  );
}

async function bar(interaction: ChatInputCommandInteraction, bot: Bot, userId: string): Promise<MessageId> {
  if (userId === interaction.user.id) return 'moderate-bar-self';
  if (userId === interaction.guild?.ownerId) return 'moderate-bar-owner';
  if (!(await barMember(bot, contextOf(interaction).place, userId))) return 'moderate-already-barred';
  logAction(interaction, bot, 'bar', { userId });
  return 'moderate-barred';
}

async function unbar(interaction: ChatInputCommandInteraction, bot: Bot, userId: string): Promise<MessageId> {
  if (!(await bot.servers.setBarred(contextOf(interaction).place, userId, false))) return 'moderate-not-barred';
  logAction(interaction, bot, 'unbar', { userId });
  return 'moderate-unbarred';
}
