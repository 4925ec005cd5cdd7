import { KINDS } from '../../adventure/kinds.js';
import { dayOf, streakOn } from '../../sessions/days.js';
import { listFinishedDays } from '../../storage/dailies.js';
import type { Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import { formatNumber } from '../../text/whole-number.js';
import type { Bot, Press } from '../command.js';
import { reply } from '../respond.js';
import { redrawCard } from './show.js';
import { displayName } from './surface.js';

/** Tells how far the run went and how it ended, and names no room, foe or ending. */
export async function share(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { ending, score = 0 } = session.scene;
  if (session.mode !== 'daily' || !ending) return redrawCard(interaction, bot, session);

  const day = dayOf(session);
  const streak = streakOn(day, await listFinishedDays(bot.db, session.ownerId));
  const { kind } = await bot.catalog.edition(session.editionHash);
  const lines = [
    `**${literal(displayName(interaction))}** · Daily Manor, ${day}`,
    KINDS[kind].summarise?.(session.scene),
    `${formatNumber(score)} points in ${session.depth} moves · 🔥 ${streak}-day streak`,
  ];
  await reply(interaction, { content: lines.join('\n') });
}
