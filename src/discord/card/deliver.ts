import { ButtonStyle, Message } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { sayIn } from '../../locales/index.js';
import type { Meant, Refusal, Result } from '../../sessions/contracts.js';
import { modeOf } from '../../sessions/modes.js';
import { findCard } from '../../storage/cards.js';
import { claimOnce } from '../../storage/claims.js';
import { DM, type Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { button, buttonRows, label, type Button, type Press } from '../components.js';
import type { Bot } from '../contracts.js';
import { sayTo } from '../language.js';
import { replyPrivately } from '../respond.js';
import { controlId, MEANT_ROUTE } from './ids.js';
import { showMoved } from './moved.js';
import { placeCard, postNote, showCard } from './show.js';

// The cards of deleted games that a reply has been told about. No row is left to record it in.
const toldGone = new LRUCache<string, true>({ max: 10_000 });

/** The one way from a result to what the player sees. A press can be answered privately, and a reply cannot. */
export async function deliver(to: Press | Message, bot: Bot, result: Result): Promise<void> {
  const isReply = to instanceof Message;
  if (!('session' in result)) return result.is === 'gone' ? tellGone(to, bot) : undefined;

  const { session } = result;
  const say = sayIn(session.language);
  const { shared } = modeOf(bot, session);
  const show = (notice?: string): Promise<void> => showCard(to, bot, session, { notice });
  switch (result.is) {
    case 'moved':
      return showMoved(to, bot, session);
    case 'allowed':
      return show();
    case 'changed':
      return showCard(to, bot, session, { isSameTurn: true });
    case 'refused':
      return refuse(to, bot, session, result.refusal);
    case 'hidden':
      return isReply ? show(`-# ${say('refusal-hidden')}`) : replyPrivately(to, sayTo(to)('refusal-hidden'));
    case 'note': {
      const components = result.meant ? buttonRows([meantButton(session, result.meant)]) : [];
      if (isReply) return postNote(to, bot, { content: result.text, components }, session);
      // A shared card is everyone's, and one member's question is not.
      return shared || components.length > 0
        ? replyPrivately(to, { content: result.text, components })
        : show(result.text);
    }
    case 'over':
      if (!isReply) return show();
      return (await claimOnce(bot.db, session.id, 'hint:over'))
        ? postNote(to, bot, say('typing-game-over'))
        : undefined;
    case 'fault': {
      const facts = { explanation: literal(shorten(result.explanation, 300)) };
      if (shared) return showCard(to, bot, session, { notice: `⚠️ ${say('party-fault', facts)}`, isSameTurn: true });
      return isReply
        ? postNote(to, bot, say('card-fault', facts), session)
        : replyPrivately(to, sayTo(to)('card-fault', facts));
    }
    case 'private':
      if (isReply) return postNote(to, bot, say('reply-gone-private'));
      return placeCard(to, bot, session, { notice: `-# ${say('card-gone-private')}` });
    case 'stale':
      if (!shared) return show(`-# ${say(isReply ? 'reply-not-played' : 'card-not-counted')}`);
      // The pressed card is redrawn in case an edit was lost, unless the game has a newer one.
      if (!isReply && (await findCard(bot.db, to.message.id))?.role !== 'retired') await show();
      return refuse(to, bot, session, shared.late);
  }
}

async function tellGone(to: Press | Message, bot: Bot): Promise<void> {
  if (!(to instanceof Message)) return replyPrivately(to, sayTo(to)('card-gone'));
  const cardId = to.reference?.messageId ?? to.channelId;
  if (toldGone.has(cardId)) return;
  toldGone.set(cardId, true);
  await postNote(
    to,
    bot,
    sayIn(bot.servers.settingsOf(to.guildId ?? DM).language ?? to.guild?.preferredLocale)('card-gone'),
  );
}

function meantButton(session: Session, { index, label: text }: Meant): Button {
  return button(controlId(MEANT_ROUTE, session, index), label(text, 38), ButtonStyle.Primary);
}

async function refuse(to: Press | Message, bot: Bot, session: Session, refusal: Refusal): Promise<void> {
  const { note, facts, offer, replyNote, repeat } = refusal;
  if (!(to instanceof Message)) {
    const say = sayTo(to);
    const components = offer && buttonRows([button(offer.id, label(say(offer.label, facts), 38))]);
    return replyPrivately(to, { content: say(note, facts), components });
  }
  if (!replyNote || (session.scene.ending && repeat !== 'each-turn')) return;
  const key = repeat === 'each-turn' ? `late:${session.turn}` : `hint:${replyNote}`;
  if (repeat !== 'always' && !(await claimOnce(bot.db, session.id, key))) return;
  await postNote(to, bot, sayIn(session.language)(replyNote, facts), repeat === 'each-turn' ? undefined : session);
}
