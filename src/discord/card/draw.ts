import { ButtonStyle } from 'discord.js';
import type { Scene } from '../../engine/game.js';
import { sameAnswer, takesCommands } from '../../engine/typing/answer.js';
import { sayIn, type Say } from '../../locales/index.js';
import type { Services } from '../../sessions/contracts.js';
import { modeOf, titleOf } from '../../sessions/modes.js';
import type { Session } from '../../storage/sessions.js';
import { listOf } from '../../text/list.js';
import { isolate } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import { button, type Content } from '../components.js';
import type { Bot, Card, Surface } from '../contracts.js';
import { controlId } from './ids.js';
import { layOut, type LayoutOptions } from './layout.js';
import { plainMoves, showsNumbers } from './moves.js';
import { withPicture } from './picture.js';

export interface CardOptions extends LayoutOptions {
  /** A line of markdown above the card. */
  notice?: string | undefined;
  /** Leaves out a slow picture, and is called if there was one. */
  postpone?: ((surface: Surface) => void) | undefined;
}

/** Draws a session's saved scene, with all that the features add to it. Runs no game code. */
export async function drawCard(
  bot: Bot,
  session: Session,
  surface: Surface,
  options: CardOptions = {},
): Promise<Content> {
  const card = draftCard(bot, session, surface, options.notice);
  for (const feature of bot.features) await feature.editCard?.(card, bot);
  if (card.instead) return { content: card.notice ?? '', ...card.instead };
  if (card.slowPicture && options.postpone) options.postpone(surface);
  else if (card.slowPicture) card.picture = await card.slowPicture();
  return withPicture(layOut(card, titleOf(bot, session), options), bot, card);
}

/** The parts that every card has. */
export function draftCard(services: Services, session: Session, surface: Surface, notice?: string): Card {
  const { scene } = session;
  const say = sayIn(session.language);
  const mode = modeOf(services, session);
  const { allows, shared } = mode;
  const restart = allows.restart ? [button(controlId('restart', session), say('card-restart'))] : [];
  // A story may have an Undo of its own, and two buttons of one name could not be told apart.
  const hasUndo = session.undos > 0 && !scene.moves.some(({ label }) => sameAnswer(label, say('card-undo')));
  const footnotes = scene.ending
    ? [session.newTo > 0 && say(shared ? 'footer-new-ending-party' : 'footer-new-ending', { count: session.newTo })]
    : [
        scene.score && say('footer-score', { score: formatNumber(scene.score, say.language) }),
        surface.replies && replyHint(scene, say),
        permissionNote(surface, say),
      ];
  return {
    session,
    surface,
    say,
    isShared: shared !== undefined,
    scene,
    notice,
    players: shared ? [] : [isolate(surface.playerName)],
    fields: [],
    rows: [],
    controls: [
      ...(takesCommands(scene) ? [button(controlId('type', session), say('typing-button'), ButtonStyle.Success)] : []),
      ...(hasUndo ? [button(controlId('undo', session), say('card-undo'))] : []),
    ],
    closing: scene.ending
      ? [button(controlId('again', session), say('card-play-again'), ButtonStyle.Success)]
      : restart,
    asking: [],
    footnotes: footnotes.filter((note) => typeof note === 'string'),
    hidesSeed: mode.secretUntil !== undefined || session.seed === '',
  };
}

export function permissionNote({ missing }: Surface, say: Say): string | false {
  const names = missing.map((id) => say(id));
  return names.length > 0 && say('footer-buttons-only', { permissions: listOf(say, names) });
}

/** At most 24 characters, so that it shares a phone's line with a score of four digits. */
function replyHint(scene: Scene, say: Say): string {
  if (scene.question) return say(takesCommands(scene) ? 'footer-reply-command' : 'footer-reply-answer');
  const moves = plainMoves(scene);
  const letters = moves.flatMap(({ shortcut }) => shortcut?.toUpperCase() ?? []);
  const isLettered = letters.length === moves.length && moves.length > 0 && moves.length <= 6;
  if (isLettered) return say('footer-reply-letters', { letters: letters.join('/') });
  return showsNumbers(moves) ? say('footer-reply-number') : say('footer-reply-word');
}
