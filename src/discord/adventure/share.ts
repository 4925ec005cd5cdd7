import { KINDS } from '../../games/index.js';
import { streakOn } from '../../sessions/days.js';
import { modeOf, titleOf } from '../../sessions/modes/index.js';
import { claimOnce, dropClaim } from '../../storage/claims.js';
import { listFinishedDays } from '../../storage/dailies.js';
import type { Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import type { Bot, Press } from '../command.js';
import { contextOf } from '../context.js';
import { isForcedPrivate, refuseUnseen } from '../install.js';
import { sayTo } from '../language.js';
import { reply, replyPrivately } from '../respond.js';
import { redrawCard } from './show.js';

/** Tells how the run went and how it ended, and names no room, foe or ending. Once in each channel. */
export async function share(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { scene, id } = session;
  if (!modeOf(session).hasShare || !scene.ending) return redrawCard(interaction, bot, session);
  if (isForcedPrivate(interaction)) return refuseUnseen(interaction);

  const say = sayTo(interaction);
  const streak = streakOn(session.occasion, await listFinishedDays(bot.db, session.ownerId));
  const { kind } = await bot.catalog.edition(session.editionHash);
  const lines = [
    `**${isolate(literal(contextOf(interaction).member.name))}** · ${literal(titleOf(session))}`,
    KINDS[kind].summarise?.(scene),
    say('daily-share', { score: scene.score ?? 0, moves: session.depth, streak }),
  ];
  const key = `share:${interaction.channelId}`;
  if (!(await claimOnce(bot.db, id, key))) return replyPrivately(interaction, say('daily-already-shared'));
  await reply(interaction, { content: lines.join('\n') }).catch(async (error: unknown) => {
    await dropClaim(bot.db, id, key);
    throw error;
  });
}
