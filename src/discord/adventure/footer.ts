import type { Scene } from '../../engine/game.js';
import type { Say, MessageId } from '../../locales/index.js';
import { modeOf } from '../../sessions/modes/index.js';
import { isTeam } from '../../sessions/modes/team.js';
import type { Standing } from '../../sessions/results.js';
import type { Session } from '../../storage/sessions.js';
import { listOf } from '../../text/list.js';
import { formatNumber } from '../../text/whole-number.js';
import { plainMoves, showsNumbers } from './moves.js';
import type { Surface } from './surface.js';

/** What a last card shows that its session does not hold. */
export interface Aftermath {
  standing?: Standing | undefined;
  /** It has been posted as a challenge, so the seed is no longer shown. */
  isChallenge?: boolean;
}

/** The small print under a card, as plain text. */
export function footnotes(session: Session, surface: Surface, say: Say, aftermath: Aftermath): string[] {
  const { scene } = session;
  // A team's card has no line to spare once it has set off.
  if (isTeam(session) && session.depth > 0 && !scene.ending) return [];
  const notes = scene.ending
    ? endnotes(session, say, aftermath)
    : [
        scene.score && say('footer-score', { score: formatNumber(scene.score, say.language) }),
        surface.replies && replyHint(scene, say),
        permissionNote(surface, say),
      ];
  return notes.filter((note) => typeof note === 'string');
}

export function permissionNote({ missing }: Surface, say: Say): string | false {
  const names = missing.map((id) => say(id as MessageId));
  return names.length > 0 && say('footer-buttons-only', { permissions: listOf(say, names) });
}

function endnotes(session: Session, say: Say, { standing, isChallenge }: Aftermath): (string | false | undefined)[] {
  const { newTo, party, seed } = session;
  return [
    newTo > 0 && (party ? say('footer-new-ending-party', { count: newTo }) : say('footer-new-ending')),
    standing && tellStanding(standing, session, say),
    seed !== '' && !modeOf(session).isSecret && !isChallenge && !isTeam(session) && say('footer-seed', { seed }),
  ];
}

function tellStanding(standing: Standing, session: Session, say: Say): string {
  if (typeof standing === 'string') return say(`footer-unranked-${standing}`);
  if ('told' in standing) return standing.told;
  const { rank, players, best } = standing;
  return say(best === session.scene.score ? 'footer-ranked' : 'footer-ranked-by-best', {
    rank,
    players,
    command: modeOf(session).ranking?.command ?? `/leaderboard story:${session.storyId}`,
    best: formatNumber(best, say.language),
  });
}

/** At most 24 characters, so that it shares a phone's line with a score of four digits. */
function replyHint(scene: Scene, say: Say): string {
  if (scene.question) return say('footer-reply-answer');
  const moves = plainMoves(scene);
  const letters = moves.flatMap(({ shortcut }) => shortcut?.toUpperCase() ?? []);
  const isLettered = letters.length === moves.length && moves.length > 0 && moves.length <= 6;
  if (isLettered) return say('footer-reply-letters', { letters: letters.join('/') });
  return showsNumbers(moves) ? say('footer-reply-number') : say('footer-reply-word');
}
