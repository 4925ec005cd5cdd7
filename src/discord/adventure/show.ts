import { PermissionFlagsBits } from 'discord.js';
import { sayIn } from '../../locales/index.js';
import { canChallenge } from '../../sessions/modes/challenge.js';
import { titleOf } from '../../sessions/modes/index.js';
import { isRally } from '../../sessions/modes/rally.js';
import { sceneAmongOthers } from '../../sessions/others.js';
import { standingOf } from '../../sessions/results.js';
import { withoutSpoilers } from '../../sessions/spoilers.js';
import { findChallenge } from '../../storage/challenges.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Bot, Press } from '../command.js';
import { askForInvite } from '../install.js';
import { botMay } from '../permissions.js';
import { composeRally } from '../rally/card.js';
import { beforeReply, reply, replyForId, replyPrivately, type Content } from '../respond.js';
import { drawCard, drawRestartQuestion, type CardOptions } from './card.js';
import { readControlId } from './ids.js';
import { askingToRestart, noteSceneChange } from './late.js';
import { afterCard, editLive, keepOneLive, makeLive, recordPrivate, retireAll, type Spot } from './live-card.js';
import { withMap } from './map.js';
import { paintByPress, type Draw } from './paint.js';
import { withPicture } from './picture.js';
import { isOnPrivateMessage, surfaceForNewCard, surfaceForPress, type Surface } from './surface.js';
import { addToThread, placeInThread } from './threads.js';

interface Placing {
  notice?: string | undefined;
  /** The game has had a card before. */
  isResumed?: boolean;
}

/** Places every new card: start, resume, the picker and Play again. */
export async function placeCard(
  interaction: Answerable,
  bot: Bot,
  session: Session,
  placing: Placing = {},
): Promise<void> {
  const { isPrivate } = session;
  const surface = surfaceForNewCard(interaction, bot, isPrivate);
  const invite = !isPrivate && askForInvite(interaction, sayIn(session.language));
  const notice = invite ? [placing.notice, `-# ${invite}`].filter(Boolean).join('\n') : placing.notice;
  const draw = (on: Surface): Promise<Content> =>
    beforeReply(interaction, composeCard(bot, session, on, { ...placing, notice }), { isPrivate });

  if (isPrivate) {
    const card = await draw(surface);
    if (interaction.guildId) await replyPrivately(interaction, card);
    else await recordPrivate(interaction, bot, session, replyForId(interaction, card, { isPrivate }));
    return placing.isResumed ? afterCard(bot, retireAll(interaction, bot, session)) : undefined;
  }

  const isInThread = await placeInThread(interaction, bot, session, (thread, isNew) => {
    const on = { ...surface, replies: true, missing: [], canAttach: botMay(thread, PermissionFlagsBits.AttachFiles) };
    const tip =
      isNew && bot.readsContent && !session.party ? `-# ${sayIn(session.language)('thread-just-type')}` : undefined;
    const posting = composeCard(bot, session, on, { notice: placing.notice ?? tip }).then(
      async (card) => (await thread.send(card)).id,
    );
    return goLive({ client: thread.client, channelId: thread.id }, on, posting);
  });
  if (!isInThread) await goLive(interaction, surface, post());

  async function post(): Promise<string> {
    const card = await draw(surface);
    if (!surface.post) return replyForId(interaction, card, { isPrivate });

    // Without the Message Content intent, Discord hides replies to a response, but not to an ordinary message.
    const line = { content: `📖 **${literal(titleOf(session))}**` };
    if (!interaction.replied) await reply(interaction, line, { isPrivate: placing.isResumed });
    try {
      if (interaction.channel?.isSendable()) return (await interaction.channel.send(card)).id;
    } catch (err) {
      bot.log.warn({ err, channelId: interaction.channelId }, 'could not post a card, so it becomes the response');
    }
    const plain = await draw({ ...surface, replies: false });
    return (await (placing.isResumed ? interaction.followUp(plain) : interaction.editReply(plain))).id;
  }

  async function goLive(spot: Spot, on: Surface, posting: Promise<string>): Promise<void> {
    // The card before could still be played while this one was on its way.
    const since = placing.isResumed ? posting.then(() => afterCard(bot, findSession(bot.db, session.id))) : undefined;
    const [saved] = await Promise.all([since, makeLive(spot, bot, session, posting)]);
    if (saved && saved.turn > session.turn)
      await afterCard(bot, editLive(spot, bot, session, drawSaved(bot, saved, on)));
  }
}

/** Redraws the card that was pressed. */
export async function redrawCard(interaction: Press, bot: Bot, session: Session, options?: CardOptions): Promise<void> {
  const surface = surfaceForPress(interaction, bot);
  noteSceneChange(interaction, session);
  askingToRestart.delete(interaction.message.id);
  await paintByPress(interaction, () => composeCard(bot, session, surface, options));
  if (isOnPrivateMessage(interaction)) return;
  const draw = drawSaved(bot, session, surface, options);
  await afterCard(bot, keepOneLive(interaction, bot, session, interaction.message.id, draw));
  if (readControlId(interaction.customId).route === 'join') await addToThread(interaction, bot, interaction.channel);
}

/** For an edit, which may wait long enough for the game to move. */
function drawSaved(bot: Bot, session: Session, surface: Surface, options?: CardOptions): Draw {
  return async () => composeCard(bot, (await findSession(bot.db, session.id)) ?? session, surface, options);
}

export function askToRestart(interaction: Press, bot: Bot, session: Session, seed: string): Promise<void> {
  askingToRestart.set(interaction.message.id, true);
  return paintByPress(interaction, () => drawRestartQuestion(session, surfaceForPress(interaction, bot), seed));
}

/** A card with what the server's other players add to it. A last card also gives the player's rank, and shows the whole house. */
export async function composeCard(
  bot: Bot,
  session: Session,
  surface: Surface,
  options?: CardOptions,
): Promise<Content> {
  if (isRally(session)) return composeRally(bot, session, surface, options?.notice);
  const { ending, chart } = await withoutSpoilers(bot, session);
  const shown = { ...session, scene: await sceneAmongOthers(bot, surface.place, session) };
  if (!ending) return withPicture(drawCard(shown, surface, options), bot, session, surface.canAttach);
  const standing = await standingOf(bot, surface.place, session);
  const isChallenge = canChallenge(session) && (await findChallenge(bot.db, session.id)) !== undefined;
  const card = drawCard(shown, surface, { ...options, standing, isChallenge });
  const isSpoiler = isChallenge && !session.isPrivate;
  return chart && surface.canAttach && !isSpoiler
    ? withMap(card, bot, chart, sayIn(session.language), session.id)
    : withPicture(card, bot, session, surface.canAttach);
}
