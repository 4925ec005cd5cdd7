import { messageLink, MessageFlags, PermissionFlagsBits, type Message } from 'discord.js';
import type { Say } from '../../locales/index.js';
import {
  acceptChallenge,
  canChallenge,
  isAttempt,
  issueChallenge,
  type Accepted,
} from '../../sessions/modes/challenge.js';
import { dropUnposted, findChallenge, savePost } from '../../storage/challenges.js';
import { hasPlayedSeed } from '../../storage/played-seeds.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { afterCard, editCard } from '../adventure/live-card.js';
import { paintByPress } from '../adventure/paint.js';
import { placeCard, redrawCard } from '../adventure/show.js';
import { isGameThread } from '../adventure/threads.js';
import type { Bot, Press, PressHandler } from '../command.js';
import { contextOf } from '../context.js';
import { sayTo } from '../language.js';
import { beforeUpdate, deferUpdate, replyPrivately, type Content } from '../respond.js';
import { composePost } from './post.js';

/** The post's buttons. Each press redraws it, which works even where the bot may edit nothing. */
export const challengePresses: Record<string, PressHandler> = {
  'challenge-refresh': (interaction, [id = ''], bot) => redrawPost(interaction, bot, id),

  async 'challenge-accept'(interaction, [id = ''], bot) {
    const accepted = await beforeUpdate(interaction, acceptChallenge(bot, contextOf(interaction), id));
    await redrawPost(interaction, bot, id);
    const say = sayTo(interaction);
    if (accepted.is !== 'attempt') return replyPrivately(interaction, explain(accepted, say));
    const { session } = accepted;
    const notes = session.scene.ending
      ? [say('challenge-finished')]
      : [say('challenge-begun'), ...((await hasPlayedSeed(bot.db, session)) ? [say('challenge-rehearsed')] : [])];
    await placeCard(interaction, bot, session, { notice: notes.map((note) => `-# ${note}`).join('\n') });
  },
};

/** Challenge, on a last card. */
export async function postChallenge(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  if (!canChallenge(finished)) return redrawCard(interaction, bot, finished);
  // The card is redrawn last, since it loses its seed only if the post goes out.
  await deferUpdate(interaction);
  const say = sayTo(interaction);
  const issued = await issueChallenge(bot, contextOf(interaction), finished);
  if (!('challenge' in issued)) return replyPrivately(interaction, explain(issued, say));
  const { id, place, channel_id: channelId, message_id: messageId } = issued.challenge;
  if (issued.is === 'issued-before') {
    const link = messageId && messageLink(channelId, messageId, place);
    return replyPrivately(interaction, `${say('challenge-already-posted')} ${link}`.trim());
  }

  const post = await publish(interaction, await composePost(bot, id, say)).catch((err: unknown) =>
    bot.log.warn({ err, channelId: interaction.channelId }, 'could not post a challenge'),
  );
  if (!post) {
    await dropUnposted(bot.db, id, bot.now());
    return replyPrivately(interaction, say('challenge-cannot-post'));
  }
  await savePost(bot.db, id, post.channelId, post.id);
  await redrawCard(interaction, bot, finished);
  if (post.channelId === interaction.channelId) return;
  await replyPrivately(interaction, say('challenge-posted', { link: messageLink(post.channelId, post.id, place) }));
}

/** After any move: if it ended an attempt, puts the score on the post. Failing that, the post's next press does. */
export async function reportAttempt(interaction: Press, bot: Bot, session: Session): Promise<void> {
  const { scene, occasion } = session;
  const challenge = isAttempt(session) && scene.ending && (await findChallenge(bot.db, occasion));
  if (!challenge || !challenge.message_id) return;
  const post = { channelId: challenge.channel_id, messageId: challenge.message_id };
  await editCard(interaction, bot, post, () => composePost(bot, occasion, sayTo(interaction)));
}

async function redrawPost(interaction: Press, bot: Bot, id: string): Promise<void> {
  await paintByPress(interaction, () => composePost(bot, id, sayTo(interaction)));
  await afterCard(bot, recordPost(interaction, bot, id));
}

/** The post's id may never have come back to the bot. */
async function recordPost({ message }: Press, { db }: Bot, id: string): Promise<void> {
  if ((await findChallenge(db, id))?.message_id === '') await savePost(db, id, message.channelId, message.id);
}

/** Gives nothing if only the challenger can see the post, which is how Discord treats an app that may not post. */
async function publish(interaction: Press, post: Content): Promise<Message | undefined> {
  // Friends do not look in a game's own thread.
  const parent = isGameThread(interaction.channel) ? interaction.channel.parent : null;
  const held = interaction.inCachedGuild() ? parent?.permissionsFor(interaction.member) : null;
  if (parent?.isSendable() && held?.has(PermissionFlagsBits.SendMessages)) {
    const sent = await parent.send(post).catch(() => undefined);
    if (sent) return sent;
  }
  const sent = await interaction.followUp(post);
  if (!sent.flags.has(MessageFlags.Ephemeral)) return sent;
  await interaction.deleteReply(sent.id);
  return undefined;
}

function explain(refused: { is: 'outdated' } | Exclude<Accepted, { is: 'attempt' }>, say: Say): string {
  switch (refused.is) {
    case 'hidden':
      return say('refusal-hidden');
    case 'unknown-story':
      return say('challenge-story-removed');
    case 'fault':
      return say('open-fault', { explanation: literal(shorten(refused.explanation, 500)) });
    default:
      return say(`challenge-${refused.is}`);
  }
}
