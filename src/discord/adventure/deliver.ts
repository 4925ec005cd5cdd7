import { sayIn, type Say } from '../../locales/index.js';
import type { Result } from '../../sessions/request.js';
import type { Session } from '../../storage/sessions.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Bot } from '../command.js';
import type { Content } from '../respond.js';
import { explainRefusal } from './refusals.js';

/** The ways to answer someone, which differ between a press and a reply. */
export interface Outlet {
  /** To them alone. A reply cannot be answered so, and gets silence. */
  whisper(note: Content | string): Promise<void>;
  /** To them, as quietly as it can. */
  tell(session: Session, note: string): Promise<void>;
  /** Asks again, after text that is no move or answer. */
  correct(session: Session, explanation: string): Promise<void>;
  /** Shows the same turn where it is. */
  redraw(session: Session, notice?: string): Promise<void>;
  /** Shows a new turn. */
  advance(session: Session, notice?: string): Promise<void>;
  /** Shows where the game is, to someone who saw an older turn. */
  catchUp(session: Session): Promise<void>;
  goPrivate(session: Session): Promise<void>;
}

/** The one way from a result to what the player sees. `say` is for what only they see. */
export async function deliver(bot: Bot, result: Result, outlet: Outlet, say: Say): Promise<void> {
  switch (result.is) {
    case 'ignored':
      return;
    case 'gone':
      return outlet.whisper(say('card-gone'));
    case 'refused':
      return outlet.whisper(explainRefusal(result.reason, result.session, bot.now(), say));
    case 'misread':
      return outlet.correct(result.session, result.explanation);
    case 'fault': {
      const { session } = result;
      const explanation = literal(shorten(result.explanation, 300));
      return session.party
        ? outlet.redraw(session, `⚠️ ${sayIn(session.language)('party-fault', { explanation })}`)
        : outlet.tell(session, say('card-fault', { explanation }));
    }
    case 'private':
      return outlet.goPrivate(result.session);
    case 'stale':
      return outlet.catchUp(result.session);
    case 'allowed':
    case 'changed':
      return outlet.redraw(result.session);
    case 'moved':
      return outlet.advance(result.session);
  }
}
