import { ButtonStyle, SlashCommandBuilder } from 'discord.js';
import { afterCard, editLive } from '../src/discord/adventure/live-card.js';
import { composeCard } from '../src/discord/adventure/show.js';
import { redrawPosts } from '../src/discord/challenge/redraw.js';
import type { Bot, Command, Press } from '../src/discord/command.js';
import { ACCENT, button, buttonRows, confirmationRows, type Row } from '../src/discord/components.js';
import { describeSize, sendFile, uploadLimit } from '../src/discord/files.js';
import { afterEarlier } from '../src/discord/in-flight.js';
import { described, sayTo } from '../src/discord/language.js';
import { beforeReply, beforeUpdate, replyPrivately, update, type Content } from '../src/discord/respond.js';
import type { Say } from '../src/locales/index.js';
import { exportUser, forgetUser } from '../src/sessions/personal.js';
import { findSession } from '../src/storage/sessions.js';
import { writeExport } from '../src/workers/export.js';

export const privacy: Command = {
  data: described(new SlashCommandBuilder(), 'command-privacy').setName('privacy'),
  example: '/privacy',
  isForBarred: true,

  execute: (interaction, bot) => replyPrivately(interaction, overview(bot, sayTo(interaction))),

  heavy: ['privacy-export'],
  // Each acts on whoever presses it, so the ids need no owner.
  presses: {
    'privacy-back': (interaction, _, bot) => update(interaction, overview(bot, sayTo(interaction))),

    async 'privacy-export'(interaction, _, bot) {
      const { id } = interaction.user;
      const [say, limit] = [sayTo(interaction), uploadLimit(interaction)];
      const writing = writeExport(bot.workers, id, () => exportUser(bot, id), limit);
      const made = await beforeReply(interaction, writing, { isPrivate: true });
      if (made === 'busy') return replyPrivately(interaction, say('busy'));
      if (made.bytes.length <= limit) return sendFile(interaction, made.name, async () => made.bytes);
      await replyPrivately(interaction, say('privacy-too-large', { size: describeSize(limit, say) }));
    },

    'privacy-ask'(interaction) {
      const say = sayTo(interaction);
      return update(interaction, {
        content: `${say('privacy-confirm')}\n${say('privacy-posted-stay')}\n${say('privacy-marker')}`,
        components: confirmationRows(
          rows(say),
          [
            button('privacy-back', say('privacy-keep-button'), ButtonStyle.Primary),
            button('privacy-delete', say('privacy-confirm-button'), ButtonStyle.Danger),
          ],
          'first',
        ),
      });
    },

    async 'privacy-delete'(interaction, _, bot) {
      const { user, id } = interaction;
      const deleting = afterEarlier(user.id, id).then(() => forgetUser(bot, user.id));
      const { hasMarker, challenges, parties } = await beforeUpdate(interaction, deleting);
      const say = sayTo(interaction);
      const notes = await beforeUpdate(interaction, redrawPosts(interaction.client, bot, challenges, say));
      const done = say(hasMarker ? 'privacy-deleted-but-marker' : 'privacy-deleted');
      await update(interaction, { content: [done, say('privacy-posted-stay'), ...notes].join('\n') });
      for (const sessionId of parties) await afterCard(bot, redrawParty(interaction, bot, sessionId));
    },
  },
};

async function redrawParty(interaction: Press, bot: Bot, sessionId: string): Promise<void> {
  const session = await findSession(bot.db, sessionId);
  if (!session) return;
  const surface = { place: session.place, playerName: '', canAttach: true, replies: false, missing: [] };
  await editLive(interaction, bot, session, () => composeCard(bot, session, surface));
}

function overview({ expiryDays }: Bot, say: Say): Content {
  const description = [
    say('privacy-stored'),
    say('privacy-not-stored'),
    expiryDays ? say('privacy-kept-for', { days: expiryDays }) : say('privacy-kept'),
    say('privacy-exceptions'),
    say('challenge-privacy'),
    say('privacy-posted-stay'),
    say('privacy-export-omits'),
  ].join('\n\n');
  return {
    embeds: [{ color: ACCENT, title: say('privacy-title'), description }],
    components: rows(say),
  };
}

function rows(say: Say): Row[] {
  return buttonRows(
    [
      button('privacy-export', say('privacy-export-button')),
      button('privacy-ask', say('privacy-delete-button'), ButtonStyle.Danger),
    ],
    1,
  );
}
