import { MessageFlags, messageLink, PermissionFlagsBits, type Message } from 'discord.js';
import { updatePressed } from '../../discord/card/edits.js';
import { afterCard } from '../../discord/card/live-card.js';
import { explainNotOpened } from '../../discord/card/open.js';
import { placeCard, showCard } from '../../discord/card/show.js';
import { isGameThread } from '../../discord/card/threads.js';
import type { Content, Press } from '../../discord/components.js';
import { contextOf } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { beforeUpdate, deferUpdate, replyPrivately } from '../../discord/respond.js';
import type { Say } from '../../locales/index.js';
import { hasPlayedSeed } from '../../storage/played-seeds.js';
import type { Session } from '../../storage/sessions.js';
import { removeScores } from '../scores/index.js';
import { acceptChallenge, canChallenge, challengeBoard, issueChallenge, type Accepted } from './mode.js';
import { drawPost } from './post.js';
import { dropUnposted, findChallenge, savePost } from './queries.js';

export async function accept(interaction: Press, bot: Bot, id: string): Promise<void> {
  const accepted = await beforeUpdate(interaction, acceptChallenge(bot, contextOf(interaction), id));
  await redrawPressedPost(interaction, bot, id);
  const say = sayTo(interaction);
  if (accepted.is !== 'attempt') return replyPrivately(interaction, explain(accepted, say));
  const { session } = accepted;
  const notes = session.scene.ending
    ? [say('challenge-finished')]
    : [say('challenge-begun'), ...((await hasPlayedSeed(bot.db, session)) ? [say('challenge-rehearsed')] : [])];
  await placeCard(interaction, bot, session, { notice: notes.map((note) => `-# ${note}`).join('\n') });
}

/** Challenge, on a last card. */
export async function postChallenge(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  if (!canChallenge(finished)) return showCard(interaction, bot, finished);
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

  const post = await publish(interaction, await drawPost(bot, id, say)).catch((err: unknown) =>
    bot.log.warn({ err, channelId: interaction.channelId }, 'could not post a challenge'),
  );
  if (!post) {
    await dropUnposted(bot.db, id, bot.now());
    await removeScores(bot.db, { place, board: challengeBoard(id) });
    return replyPrivately(interaction, say('challenge-cannot-post'));
  }
  await savePost(bot.db, id, post.channelId, post.id);
  await showCard(interaction, bot, finished);
  if (post.channelId === interaction.channelId) return;
  await replyPrivately(interaction, say('challenge-posted', { link: messageLink(post.channelId, post.id, place) }));
}

export async function redrawPressedPost(interaction: Press, bot: Bot, id: string): Promise<void> {
  await updatePressed(interaction, () => drawPost(bot, id, sayTo(interaction)));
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

function explain(refused: Exclude<Accepted, { is: 'attempt' }> | { is: 'outdated' }, say: Say): string {
  if (refused.is === 'unknown-story') return say('challenge-story-removed');
  return refused.is === 'hidden' || refused.is === 'fault'
    ? explainNotOpened(refused, say)
    : say(`challenge-${refused.is}`);
}
