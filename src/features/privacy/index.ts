import { ButtonStyle } from 'discord.js';
import { afterCard } from '../../discord/card/live-card.js';
import {
  ACCENT,
  button,
  buttonRows,
  confirmationRows,
  type Content,
  type Press,
  type Row,
} from '../../discord/components.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { describeSize, sendFile, uploadLimit } from '../../discord/files.js';
import { sayTo } from '../../discord/language.js';
import { beforeReply, beforeUpdate, replyPrivately, update } from '../../discord/respond.js';
import type { Say } from '../../locales/index.js';
import { afterEarlier } from '../../queue.js';
import { writeExport } from '../../workers/export.js';
import { exportUser, forgetUser, privacyParts } from './data.js';

// Each acts on whoever presses it, so the ids need no owner.
export const privacy: Feature = {
  routes: {
    'privacy-back': {
      isForBarred: true,
      handle: (interaction, _, bot) => update(interaction, drawOverview(bot, sayTo(interaction))),
    },
    'privacy-export': { isForBarred: true, isHeavy: true, handle: sendExport },
    'privacy-ask': { isForBarred: true, handle: askToDelete },
    'privacy-delete': { isForBarred: true, handle: deleteData },
  },
};

export function drawOverview(bot: Bot, say: Say): Content {
  const description = [
    say('privacy-stored'),
    say('privacy-not-stored'),
    bot.expiryDays ? say('privacy-kept-for', { days: bot.expiryDays }) : say('privacy-kept'),
    ...privacyParts(bot).flatMap(({ note }) => (note ? say(note) : [])),
    say('privacy-posted-stay'),
    say('privacy-export-omits'),
  ].join('\n\n');
  return { embeds: [{ color: ACCENT, title: say('privacy-title'), description }], components: rows(say) };
}

async function sendExport(interaction: Press, _: string[], bot: Bot): Promise<void> {
  const { id } = interaction.user;
  const [say, limit] = [sayTo(interaction), uploadLimit(interaction)];
  const writing = writeExport(bot.workers, id, () => exportUser(bot, id), limit);
  const made = await beforeReply(interaction, writing, { isPrivate: true });
  if (made === 'busy') return replyPrivately(interaction, say('busy'));
  if (made.bytes.length <= limit) return sendFile(interaction, made.name, async () => made.bytes);
  await replyPrivately(interaction, say('privacy-too-large', { size: describeSize(limit, say) }));
}

function askToDelete(interaction: Press, _: string[], bot: Bot): Promise<void> {
  const say = sayTo(interaction);
  const warnings = privacyParts(bot).flatMap(({ warning }) => (warning ? say(warning) : []));
  const answers = [
    button('privacy-back', say('privacy-keep-button'), ButtonStyle.Primary),
    button('privacy-delete', say('privacy-confirm-button'), ButtonStyle.Danger),
  ];
  return update(interaction, {
    content: [say('privacy-confirm'), say('privacy-posted-stay'), ...warnings].join('\n'),
    components: confirmationRows(rows(say), answers, 'first'),
  });
}

async function deleteData(interaction: Press, _: string[], bot: Bot): Promise<void> {
  const { user, client } = interaction;
  const say = sayTo(interaction);
  // Their earlier requests may yet save something. This must be asked before the first await, or it would wait for itself.
  const deleting = afterEarlier(`user ${user.id}`).then(async () => {
    const followUps = await forgetUser(bot, user.id);
    return Promise.all(followUps.map(async (followUp) => (await afterCard(bot, followUp(client, say))) ?? []));
  });
  const notes = (await beforeUpdate(interaction, deleting)).flat();
  await update(interaction, {
    content: `${[say('privacy-deleted'), ...notes].join(' ')}\n${say('privacy-posted-stay')}`,
  });
}

function rows(say: Say): Row[] {
  const download = button('privacy-export', say('privacy-export-button'));
  return buttonRows([download, button('privacy-ask', say('privacy-delete-button'), ButtonStyle.Danger)], 1);
}
