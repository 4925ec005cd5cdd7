import type { Chart } from '../../adventure/game.js';
import type { Turn } from '../../sessions/play.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Bot, Press } from '../command.js';
import { canAttach } from '../files.js';
import { beforeReply, beforeUpdate, reply, replyForId, replyPrivately, update, type Content } from '../respond.js';
import { recordNewCard, recordRedraw } from './card-log.js';
import { drawCard, drawRestartQuestion, type CardOptions } from './card.js';
import { withMap } from './map.js';
import { isOnPrivateMessage, surfaceForNewCard, surfaceForPress } from './surface.js';

/** Places every new card: start, resume, the picker and Play again. */
export async function placeCard(interaction: Answerable, bot: Bot, session: Session, notice?: string): Promise<void> {
  const { isPrivate } = session;
  const surface = surfaceForNewCard(interaction, bot, isPrivate);
  const card = drawCard(session, surface, { notice });
  const { channel } = interaction;
  const channelId = interaction.channelId ?? '';

  if (isPrivate) {
    // Only a daily game is placed again once it is over.
    const chart = chartFor(interaction, session);
    return replyPrivately(
      interaction,
      chart ? await beforeReply(interaction, withMap(card, bot, chart), { isPrivate }) : card,
    );
  }
  if (!surface.post) return recordNewCard(bot, session, channelId, replyForId(interaction, card, { isPrivate }));

  // Without the Message Content intent, Discord hides replies to a response, but not to an ordinary message.
  await reply(interaction, { content: `📖 **${literal(session.title)}**` });
  const post = async (): Promise<string> => {
    try {
      if (channel?.isSendable()) return (await channel.send(card)).id;
    } catch (err) {
      bot.log.warn({ err, channelId }, 'could not post a card, so it becomes the response');
    }
    return (await interaction.editReply(drawCard(session, { ...surface, replies: false }, { notice }))).id;
  };
  await recordNewCard(bot, session, channelId, post());
}

/** Redraws the card that was pressed. */
export async function redrawCard(interaction: Press, bot: Bot, session: Session, options?: CardOptions): Promise<void> {
  const drawn = drawCard(session, surfaceForPress(interaction, bot), options);
  const chart = chartFor(interaction, session);
  const card = chart ? await beforeUpdate(interaction, withMap(drawn, bot, chart)) : drawn;
  await replaceCard(interaction, bot, session, card);
}

/** Waits for a move, then shows where it led, or privately why it was stopped. */
export async function showTurn(interaction: Press, bot: Bot, playing: Promise<Turn>): Promise<void> {
  const turn = await beforeUpdate(interaction, playing);
  if (turn.kind === 'fault') await replyPrivately(interaction, explainFault(turn.explanation));
  else await redrawCard(interaction, bot, turn.session);
}

export function explainFault(explanation: string): string {
  return `${literal(shorten(explanation, 300))} Your game is safe: try again, pick another move, or Restart.`;
}

export function askToRestart(interaction: Press, bot: Bot, session: Session, seed: string): Promise<void> {
  const question = drawRestartQuestion(session, surfaceForPress(interaction, bot), seed);
  // Recorded as showing no turn, so that replying "yes" to it cannot make a move in the story.
  return replaceCard(interaction, bot, { ...session, turn: -1 }, question);
}

/** A last card shows the whole house. */
function chartFor(interaction: Answerable, { scene }: Session): Chart | undefined {
  return scene.ending && canAttach(interaction) ? scene.chart : undefined;
}

async function replaceCard(interaction: Press, bot: Bot, session: Session, card: Content): Promise<void> {
  const shown = update(interaction, card);
  // Nobody can reply to a private message.
  await (isOnPrivateMessage(interaction) ? shown : recordRedraw(bot, session, interaction.message.id, shown));
}
