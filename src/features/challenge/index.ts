import { controlId } from '../../discord/card/ids.js';
import { onCard } from '../../discord/card/presses.js';
import { button } from '../../discord/components.js';
import type { Feature } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import type { Say } from '../../locales/index.js';
import { findRow, insertIfNew } from '../../storage/rows.js';
import type { Database } from '../../storage/schema.js';
import type { Session } from '../../storage/sessions.js';
import { readRank, removeScores } from '../scores/index.js';
import { canChallenge, challengeBoard, challengeMode, markerFor } from './mode.js';
import { redrawEach, redrawPosts } from './post.js';
import { accept, postChallenge, redrawPressedPost } from './presses.js';
import { dropIdleChallenges, dropIfOnlyTheirs, findChallenge, listKnownChallenges } from './queries.js';

export { redrawPosts } from './post.js';

export const challenge: Feature = {
  modes: { challenge: challengeMode },
  routes: {
    challenge: onCard('look', { ifAllowed: postChallenge }),
    // Each press on the post redraws it, which works even where the bot may edit nothing.
    'challenge-refresh': (interaction, [id = ''], bot) => redrawPressedPost(interaction, bot, id),
    'challenge-accept': (interaction, [id = ''], bot) => accept(interaction, bot, id),
  },
  async editCard(card, { db }) {
    const { session, say } = card;
    if (session.mode === 'challenge' && session.scene.ending) card.footnotes.push(await tellResult(db, session, say));
    if (!canChallenge(session)) return;
    card.controls.push(button(controlId('challenge', session), say('challenge-button')));
    if (await findChallenge(db, session.id)) card.hidesSeed = true;
  },
  // If this fails, the post's next press puts the score on it.
  async afterPress(interaction, bot, _, result) {
    if (result.is !== 'moved' || result.session.mode !== 'challenge' || !result.session.scene.ending) return;
    await redrawPosts(interaction.client, bot, [challengeBoard(result.session.occasion)], sayTo(interaction));
  },
  async sweep({ db }, expiredAt) {
    for (const { id, place } of await dropIdleChallenges(db, expiredAt))
      await removeScores(db, { place, board: challengeBoard(id) });
  },
  offer: { company: 'together', blurb: 'ways-challenge' },
  privacy: {
    tables: { challenge_entries: 'challenges' },
    note: 'challenge-privacy',
    async erase(tx, bot, userId) {
      const { entered, rehearsed } = await listKnownChallenges(tx, userId);
      for (const { id } of [...entered, ...rehearsed])
        await insertIfNew(tx, 'spent_challenges', await markerFor(tx, id, userId));
      // A challenge's seed may be text that this user typed.
      for (const { id } of entered) await dropIfOnlyTheirs(tx, id, userId);
      return (client, say) => redrawEach(client, bot, entered, say);
    },
  },
};

async function tellResult(db: Database, { occasion: id, ownerId: userId, place }: Session, say: Say): Promise<string> {
  const entry = await findRow(db, 'challenge_entries', { challenge_id: id, user_id: userId });
  if (entry?.status === 'rehearsed') return say('challenge-rehearsed');
  const { own, entries } = await readRank(db, { place, board: challengeBoard(id) }, { userId });
  return own ? say('challenge-standing', { rank: own.rank, players: entries }) : say('challenge-unranked');
}
