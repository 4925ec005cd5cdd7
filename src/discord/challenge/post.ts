import { ButtonStyle } from 'discord.js';
import { sayIn, type Say } from '../../locales/index.js';
import { placings, type Placing } from '../../sessions/modes/challenge.js';
import { findChallenge, listEntries, type Challenge, type ChallengeEntry } from '../../storage/challenges.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import type { Bot } from '../command.js';
import { button, buttonRows } from '../components.js';
import { customId } from '../custom-id.js';
import type { Content } from '../respond.js';

// With the challenger's line, and every name and score at its longest, these fit in a message.
const MOST_LINES = 10;
const OUTCOMES: Record<string, string> = { win: '🏆', death: '💀' };

/** The post as it now stands. `say` is for a challenge that is gone, and its language with it. */
export async function composePost({ db, servers }: Bot, id: string, say: Say): Promise<Content> {
  const [challenge, entries] = await Promise.all([findChallenge(db, id), listEntries(db, id)]);
  if (!challenge) return { content: say('challenge-closed'), components: [] };
  return drawPost(challenge, entries, sayIn(servers.settingsOf(challenge.place).language ?? challenge.language));
}

/** Plain text, which needs no Embed Links. It names no ending, which would be a hint. */
export function drawPost({ id, title, level }: Challenge, entries: ChallengeEntry[], say: Say): Content {
  const placed = placings(entries);
  const challenger = placed.find(({ session_id }) => session_id === id);
  const shown = placed.filter((placing, at) => at < MOST_LINES || placing === challenger);
  const playing = entries.filter(({ status }) => status === 'playing').length;
  const story = literal(shorten(title, 80));
  const heading = challenger
    ? say('challenge-heading', { name: nameOf(challenger), title: story })
    : say('challenge-heading-nameless', { title: story });
  const lines = [
    `⚔️ ${heading}`,
    ...shown.map((placing) => lineOf(placing, say)),
    placed.length > shown.length && say('challenge-more', { count: placed.length - shown.length }),
    playing > 0 && say('challenge-playing', { count: playing }),
    `-# ${say('challenge-rules')}`,
    level !== null && `-# ${say('challenge-level', { level })}`,
  ];
  return {
    content: lines.filter(Boolean).join('\n'),
    components: buttonRows([
      button(customId('challenge-accept', id), say('challenge-accept'), ButtonStyle.Success),
      button(customId('challenge-refresh', id), say('challenge-refresh')),
    ]),
  };
}

function lineOf(placing: Placing, say: Say): string {
  const { rank, score, outcome, undone, seed_chosen } = placing;
  // In bold, or Discord would number the lines itself and undo a tie.
  return [
    `**${rank}.** ${nameOf(placing)}`,
    `**${formatNumber(score, say.language)}** ${OUTCOMES[outcome] ?? ''}`.trim(),
    undone && say('challenge-edge-undo'),
    seed_chosen && say('challenge-edge-seed'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function nameOf({ name }: ChallengeEntry): string {
  return isolate(literal(shorten(name, 32)));
}
