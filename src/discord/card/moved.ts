import { Message } from 'discord.js';
import { findLiveCard } from '../../storage/cards.js';
import type { Session } from '../../storage/sessions.js';
import type { Press } from '../components.js';
import type { Bot, Surface } from '../contracts.js';
import { drawCard } from './draw.js';
import { queueEdit } from './edits.js';
import { afterCard, editLive, type DrawOn } from './live-card.js';
import { showCard } from './show.js';
import { surfaceOn } from './surface.js';

/** Shows the card that a move has led to. A slow picture is added afterwards, so that the move does not wait for it. */
export async function showMoved(to: Press | Message, bot: Bot, session: Session): Promise<void> {
  const postponed: Surface[] = [];
  await showCard(to, bot, session, { postpone: (surface) => postponed.push(surface) });
  const surface = postponed.at(-1);
  if (!surface) return;
  const draw: DrawOn = (cardId) => drawCard(bot, session, surfaceOn(cardId, surface));
  await afterCard(bot, redraw(to, bot, session, draw));
}

/** A pressed card is edited through its interaction, which works on a private card, and needs no permission. */
async function redraw(to: Press | Message, bot: Bot, session: Session, draw: DrawOn): Promise<unknown> {
  if (to instanceof Message) return editLive(to, bot, session, draw);
  const { id } = to.message;
  const live = session.isPrivate ? undefined : await findLiveCard(bot.db, session.id);
  if (live && live.messageId !== id) return editLive(to, bot, session, draw);
  return queueEdit(
    id,
    () => draw(id),
    async (drawLatest) => to.editReply(await drawLatest()),
  );
}
