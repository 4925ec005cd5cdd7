// Where a card goes: in place of the one that was pressed, under a reply, or as a new message.
import { Message, PermissionFlagsBits } from 'discord.js';
import { sayIn } from '../../locales/index.js';
import { modeOf, titleOf } from '../../sessions/modes.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Content, Press } from '../components.js';
import type { Bot, Surface } from '../contracts.js';
import { askForInvite } from '../install.js';
import { botMay, botMayPost, postUnder } from '../permissions.js';
import { beforeReply, reply, replyForId, replyPrivately } from '../respond.js';
import { drawCard, type CardOptions } from './draw.js';
import { updatePressed, type Draw } from './edits.js';
import { askingToRestart, noteNewScene } from './late.js';
import { afterCard, editLive, keepOneLive, recordMessage, retireAll, type InChannel } from './live-card.js';
import { isOnPrivateMessage, surfaceForNewCard, surfaceForPress, surfaceForReply } from './surface.js';
import { placeInThread } from './threads.js';

interface ShowOptions extends CardOptions {
  /** Only votes or members have changed, so a reply leaves the card where it is. */
  isSameTurn?: boolean;
}

/** Shows a game to whoever pressed or replied to its card. */
export async function showCard(
  to: Press | Message,
  bot: Bot,
  session: Session,
  options: ShowOptions = {},
): Promise<void> {
  if (modeOf(bot, session).shared && (!options.isSameTurn || !(to instanceof Message))) noteNewScene(to, session);
  if (to instanceof Message) return showUnderReply(to, bot, session, options);

  const isQuestion = options.restartSeed !== undefined;
  if (isQuestion) askingToRestart.set(to.message.id, true);
  else askingToRestart.delete(to.message.id);
  // A public game is shown to everyone, even if the press was on a private note.
  if (isOnPrivateMessage(to) && !session.isPrivate && !isQuestion && options.page === undefined)
    return placeCard(to, bot, session, { notice: options.notice, isResumed: true });

  const surface = { ...surfaceForPress(to, bot), ...(isQuestion && { replies: false }) };
  await updatePressed(to, () => drawCard(bot, session, surface, options));
  if (isOnPrivateMessage(to) || isQuestion) return;
  await afterCard(bot, keepOneLive(to, bot, session, to.message.id, drawLatest(bot, session, surface, options)));
}

/** Posts a note under a message. With a session, a reply to the note counts as one to its card. */
export async function postNote(message: Message, bot: Bot, note: string | Content, session?: Session): Promise<void> {
  if (!botMayPost(message.channel)) return;
  const posting = postUnder(message, typeof note === 'string' ? { content: note } : note);
  await (session ? recordMessage(message, bot, session, 'hint', posting) : posting).catch((err: unknown) =>
    bot.log.warn({ err }, 'could not answer a reply'),
  );
}

/** Places every new card: on starting, on resuming, from the picker and after Play again. */
export async function placeCard(
  interaction: Answerable,
  bot: Bot,
  session: Session,
  { notice, isResumed }: { notice?: string | undefined; isResumed?: boolean } = {},
): Promise<void> {
  const { isPrivate } = session;
  const say = sayIn(session.language);
  const surface = surfaceForNewCard(interaction, bot, isPrivate);
  const invite = !isPrivate && askForInvite(interaction, say);
  const notices = invite ? [notice, `-# ${invite}`].filter(Boolean).join('\n') : notice;
  const draw = (on: Surface): Promise<Content> =>
    beforeReply(interaction, drawCard(bot, session, on, { notice: notices }), { isPrivate });

  if (isPrivate) {
    const card = await draw(surface);
    if (interaction.guildId) await replyPrivately(interaction, card);
    // Recorded, so that what is typed under it in a DM does not reach an older game.
    else await recordMessage(interaction, bot, session, 'retired', replyForId(interaction, card, { isPrivate }));
    return isResumed ? afterCard(bot, retireAll(interaction, bot, session)) : undefined;
  }

  const isInThread = await placeInThread(interaction, bot, session, (thread, isNew) => {
    const on = { ...surface, replies: true, missing: [], canAttach: botMay(thread, PermissionFlagsBits.AttachFiles) };
    const hasTip = isNew && bot.readsContent && !modeOf(bot, session).shared;
    const drawing = drawCard(bot, session, on, {
      notice: notice ?? (hasTip ? `-# ${say('thread-just-type')}` : undefined),
    });
    const posting = drawing.then(async (card) => (await thread.send(card)).id);
    return makeLive({ client: thread.client, channelId: thread.id }, on, posting);
  });
  if (!isInThread) await makeLive(interaction, surface, post());

  async function post(): Promise<string> {
    const card = await draw(surface);
    if (!surface.post) return replyForId(interaction, card, { isPrivate });

    // Without the Message Content intent, Discord hides replies to a response, but not to an ordinary message.
    const line = { content: `📖 **${literal(titleOf(bot, session))}**` };
    if (!interaction.replied) await reply(interaction, line, { isPrivate: isResumed });
    try {
      if (interaction.channel?.isSendable()) return (await interaction.channel.send(card)).id;
    } catch (err) {
      bot.log.warn({ err, channelId: interaction.channelId }, 'could not post a card, so it becomes the response');
    }
    const plain = await draw({ ...surface, replies: false });
    return (await (isResumed ? interaction.followUp(plain) : interaction.editReply(plain))).id;
  }

  async function makeLive(where: InChannel, on: Surface, posting: Promise<string>): Promise<void> {
    // The card before could still be played while this one was on its way.
    const since = isResumed ? posting.then(() => afterCard(bot, findSession(bot.db, session.id))) : undefined;
    const [saved] = await Promise.all([since, recordMessage(where, bot, session, 'live', posting)]);
    if (saved && saved.turn > session.turn)
      await afterCard(bot, editLive(where, bot, session, drawLatest(bot, saved, on)));
  }
}

/** The next card goes under the reply, and the old one loses its buttons. Where that fails, the old one is edited. */
async function showUnderReply(message: Message, bot: Bot, session: Session, options: ShowOptions): Promise<void> {
  const surface = surfaceForReply(message);
  const edit = (on: Surface): Promise<boolean> =>
    editLive(message, bot, session, () => drawCard(bot, session, on, options));
  const isEdited = (options.isSameTurn || !surface.replies) && (await edit(surface));
  if (isEdited || !surface.replies) return;
  try {
    const posting = drawCard(bot, session, surface, options).then((card) => postUnder(message, card));
    await recordMessage(message, bot, session, 'live', posting);
  } catch (err) {
    bot.log.warn({ err, channelId: message.channelId }, 'could not post a card, so the old one is redrawn');
    if (!(await edit({ ...surface, replies: false }))) throw err;
  }
}

/** Draws the game as it is saved by then, since an edit may wait long enough for the game to move. */
function drawLatest(bot: Bot, session: Session, surface: Surface, options?: CardOptions): Draw {
  return async () => drawCard(bot, (await findSession(bot.db, session.id)) ?? session, surface, options);
}
