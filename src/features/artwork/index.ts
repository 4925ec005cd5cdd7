// The pictures on the cards of the Manor and the raid: portraits, and a finished Manor's page of the guest book.
import { readFile } from 'node:fs/promises';
import type { Bot, Card, Feature } from '../../discord/contracts.js';
import { file } from '../../discord/files.js';
import { MANOR_ID, manorRecord } from '../../games/manor/index.js';
import { sayIn, type MessageId, type Say } from '../../locales/index.js';
import { packagePath } from '../../paths.js';
import { isSecret } from '../../sessions/modes.js';
import type { Session } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { describeEntry, entryOf } from './entry.js';
import { PORTRAITS } from './icons.js';

// A member who erases their data could not be taken out of a picture that has been posted.
const PARTY_NAME = 'The whole party';

export const artwork: Feature = {
  async editCard(card, bot) {
    const { session, scene, surface } = card;
    if (!surface.canAttach) return;
    const { portrait } = manorRecord(scene);
    if (portrait && Object.hasOwn(PORTRAITS, portrait)) card.picture = await portraitOf(portrait, card.say);
    if (session.storyId !== MANOR_ID || !scene.ending) return;
    // A public card whose seed is hidden must not tell what is in the house either.
    const isSealed = isSecret(bot, session) || (card.hidesSeed && !session.isPrivate);
    card.slowPicture = () => drawPage(bot, session, card.isShared ? PARTY_NAME : surface.playerName, isSealed);
  },
};

/** A finished Manor's page. Undefined if it cannot be drawn now, since a card is whole without it. */
export async function drawPage(bot: Bot, session: Session, name: string, isSealed: boolean): Promise<Card['picture']> {
  const entry = entryOf(session.scene, name, isSealed);
  // Queued as the game's own job, so that it never waits behind its player's downloads.
  const drawn = await bot.workers
    .run('page', entry, session.id)
    .catch((err: unknown) => bot.log.error({ err }, 'could not draw a page of the guest book'));
  if (!drawn || drawn === 'busy') return undefined;
  return {
    file: file('guest-book.jpg', drawn.jpeg, describeEntry(session.scene, entry, sayIn(session.language))),
    caption: drawn.hasName ? undefined : `-# ✒️ ${isolate(literal(name))}`,
  };
}

/** The build draws these, so that a move never waits for one. */
async function portraitOf(id: string, say: Say): Promise<Card['picture']> {
  const bytes = await readFile(packagePath('dist', 'artwork', `${id}.webp`));
  return { file: file('portrait.webp', bytes, say('portrait-text', { name: say(`foe-${id}` as MessageId) })) };
}
