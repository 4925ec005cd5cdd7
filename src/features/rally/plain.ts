// Calls that are plain messages, in the channel that a manager has chosen. People there follow each other's messages
// rather than the card, and a message names no turn, so each is judged against the count as it stands.
import { setTimeout as sleep } from 'node:timers/promises';
import { MessageType, type Message } from 'discord.js';
import { waitFor } from '../../discord/card/backlog.js';
import { deliver } from '../../discord/card/deliver.js';
import { canFollowUp } from '../../discord/card/tokens.js';
import { contextOfMessage } from '../../discord/context.js';
import type { Bot } from '../../discord/contracts.js';
import { botMayPost } from '../../discord/permissions.js';
import { explainLimit } from '../../discord/rate-limit.js';
import { countsOn, readCall } from '../../games/rally/kind.js';
import { sayIn } from '../../locales/index.js';
import { inOrder } from '../../queue.js';
import { act } from '../../sessions/act.js';
import type { Result } from '../../sessions/contracts.js';
import { findSession, listRunning, type Session } from '../../storage/sessions.js';
import { ECHO_MS, NOBODY, RALLY, stateOf } from './mode.js';
import { recentlySeen } from './seen.js';
import { takesPlainCalls } from './setting.js';

export function claimPlainCall(message: Message<true>, bot: Bot): (() => Promise<void>) | undefined {
  if (!takesPlainCalls(bot, message.guildId, message.channelId) || !botMayPost(message.channel)) return undefined;
  return async () => {
    // In the order of the channel, whichever query comes back first.
    const result = await inOrder(`rally calls ${message.channelId}`, () => judge(message, bot));
    if (result?.is === 'moved') await showLatest(message, bot, result.session);
    else if (result) await deliver(message, bot, result);
  };
}

/** Undefined if there is nothing to say: a late call needs no note, as the earlier one stands above it. */
async function judge(message: Message<true>, bot: Bot): Promise<Result | undefined> {
  const running = await listRunning(bot.db, NOBODY.id, message.guildId, RALLY);
  const id = running.find(({ occasion }) => occasion === message.channelId)?.id;
  const session = id && (await findSession(bot.db, id));
  const call = session && readCall(stateOf(session), message.content);
  if (!call || call.is === 'late') return undefined;

  const seen = recentlySeen(session);
  seen.counted = seen.counted.filter(({ at }) => bot.now() - at < ECHO_MS);
  const wasUncounted = seen.uncountedTurn === session.turn;
  if (call.is === 'right') seen.uncountedTurn = session.turn;
  // A reply here is to another member. The hint is the same for any call that has a button, so it gives nothing away.
  if (call.hasChat || message.type !== MessageType.Default) {
    const { value } = call.input;
    return typeof value === 'string' || value === session.depth + 1 ? hint(session, 'rally-hint-plain') : undefined;
  }
  if (call.is === 'wrong') {
    // Before the first call, it may be meant for the rally that has just ended.
    if (session.depth === 0 || seen.counted.some(({ value }) => value === call.input.value)) return undefined;
    if (wasUncounted && countsOn(stateOf(session), call.input))
      return hint(session, 'rally-hint-uncounted', 'each-turn');
  }

  const limited = bot.rateLimit(message.author.id, 1);
  if (limited)
    return limited.isFirst ? { is: 'note', session, text: explainLimit(limited, sayIn(session.language)) } : undefined;
  const request = { sessionId: session.id, turn: session.turn, action: 'reply', arg: message.content };
  const result = await act(bot, { ...contextOfMessage(message), ...request, key: `reply:${message.id}` });
  if (result.is === 'moved') seen.counted.push({ value: call.input.value, at: bot.now() });
  return result.is === 'moved' || result.is === 'refused' ? result : undefined;
}

function hint(session: Session, note: 'rally-hint-plain' | 'rally-hint-uncounted', repeat?: 'each-turn'): Result {
  return { is: 'refused', session, refusal: { note, replyNote: note, facts: { number: session.depth + 1 }, repeat } };
}

/** Calls can come faster than a channel takes posts, so a card that is out of date by its turn to go is left out. */
function showLatest(message: Message, bot: Bot, session: Session): Promise<void> {
  return inOrder(`rally cards ${message.channelId}`, async () => {
    const isLatest = async (): Promise<boolean> => (await findSession(bot.db, session.id))?.turn === session.turn;
    const wait = canFollowUp(message, session.id) ? 0 : waitFor(message, 'POST');
    if (wait > 0 && (await isLatest())) await sleep(wait);
    if (await isLatest()) await deliver(message, bot, { is: 'moved', session });
  });
}
