import { showCard } from '../../discord/card/show.js';
import type { Press } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { isForcedPrivate, refuseUnseen } from '../../discord/install.js';
import { sayTo } from '../../discord/language.js';
import { beforeReply, reply, replyPrivately } from '../../discord/respond.js';
import { summarise } from '../../games/manor/index.js';
import { isSecret, titleOf } from '../../sessions/modes.js';
import { claimOnce, dropClaim } from '../../storage/claims.js';
import type { Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { drawPage } from '../artwork/index.js';
import { streakOn } from './days.js';
import { listFinishedDays } from './queries.js';

/** Tells how the run went and how it ended, and names no room, foe or ending while others can play it. Once in each channel. */
export async function share(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { scene, id } = session;
  if (session.mode !== 'daily' || !scene.ending) return showCard(interaction, bot, session);
  if (isForcedPrivate(interaction)) return refuseUnseen(interaction);

  const say = sayTo(interaction);
  const streak = streakOn(session.occasion, await listFinishedDays(bot.db, session.ownerId));
  const { name } = contextOf(interaction).member;
  const lines = [
    `**${isolate(literal(name))}** · ${literal(titleOf(bot, session))}`,
    summarise(scene),
    say('daily-share', { score: scene.score ?? 0, moves: session.depth, streak }),
  ];
  const key = `share:${interaction.channelId}`;
  if (!(await claimOnce(bot.db, id, key))) return replyPrivately(interaction, say('daily-already-shared'));
  const posting = beforeReply(interaction, drawPage(bot, session, name, isSecret(bot, session))).then((page) =>
    reply(interaction, { content: lines.join('\n'), ...(page && { files: [page.file] }) }),
  );
  await posting.catch(async (error: unknown) => {
    await dropClaim(bot.db, id, key);
    throw error;
  });
}
