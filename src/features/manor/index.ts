import { ButtonStyle } from 'discord.js';
import { controlId } from '../../discord/card/ids.js';
import { playAgain } from '../../discord/card/open.js';
import { onCard } from '../../discord/card/presses.js';
import { showCard } from '../../discord/card/show.js';
import { button, type Press } from '../../discord/components.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { replyPrivately } from '../../discord/respond.js';
import { MANOR_ID, manorRecord } from '../../games/manor/index.js';
import { modeOf } from '../../sessions/modes.js';
import type { Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import { showMap } from './map.js';

/** What the Manor's cards have in every mode: Type…, the map, and the next night. */
export const manor: Feature = {
  routes: {
    'score-sheet': onCard('look', { ifAllowed: showScoreSheet }),
    map: { isHeavy: true, handle: onCard('look', { ifAllowed: showMap }) },
    next: onCard('look', { ifAllowed: playNextNight }),
  },
  editCard(card, bot) {
    const { session, say, scene } = card;
    if (session.storyId !== MANOR_ID) return;
    if (!scene.ending) card.controls.unshift(button(controlId('type', session), say('typing-button')));
    // A Manor has a score once the player is inside.
    if (scene.score === undefined) return;
    card.controls.unshift(button(controlId('map', session), say('card-map')));
    if (!scene.ending) return;
    const { next, sheet } = manorRecord(scene);
    if (sheet) card.controls.push(button(controlId('score-sheet', session), say('card-score')));
    const isSharedHouse = modeOf(bot, session).secretUntil !== undefined;
    card.closing = [
      button(
        controlId('again', session),
        say(isSharedHouse ? 'card-another-house' : 'card-play-again'),
        next ? ButtonStyle.Secondary : ButtonStyle.Success,
      ),
      ...(next ? [button(controlId('next', session), next.label, ButtonStyle.Success)] : []),
    ];
  },
};

async function playNextNight(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  const { next } = manorRecord(finished.scene);
  if (!next) return showCard(interaction, bot, finished);
  const opened = await playAgain(interaction, bot, finished, next.level);
  if (!opened || opened.is !== 'resumed' || opened.session.scene.level === next.level) return;
  await replyPrivately(interaction, sayTo(interaction)('open-finish-first', { button: literal(next.label) }));
}

async function showScoreSheet(interaction: Press, bot: Bot, finished: Session): Promise<void> {
  const { sheet } = manorRecord(finished.scene);
  await (sheet ? replyPrivately(interaction, sheet) : showCard(interaction, bot, finished));
}
