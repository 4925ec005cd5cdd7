import { Message } from 'discord.js';
import { sayIn } from '../../locales/index.js';
import type { Refusal, Result } from '../../sessions/contracts.js';
import { modeOf } from '../../sessions/modes.js';
import { findCard } from '../../storage/cards.js';
import { claimOnce } from '../../storage/claims.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { button, buttonRows, label, type Press } from '../components.js';
import type { Bot } from '../contracts.js';
import { sayTo } from '../language.js';
import { replyPrivately } from '../respond.js';
import { placeCard, postNote, showCard } from './show.js';

/** The one way from a result to what the player sees. A press can be answered privately, and a reply cannot. */
export async function deliver(to: Press | Message, bot: Bot, result: Result): Promise<void> {
  const isReply = to instanceof Message;
  if (!('session' in result))
    return result.is === 'gone' && !isReply ? replyPrivately(to, sayTo(to)('card-gone')) : undefined;

  const { session } = result;
  const say = sayIn(session.language);
  const { shared } = modeOf(bot, session);
  const show = (notice?: string): Promise<void> => showCard(to, bot, session, { notice });
  switch (result.is) {
    case 'moved':
    case 'allowed':
      return show();
    case 'changed':
      return showCard(to, bot, session, { isSameTurn: true });
    case 'refused':
      return refuse(to, bot, session, result.refusal);
    case 'hidden':
      return isReply ? show(`-# ${say('refusal-hidden')}`) : replyPrivately(to, sayTo(to)('refusal-hidden'));
    case 'misread':
      if (isReply) return postNote(to, bot, result.explanation, session);
      // A shared card is everyone's, and one member's slip is not.
      return shared ? replyPrivately(to, result.explanation) : show(`⚠️ ${result.explanation}`);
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
