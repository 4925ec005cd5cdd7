// Where a card goes: in place of the one that was pressed, under a reply, or as a new message.
import { Message, PermissionFlagsBits } from 'discord.js';
import { sayIn } from '../../locales/index.js';
import { modeOf, titleOf } from '../../sessions/modes.js';
import { findLiveCard } from '../../storage/cards.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import type { Answerable, Content, Press } from '../components.js';
import type { Bot, Surface } from '../contracts.js';
import { askForInvite } from '../install.js';
import { botMay, botMayPost, postUnder } from '../permissions.js';
import { beforeReply, reply, replyForId, replyPrivately } from '../respond.js';
import { isBackedUp, spend, waitFor, type InChannel } from './backlog.js';
import { drawCard, type CardOptions } from './draw.js';
import { updatePressed } from './edits.js';
import { askingToRestart, noteNewScene } from './late.js';
import { afterCard, editLive, keepOneLive, recordMessage, retireAll, type DrawOn } from './live-card.js';
import {
  isOnPrivateMessage,
  noteWithheld,
  readsAnyReply,
  surfaceForNewCard,
  surfaceForPress,
  surfaceForReply,
  surfaceOn,
} from './surface.js';
import { placeInThread } from './threads.js';
import { canEditByToken, canFollowUp, followUp, keepToken } from './tokens.js';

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
    return placeCard(to, bot, session, { notice: options.notice, postpone: options.postpone, isResumed: true });

  const surface = { ...surfaceForPress(to, bot), ...(isQuestion && { replies: false }) };
  await updatePressed(to, () => drawCard(bot, session, surface, options));
  if (isOnPrivateMessage(to) || isQuestion) return;
  keepToken(to, session.id, to.message.id, '@original');
  await afterCard(bot, keepOneLive(to, bot, session, to.message.id, drawLatest(bot, session, surface, options)));
}

/** Posts a note under a message. With a session, a reply to the note counts as one to its card. */
export async function postNote(message: Message, bot: Bot, note: string | Content, session?: Session): Promise<void> {
  if (!botMayPost(message.channel)) return;
  const posting = spend(message, 'POST', () => postUnder(message, typeof note === 'string' ? { content: note } : note));
  await (session ? recordMessage(message, bot, session, 'hint', posting) : posting).catch((err: unknown) =>
    bot.log.warn({ err }, 'could not answer a reply'),
  );
}

/** Places every new card: on starting, on resuming, from the picker and after Play again. */
export async function placeCard(
  interaction: Answerable,
  bot: Bot,
  session: Session,
  { notice, postpone, isResumed }: Pick<CardOptions, 'notice' | 'postpone'> & { isResumed?: boolean } = {},
): Promise<void> {
  const { isPrivate } = session;
  const say = sayIn(session.language);
  const surface = surfaceForNewCard(interaction, bot, isPrivate);
  const invite = !isPrivate && askForInvite(interaction, say);
  const notices = invite ? [notice, `-# ${invite}`].filter(Boolean).join('\n') : notice;
  const draw = (on: Surface, above = notices || undefined): Promise<Content> =>
    beforeReply(interaction, drawCard(bot, session, on, { notice: above, postpone }), { isPrivate });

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
    if (surface.post && isBackedUp(interaction)) {
      const why = [notices, `-# ${say('card-channel-busy')}`].filter(Boolean).join('\n');
      return respondWith(await draw({ ...surface, replies: false, canAttach: true }, why));
    }
    const card = await draw(surface);
    if (!surface.post) return respondWith(card);

    // Without the Message Content intent, Discord hides replies to a response, but not to an ordinary message.
    const line = { content: `📖 **${literal(titleOf(bot, session))}**` };
    if (!interaction.replied) await reply(interaction, line, { isPrivate: isResumed });
    try {
      const { channel } = interaction;
      if (channel?.isSendable()) return (await spend<Message>(interaction, 'POST', () => channel.send(card))).id;
    } catch (err) {
      bot.log.warn({ err, channelId: interaction.channelId }, 'could not post a card, so it becomes the response');
    }
    const plain = await draw({ ...surface, replies: false });
    const { id } = await (isResumed ? interaction.followUp(plain) : interaction.editReply(plain));
    noteWithheld(id);
    return id;
  }

  async function respondWith(card: Content): Promise<string> {
    const id = await replyForId(interaction, card, { isPrivate });
    keepToken(interaction, session.id, id);
    if (!readsAnyReply(interaction, bot)) noteWithheld(id);
    return id;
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
  const surface = surfaceForReply(message, bot);
  const edit = (on: Surface): Promise<boolean> =>
    editLive(message, bot, session, (cardId) => drawCard(bot, session, surfaceOn(cardId, on), options));
  const staysInPlace = options.isSameTurn || !surface.replies || (await isQuickerInPlace(message, bot, session));
  const isEdited = staysInPlace && (await edit(surface));
  if (isEdited || !surface.replies) return;
  try {
    const posting = drawCard(bot, session, surface, options).then((card) => postCard(message, bot, session, card));
    await recordMessage(message, bot, session, 'live', posting);
  } catch (err) {
    bot.log.warn({ err, channelId: message.channelId }, 'could not post a card, so the old one is redrawn');
    if (!(await edit({ ...surface, replies: false }))) throw err;
  }
}

/** Where a post would wait, an interaction's follow-up goes out at once. It cannot quote the reply. */
async function postCard(message: Message, bot: Bot, session: Session, card: Content): Promise<string> {
  // Several people wait for a shared card, and it cannot change in place.
  const goesFirst = modeOf(bot, session).shared !== undefined;
  const post = (): Promise<string> => spend(message, 'POST', () => postUnder(message, card), { goesFirst });
  if (waitFor(message, 'POST') === 0 || !mayFollowUp(message, bot, session)) return post();
  return followUp(message, session.id, card).catch((err: unknown) => {
    bot.log.warn({ err, channelId: message.channelId }, 'could not post a card as a follow-up');
    return post();
  });
}

function mayFollowUp(message: Message, bot: Bot, session: Session): boolean {
  return readsAnyReply(message, bot) && canFollowUp(message, session.id);
}

/** Whether a post would wait longer than an edit of the card that was replied to, which its player has in view. */
async function isQuickerInPlace(message: Message, bot: Bot, session: Session): Promise<boolean> {
  // Replies to a shared card's old scene would be played on its new one.
  if (waitFor(message, 'POST') === 0 || mayFollowUp(message, bot, session) || modeOf(bot, session).shared) return false;
  const live = await findLiveCard(bot.db, session.id);
  if (!live || live.messageId !== message.reference?.messageId) return false;
  return canEditByToken(live.messageId) || waitFor(message, 'PATCH') < waitFor(message, 'POST');
}

/** Draws the game as it is saved by then, since an edit may wait long enough for the game to move. */
function drawLatest(bot: Bot, session: Session, surface: Surface, options?: CardOptions): DrawOn {
  return async (cardId) =>
    drawCard(bot, (await findSession(bot.db, session.id)) ?? session, surfaceOn(cardId, surface), options);
}
