import { ButtonStyle, type Client } from 'discord.js';
import { editMessage } from '../../discord/card/live-card.js';
import { button, buttonRows, type Content } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { customId } from '../../discord/custom-id.js';
import { sayIn, type Say } from '../../locales/index.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import { readStandings, type Standing, type Standings } from '../scores/index.js';
import { challengeBoard } from './mode.js';
import { findChallenge, listEntries, type Challenge, type ChallengeEntry } from './queries.js';

// With the challenger's line, and every name and score at its longest, these fit in a message.
const MOST_LINES = 10;
const OUTCOMES: Record<string, string> = { win: '🏆', death: '💀' };

/** The post as it now stands. `say` is for a challenge that is gone, and its language with it. */
export async function drawPost({ db, servers }: Bot, id: string, say: Say): Promise<Content> {
  const [challenge, entries] = await Promise.all([findChallenge(db, id), listEntries(db, id)]);
  if (!challenge) return { content: say('challenge-closed'), components: [] };
  const { place, language } = challenge;
  const challengerId = entries.find(({ session_id }) => session_id === id)?.user_id ?? '';
  const standings = await readStandings(db, { place, board: challengeBoard(id) }, challengerId, MOST_LINES);
  return layOutPost(challenge, standings, entries, sayIn(servers.settingsOf(place).language ?? language));
}

/** Plain text, which needs no Embed Links. It names no ending, which would be a hint. `own` is the challenger. */
export function layOutPost(
  { id, title, level }: Challenge,
  { top, own, entries: finished }: Standings,
  entries: ChallengeEntry[],
  say: Say,
): Content {
  const shown = own && !top.some(({ userId }) => userId === own.userId) ? [...top, own] : top;
  const playing = entries.filter(({ status }) => status === 'playing').length;
  const story = literal(shorten(title, 80));
  const heading = own
    ? say('challenge-heading', { name: nameOf(own), title: story })
    : say('challenge-heading-nameless', { title: story });
  const lines = [
    `⚔️ ${heading}`,
    ...shown.map((standing) => lineOf(standing, entries, say)),
    finished > shown.length && say('challenge-more', { count: finished - shown.length }),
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

/** Redraws the posts of those boards that are challenges'. Gives a line that tells of any that it could not. */
export async function redrawPosts(client: Client, bot: Bot, boards: string[], say: Say): Promise<string[]> {
  const prefix = challengeBoard('');
  const ids = new Set(boards.flatMap((board) => (board.startsWith(prefix) ? board.slice(prefix.length) : [])));
  const challenges = await Promise.all([...ids].map((id) => findChallenge(bot.db, id)));
  const found = challenges.filter((each) => each !== undefined);
  return redrawEach(client, bot, found, say);
}

export async function redrawEach(client: Client, bot: Bot, challenges: Challenge[], say: Say): Promise<string[]> {
  const refusing = new Set<string>();
  let count = 0;
  for (const { id, channel_id: channelId, message_id: messageId, language } of challenges) {
    const draw = (): Promise<Content> => drawPost(bot, id, sayIn(language));
    const edit = (): Promise<boolean> =>
      editMessage({ client, channelId }, bot, { channelId, messageId }, draw, { mayBeGone: true });
    // A channel that refused one edit would refuse the rest, and Discord counts refusals against the host.
    if (!messageId || (!refusing.has(channelId) && (await edit()))) continue;
    refusing.add(channelId);
    count++;
  }
  return count > 0 ? [say('challenge-not-redrawn', { count })] : [];
}

function lineOf(standing: Standing, entries: ChallengeEntry[], say: Say): string {
  const entry = entries.find(({ user_id }) => user_id === standing.userId);
  // In bold, or Discord would number the lines itself and undo a tie.
  return [
    `**${standing.rank}.** ${nameOf(standing)}`,
    `**${formatNumber(standing.score, say.language)}** ${OUTCOMES[entry?.outcome ?? ''] ?? ''}`.trim(),
    entry?.undone && say('challenge-edge-undo'),
    entry?.seed_chosen && say('challenge-edge-seed'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function nameOf({ name }: Standing): string {
  return isolate(literal(shorten(name, 32)));
}
