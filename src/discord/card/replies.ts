import type { Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { saysOneOf } from '../../engine/typing/terms.js';
import { sayIn } from '../../locales/index.js';
import { afterEarlier, inOrder, track } from '../../queue.js';
import { act, readReply } from '../../sessions/act.js';
import type { Request, Result } from '../../sessions/contracts.js';
import { modeOf } from '../../sessions/modes.js';
import { isYes } from '../../sessions/typing.js';
import { claimOnce } from '../../storage/claims.js';
import { findSession } from '../../storage/sessions.js';
import { contextOfMessage } from '../context.js';
import type { Bot } from '../contracts.js';
import { explainLimit, type Limited } from '../rate-limit.js';
import { deliver } from './deliver.js';
import { askingToRestart } from './late.js';
import { findPageAsked, rowsAbove } from './more.js';
import { findCardAbove, findRepliedTo, isLate, readCardAbove, type CardAbove, type RepliedTo } from './replied-to.js';
import { postNote, showCard } from './show.js';

// By a DM's channel, what was last explained there, so that someone who keeps chatting is not told again.
const explained = new LRUCache<string, string>({ max: 10_000, ttl: 86_400_000 });

/** What to do about a message, once it has been read. */
type Respond = () => Promise<void>;

/** Plays a reply to a card or to its hint. Anything else, and a reply to someone else's game, gets silence. */
export function playReply(message: Message, repliedToId: string, bot: Bot): Promise<void> {
  return inTypedOrder(message, bot, async (at) => {
    const repliedTo = await findRepliedTo(bot, message, repliedToId, at);
    return repliedTo && readFor(message, bot, repliedTo, bot.rateLimit(message.author.id, 1));
  });
}

export function playDirectMessage(message: Message, bot: Bot): Promise<void> {
  return inTypedOrder(message, bot, async (at) => {
    const above = await findCardAbove(bot, message, at);
    const respond = above && !above.why && (await readUnder(message, bot, above));
    if (!respond) return () => explainNoGame(message, bot, above);
    explained.delete(message.channelId);
    return respond;
  });
}

/** In their game's thread, what a player writes is played if it is a move, and is otherwise chat. */
export function playThreadMessage(message: Message, bot: Bot): Promise<void> {
  return inTypedOrder(message, bot, (at) => readThreadMessage(message, bot, at));
}

/**
 * Discord and the database may answer out of order. So one person's messages are read one at a time, and those of
 * several people to one card, or in one thread, are read together and then played in the order that they came.
 */
async function inTypedOrder(
  message: Message,
  bot: Bot,
  read: (arrivedAt: number) => Promise<Respond | undefined>,
): Promise<void> {
  const at = bot.now();
  const shared = `typed to ${(!message.channel.isThread() && message.reference?.messageId) || message.channelId}`;
  const earlier = afterEarlier(shared);
  const reading = inOrder(`typed ${message.channelId} ${message.author.id}`, () => Promise.all([read(at), earlier]));
  const [respond] = await track(shared, reading);
  await respond?.();
}

async function explainNoGame(message: Message, bot: Bot, above: CardAbove | undefined): Promise<void> {
  const why = above?.why ?? 'none';
  const topic = `${why}:${above?.messageId}`;
  if (explained.get(message.channelId) === topic) return;
  explained.set(message.channelId, topic);
  const session = above && (await findSession(bot.db, above.sessionId));
  await postNote(message, bot, sayIn(session?.language)(`reply-dm-${why}`));
}

async function readThreadMessage(message: Message, bot: Bot, at: number): Promise<Respond | undefined> {
  const above = await findCardAbove(bot, message, at);
  const session = above && !above.why && (await findSession(bot.db, above.sessionId));
  if (!session) return undefined;
  // The saved scene tells chat from a move, so chat costs no request and none of its author's actions.
  const text = textOf(message);
  if (askingToRestart.has(above.messageId) && readYesOrNo(text, session.language))
    return readUnder(message, bot, above);
  const context = contextOfMessage(message);
  const request = { ...context, sessionId: session.id, turn: session.turn, action: 'reply', arg: text };
  if (await modeOf(bot, session).admit(bot, session, request)) return undefined;
  const reading = await readReply(bot, session, text, context.member);
  if (!reading) return undefined;
  if (reading.is !== 'note' || !reading.mayBeChat) return readUnder(message, bot, above);
  if (isLate(message, above, session.turn) || !(await claimOnce(bot.db, session.id, 'hint:chat'))) return undefined;
  return () =>
    postNote(message, bot, `${reading.text}\n-# ${sayIn(session.language)('thread-chat-left-alone')}`, session);
}

/** Reads a plain message. Undefined if the card above it was deleted. */
async function readUnder(message: Message, bot: Bot, card: CardAbove): Promise<Respond | undefined> {
  const limited = bot.rateLimit(message.author.id, 1);
  if (limited && !limited.isFirst) return async () => {};
  const shown = await readCardAbove(message, bot, card);
  return shown && readFor(message, bot, shown, limited, { mayBeChat: message.inGuild() });
}

/** Ends the reading. The page is looked up here, since a query in `play` could let a later command overtake this one. */
async function readFor(
  message: Message,
  bot: Bot,
  repliedTo: RepliedTo,
  limited: Limited | undefined,
  { mayBeChat = false } = {},
): Promise<Respond> {
  const { sessionId } = repliedTo;
  const rows = rowsAbove(message, bot, sessionId);
  const page = limited ? undefined : await findPageAsked(bot, sessionId, textOf(message), rows);
  return () => play(message, bot, repliedTo, { limited, page, mayBeChat });
}

async function play(
  message: Message,
  bot: Bot,
  { sessionId, turn, restart, meant }: RepliedTo,
  { limited, page, mayBeChat }: { limited: Limited | undefined; page: number | undefined; mayBeChat: boolean },
): Promise<void> {
  if (limited && !limited.isFirst) return;
  const context = contextOfMessage(message);
  const send = (action: Request['action'], arg?: string): Promise<Result> =>
    act(bot, { ...context, sessionId, turn, action, arg, key: `reply:${message.id}` });
  if (limited || message.content === '') return explainUnplayed(message, bot, await send('ask'), limited);

  const text = textOf(message);
  if (page !== undefined) {
    const looked = await send('look');
    if (looked.is !== 'allowed') return deliver(message, bot, looked);
    return showCard(message, bot, looked.session, { page, isSameTurn: Boolean(modeOf(bot, looked.session).shared) });
  }
  const language =
    (restart ?? meant) &&
    (bot.servers.settingsOf(context.place).language ?? (await findSession(bot.db, sessionId))?.language);
  const answer = restart && readYesOrNo(text, language);
  const asMove = (): Promise<Result> =>
    meant && isYes(text, sayIn(language)) ? send('move', meant) : send('reply', text);
  const result = await (restart ? send(answer === 'yes' ? 'discard' : 'keep', restart.seed) : asMove());
  if (mayBeChat && (['refused', 'stale'].includes(result.is) || (result.is === 'note' && result.mayBeChat))) return;
  if (result.is !== 'allowed' || !restart || answer) return deliver(message, bot, result);
  await showCard(message, bot, result.session, {
    notice: `-# ${sayIn(result.session.language)('reply-not-restarted')}`,
  });
}

/** Tells a game's player that they are over the rate limit, or that Discord withheld their text. Each is said once. */
async function explainUnplayed(
  message: Message,
  bot: Bot,
  result: Result,
  limited: Limited | undefined,
): Promise<void> {
  if (result.is === 'refused' || !('session' in result) || result.session.scene.ending) return;
  const { session } = result;
  const say = sayIn(session.language);
  if (limited) return postNote(message, bot, explainLimit(limited, say));
  const isWithheld = message.guildId && !bot.readsContent && message.stickers.size + message.attachments.size === 0;
  if (!isWithheld || !(await claimOnce(bot.db, session.id, 'hint:withheld'))) return;
  // With the ping on, only a reply to an interaction response is withheld, and a typed mention gets through.
  const isPinged = message.mentions.users.has(message.client.user.id);
  await postNote(message, bot, say(isPinged ? 'reply-withheld' : 'reply-withheld-ping-off'), session);
}

/** The answer to Restart's question. */
function readYesOrNo(text: string, language: string | undefined): 'yes' | 'no' | undefined {
  const say = sayIn(language);
  if (saysOneOf(text, say, 'yes', 'start-over')) return 'yes';
  return saysOneOf(text, say, 'no') ? 'no' : undefined;
}

function textOf({ content, client }: Message): string {
  return content.replace(new RegExp(`<@!?${client.user.id}>`, 'g'), ' ');
}
