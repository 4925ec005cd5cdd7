import { gzipSync } from 'node:zlib';
import { ButtonStyle, SlashCommandBuilder } from 'discord.js';
import type { Bot, Command } from '../src/discord/command.js';
import { ACCENT, button, buttonRows, confirmationRows } from '../src/discord/components.js';
import { describeSize, sendFile, uploadLimit } from '../src/discord/files.js';
import { sayTo } from '../src/discord/language.js';
import { beforeReply, beforeUpdate, replyPrivately, update, type Content } from '../src/discord/respond.js';
import { exportUser, forgetUser } from '../src/sessions/personal.js';
import { toPlain } from '../src/text/shield.js';

const MARKER =
  "If you played today's daily, a hashed marker stays until midnight UTC, so that nobody gets a second attempt.";

const ROWS = buttonRows([button('privacy-export', 'Export'), button('privacy-ask', 'Delete…', ButtonStyle.Danger)], 1);

export const privacy: Command = {
  data: new SlashCommandBuilder()
    .setName('privacy')
    .setDescription('See, export or delete what Parlor stores about you'),
  example: '/privacy',

  execute: (interaction, bot) => replyPrivately(interaction, overview(bot)),

  heavy: ['privacy-export'],
  // Each acts on whoever presses it, so the ids need no owner.
  presses: {
    'privacy-back': (interaction, _, bot) => update(interaction, overview(bot)),

    async 'privacy-export'(interaction, _, bot) {
      const data = await beforeReply(interaction, exportUser(bot, interaction.user.id), { isPrivate: true });
      const json = Buffer.from(
        JSON.stringify(data, (_key, value: unknown) => (typeof value === 'string' ? toPlain(value) : value), 1),
      );
      const limit = uploadLimit(interaction);
      const [name, bytes] = json.length <= limit ? ['parlor-data.json', json] : ['parlor-data.json.gz', gzipSync(json)];
      if (bytes.length <= limit) return sendFile(interaction, name, async () => bytes);
      await replyPrivately(
        interaction,
        `Your data is over the ${describeSize(limit, sayTo(interaction))} that a file here may be. Ask whoever runs this bot for it.`,
      );
    },

    'privacy-ask': (interaction) =>
      update(interaction, {
        content: `**Delete all your games, scores, endings and your streak, in every server?** This cannot be undone.\n${MARKER}`,
        components: confirmationRows(
          ROWS,
          [
            button('privacy-back', 'Keep my data', ButtonStyle.Primary),
            button('privacy-delete', 'Yes, delete it all', ButtonStyle.Danger),
          ],
          'first',
        ),
      }),

    async 'privacy-delete'(interaction, _, bot) {
      const hasMarker = await beforeUpdate(interaction, forgetUser(bot, interaction.user.id));
      const marker = hasMarker ? " A hashed marker of today's daily attempt stays until midnight UTC." : '';
      await update(interaction, { content: `Your data is deleted.${marker}` });
    },
  },
};

function overview({ expiryDays }: Bot): Content {
  const description = [
    '**Stored:** your Discord id and display name; your games, with what you typed in them and the ids of their servers and cards; your results, ranks and daily attempts; what you have found in your games; and your parties and votes.',
    '**Not stored:** any other message.',
    `**Kept:** ${expiryDays ? `games for ${expiryDays} days after their last move, and the rest ` : ''}until you delete it. A server's games and leaderboards go seven days after the bot is removed from it.`,
    "What you typed into a party's game stays in it while others are in the party. An export leaves out the seed and saved state of daily games.",
  ].join('\n\n');
  return {
    embeds: [{ color: ACCENT, title: 'Your data', description }],
    components: ROWS,
  };
}
