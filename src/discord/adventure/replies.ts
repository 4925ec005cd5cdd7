import { PermissionFlagsBits, type Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { readReply } from '../../engine/typing/reply.js';
import { sayIn, type MessageId } from '../../locales/index.js';
import { act } from '../../sessions/act.js';
import { modeOf, wordedFor } from '../../sessions/modes/index.js';
import { isRally } from '../../sessions/modes/rally.js';
import { isTeam } from '../../sessions/modes/team.js';
import type { Context, Refusal, Request, Result } from '../../sessions/request.js';
import { claimOnce } from '../../storage/claims.js';
import { findSession, type Session } from '../../storage/sessions.js';
import { replyWordsOf, saysOneOf, type ReplyWords } from '../../text/reply-words.js';
import type { Bot } from '../command.js';
import { contextOf } from '../context.js';
import { botMay, botMayPost, postUnder } from '../permissions.js';
import { explainLimit, type Refusal as Limited } from '../rate-limit.js';
import { rawOf } from '../raw-messages.js';
import { deliver, type Outlet } from './deliver.js';
import { askingToRestart, noteNewCard } from './late.js';
import { editLive, makeLive, recordHint } from './live-card.js';
import { findCardAbove, findRepliedTo, isLate, readCardAbove, type CardAbove, type RepliedTo } from './replied-to.js';
import { composeCard } from './show.js';
import { sendPermission, type Surface } from './surface.js';

const POINTED_OUT: Refusal[] = ['not-started', 'not-member', 'not-host'];

// By the DM's channel, what was last explained there, so that someone who keeps chatting is not told again.
const pointedOut = new WeakMap<Bot, LRUCache<string, string>>();

/** Plays a reply to a card or to its hint. Anything else, and a reply to someone else's game, gets silence. */
export async function playReply(message: Message, repliedToId: string, bot: Bot): Promise<void> {
  const repliedTo = await findRepliedTo(bot, message, repliedToId);
  if (repliedTo) await playOn(message, bot, repliedTo, bot.rateLimit(message.author.id, 1));
}

export async function playDirectMessage(message: Message, bot: Bot): Promise<void> {
  const told = pointedOut.get(bot) ?? new LRUCache<string, string>({ max: 10_000, ttl: 86_400_000 });
  pointedOut.set(bot, told);
  const above = await findCardAbove(bot, message);
  if (above && !above.why && (await playUnder(message, bot, above))) return void told.delete(message.channelId);
  const why = above?.why ?? 'none';
  const topic = `${why}:${above?.messageId}`;
  if (told.get(message.channelId) === topic) return;
  told.set(message.channelId, topic);
  const session = above && (await findSession(bot.db, above.sessionId));
  await sendNote(message, bot, sayIn(session?.language)(`reply-dm-${why}`));
}

/** In their game's thread, what a player writes is played if it is a move, and is otherwise chat. */
export async function playThreadMessage(message: Message, bot: Bot): Promise<void> {
  const above = await findCardAbove(bot, message);
  const session = above && !above.why && (await findSession(bot.db, above.sessionId));
  if (!session) return;
  // The saved scene tells chat from a move, so chat costs no request and none of its author's actions.
  const text = textOf(message);
  const say = sayIn(session.language);
  const words = replyWordsOf(say);
  const isAnswer =
    askingToRestart.has(above.messageId) && saysOneOf(text, [...words.yes, ...words.startOver, ...words.no], words);
  if (!isAnswer && session.party?.started === false) return;
  const mode = modeOf(session);
  const reading = mode.readReply
    ? mode.readReply(session, text, contextFor(message).member)
    : readReply(session.scene, text, say);
  if (isAnswer || reading?.ok) await playUnder(message, bot, above);
  else if (reading && !isLate(message, above, session.turn) && (await claimOnce(bot.db, session.id, 'hint:chat')))
    await sendNote(message, bot, `${reading.explanation}\n-# ${say('thread-chat-left-alone')}`, session);
}

/** Plays a plain message. False if the card above it was deleted. */
async function playUnder(message: Message, bot: Bot, card: CardAbove): Promise<boolean> {
  const limited = bot.rateLimit(message.author.id, 1);
  if (limited && !limited.isFirst) return true;
  const shown = await readCardAbove(message, card);
  if (shown) await playOn(message, bot, shown, limited, { mayBeChat: message.inGuild() });
  return shown !== undefined;
}

async function playOn(
  message: Message,
  bot: Bot,
  { sessionId, turn, restart }: RepliedTo,
  limited: Limited | undefined,
  { mayBeChat = false } = {},
): Promise<void> {
  if (limited && !limited.isFirst) return;
  const { guildId, client, content } = message;
  const context = contextFor(message);
  const canPlay = !limited && content !== '';
  const text = textOf(message);
  const words = restart && (await wordsFor(bot, context, sessionId));
  const result = await act(bot, {
    ...context,
    sessionId,
    turn,
    ...(canPlay ? requestFor(text, restart, words) : { action: 'ask' }),
    key: `reply:${message.id}`,
  });
  const say = sayIn('session' in result ? result.session.language : undefined);
  if (mayBeChat && ['refused', 'stale', 'misread'].includes(result.is)) return;
  if (canPlay && result.is !== 'moved' && 'session' in result && isRally(result.session))
    return hintInRally(message, bot, result.session, result);
  if (canPlay) {
    const outlet = outletFor(message, bot, context, turn);
    if (result.is === 'refused' && result.reason === 'hidden')
      return outlet.advance(result.session, `-# ${say('refusal-hidden')}`);
    if (result.is === 'refused') return pointOut(message, bot, result.session, result.reason);
    if (result.is !== 'allowed') return deliver(bot, result, outlet, say);
    return outlet.advance(
      result.session,
      words && saysOneOf(text, words.no, words) ? undefined : `-# ${say('reply-not-restarted')}`,
    );
  }

  if (result.is === 'refused' || !('session' in result) || result.session.scene.ending) return;
  // Neither note can be private, so each is said once.
  if (limited) return sendNote(message, bot, explainLimit(limited, say));
  const isWithheld = guildId && !bot.readsContent && message.stickers.size + message.attachments.size === 0;
  if (!isWithheld || !(await claimOnce(bot.db, sessionId, 'hint:withheld'))) return;
  // With the ping on, only a reply to an interaction response is withheld, and a typed mention gets through.
  const note = say(message.mentions.users.has(client.user.id) ? 'reply-withheld' : 'reply-withheld-ping-off');
  await sendNote(message, bot, note, result.session);
}

function contextFor(message: Message): Context {
  return contextOf({ guildId: message.guildId, user: message.author, member: rawOf(message)?.member ?? null });
}

function textOf({ content, client }: Message): string {
  return content.replace(new RegExp(`<@!?${client.user.id}>`, 'g'), ' ');
}

async function wordsFor({ db, servers }: Bot, { place }: Context, sessionId: string): Promise<ReplyWords> {
  return replyWordsOf(sayIn(servers.settingsOf(place).language ?? (await findSession(db, sessionId))?.language));
}

function requestFor(text: string, restart: RepliedTo['restart'], words?: ReplyWords): Pick<Request, 'action' | 'arg'> {
  if (!restart || !words) return { action: 'reply', arg: text };
  return saysOneOf(text, [...words.yes, ...words.startOver], words)
    ? { action: 'discard', arg: restart.seed }
    : { action: 'keep' };
}

/** Everyone sees it, and onlookers may only be chatting, so a game says each pointer once. */
async function pointOut(message: Message, bot: Bot, session: Session, reason: Refusal): Promise<void> {
  const { id, party, scene, language } = session;
  if (!party || scene.ending) return;
  if (isTeam(session)) {
    // A member must know every time that their choice did not count.
    const isChoice = reason === 'team-self' || reason === 'team-fallen';
    if (isChoice || (await claimOnce(bot.db, id, `hint:${reason}`)))
      await sendNote(message, bot, sayIn(language)(`refusal-${reason}`), isChoice ? session : undefined);
    return;
  }
  const topic = party.started ? reason : 'not-started';
  if (!POINTED_OUT.includes(topic) || !(await claimOnce(bot.db, id, `hint:${topic}`))) return;
  await sendNote(message, bot, sayIn(language)(`reply-party-${topic}` as MessageId));
}

/** A whole channel is replying, so a rally says each reason why a reply did not count once. */
async function hintInRally(message: Message, bot: Bot, session: Session, result: Result): Promise<void> {
  const topic = result.is === 'refused' ? result.reason : result.is === 'misread' ? 'chat' : 'late';
  if (session.scene.ending || !(await claimOnce(bot.db, session.id, `hint:${topic}`))) return;
  await sendNote(message, bot, sayIn(session.language)(`rally-hint-${topic}` as MessageId), session);
}

function outletFor(message: Message, bot: Bot, { place, member }: Context, seenTurn: number): Outlet {
  const { channel } = message;
  const replies = botMayPost(channel);
  const missing = replies ? [] : [sendPermission(channel)[0]];
  const canAttach = botMay(channel, PermissionFlagsBits.AttachFiles);
  const surface: Surface = { place, playerName: member.name, replies, missing, canAttach };
  const advance = (session: Session, notice?: string): Promise<void> =>
    moveCard(message, bot, session, surface, notice);
  return {
    whisper: async () => undefined,
    tell: (session, note) => sendNote(message, bot, note, session),
    correct: (session, explanation) => sendNote(message, bot, explanation, session),
    // A vote that decides nothing leaves the card where it is, if Discord lets the bot edit it.
    async redraw(session, notice) {
      const isEdited = await editLive(message, bot, session, () => composeCard(bot, session, surface, { notice }));
      if (!isEdited) await advance(session, notice);
    },
    advance,
    async catchUp(session) {
      const say = sayIn(session.language);
      if (!session.party) return advance(session, `-# ${say('reply-not-played')}`);
      // The party has its card, and one note serves all who were late.
      if (await claimOnce(bot.db, session.id, `late:${seenTurn}:${session.turn}`))
        await sendNote(message, bot, say(wordedFor(session, 'reply-vote-over')));
    },
    goPrivate: ({ language }) => sendNote(message, bot, sayIn(language)('reply-gone-private')),
  };
}

/** The next card goes under the reply, and the old one loses its buttons. */
async function moveCard(
  message: Message,
  bot: Bot,
  session: Session,
  surface: Surface,
  notice?: string,
): Promise<void> {
  noteNewCard(message, session);
  const redraw = (): Promise<boolean> =>
    editLive(message, bot, session, () => composeCard(bot, session, { ...surface, replies: false }, { notice }));
  if (!surface.replies) {
    await redraw();
    return;
  }

  try {
    const posting = composeCard(bot, session, surface, { notice }).then((card) => postUnder(message, card));
    await makeLive(message, bot, session, posting);
  } catch (err) {
    bot.log.warn({ err, channelId: message.channelId }, 'could not post a card, so the old one is redrawn');
    if (!(await redraw())) throw err;
  }
}

/** With a session, a reply to the note counts as one to its card. */
async function sendNote(message: Message, bot: Bot, content: string, session?: Session): Promise<void> {
  if (!botMayPost(message.channel)) return;
  const posting = postUnder(message, { content });
  await (session ? recordHint(message, bot, session, posting) : posting).catch((err: unknown) =>
    bot.log.warn({ err }, 'could not answer a reply'),
  );
}
