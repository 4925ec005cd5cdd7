import type { Scene } from '../../adventure/game.js';
import { modeOf } from '../../sessions/modes/index.js';
import type { Standing } from '../../sessions/results.js';
import type { Session } from '../../storage/sessions.js';
import { formatNumber } from '../../text/whole-number.js';
import { plainMoves, showsNumbers } from './moves.js';
import type { Surface } from './surface.js';

const UNRANKED: Record<Extract<Standing, string>, string> = {
  mode: 'Unranked: a party game',
  'no-score': 'Unranked: this story keeps no score',
  seed: 'Unranked: the seed was chosen',
  undo: 'Unranked: Undo was used',
  removed: 'Unranked: this story was removed',
  elsewhere: 'Type /daily in a server to be on its leaderboard',
};

/** The small print under a card, as plain text. */
export function footnotes(session: Session, { replies, missing }: Surface, standing?: Standing): string[] {
  const { scene } = session;
  const notes = scene.ending
    ? endnotes(session, standing)
    : [
        scene.score && `Score ${formatNumber(scene.score)}`,
        replies && replyHint(scene),
        missing.length > 0 && `Buttons only: I lack ${missing.join(', ')} here`,
      ];
  return notes.filter((note) => typeof note === 'string');
}

function endnotes(session: Session, standing?: Standing): (string | false | undefined)[] {
  const { newTo, party, seed, scene } = session;
  return [
    newTo > 0 && (party ? `✨ New ending for ${newTo} of you: see /profile` : '✨ New ending: see /profile'),
    standing && tellStanding(standing, scene),
    !modeOf(session).isSecret && `Seed ${seed}`,
  ];
}

function tellStanding(standing: Standing, { score }: Scene): string {
  if (typeof standing === 'string') return UNRANKED[standing];
  const { rank, players, best } = standing;
  const by = best === score ? '' : `, by your best of ${formatNumber(best)}`;
  return `Ranked ${formatNumber(rank)} of ${formatNumber(players)}${by}: see /leaderboard`;
}

/** At most 24 characters, so that it shares a phone's line with a score of four digits. */
function replyHint(scene: Scene): string {
  if (scene.question) return 'Tap or reply to answer';
  const moves = plainMoves(scene);
  const letters = moves.flatMap(({ shortcut }) => shortcut?.toUpperCase() ?? []);
  const isLettered = letters.length === moves.length && moves.length > 0 && moves.length <= 6;
  if (isLettered) return `Tap or reply ${letters.join('/')}`;
  return showsNumbers(moves) ? 'Tap or reply by number' : 'Tap or reply with a word';
}
