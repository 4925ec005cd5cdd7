import type { Scene } from '../../adventure/game.js';
import { whyUnranked, type Unranked } from '../../sessions/results.js';
import { DM, type Session } from '../../storage/sessions.js';
import { formatNumber } from '../../text/whole-number.js';
import type { Surface } from './surface.js';

const UNRANKED: Record<Unranked, string> = {
  party: 'Unranked: a party game',
  'no-score': 'Unranked: this story keeps no score',
  seed: 'Unranked: the seed was chosen',
  undo: 'Unranked: Undo was used',
};

/** The small print under a card, as plain text. */
export function footnotes(session: Session, { replies, missing }: Surface): string[] {
  const { scene } = session;
  const notes = scene.ending
    ? endnotes(session)
    : [
        scene.score && `Score ${formatNumber(scene.score)}`,
        replies && replyHint(scene),
        missing.length > 0 && `Buttons only: I lack ${missing.join(', ')} here`,
      ];
  return notes.filter((note) => typeof note === 'string');
}

function endnotes(session: Session): (string | false)[] {
  const { newTo, party, mode, seed, place } = session;
  const unranked = whyUnranked(session);
  return [
    newTo > 0 && (party ? `✨ New ending for ${newTo} of you: see /profile` : '✨ New ending: see /profile'),
    // A game made only of its first scene has no last move to record.
    unranked ? UNRANKED[unranked] : place !== DM && session.depth > 0 && 'Ranked: see /leaderboard',
    // Others may still be playing that day's house.
    mode !== 'daily' && `Seed ${seed}`,
  ];
}

function replyHint({ question, moves }: Scene): string {
  if (question) return 'Tap a button, or reply with your answer';
  const letters = moves.flatMap(({ shortcut }) => shortcut?.toUpperCase() ?? []);
  if (letters.length === moves.length && moves.length <= 6) return `Tap a button, or reply ${letters.join(' / ')}`;
  return 'Tap a button, or reply with a number or a word';
}
