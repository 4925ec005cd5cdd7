import type { Bot, Card } from '../../discord/contracts.js';
import { whyUnranked } from '../../sessions/finish.js';
import { DM } from '../../storage/sessions.js';
import { formatNumber } from '../../text/whole-number.js';
import { readRank } from './boards.js';

/** Adds to a last card's small print where its player or team stands on `board`, or why they have no rank there. */
export async function addStanding(
  card: Card,
  bot: Bot,
  board: string,
  { command = `/leaderboard story:${card.session.storyId}` } = {},
): Promise<void> {
  const note = card.scene.ending && (await tellStanding(card, bot, board, command));
  if (note) card.footnotes.push(note);
}

async function tellStanding(card: Card, bot: Bot, board: string, command: string): Promise<string | undefined> {
  const { session, say, surface } = card;
  const { place } = surface;
  const unranked = whyUnranked(session);
  if (unranked) return say(`footer-unranked-${unranked}`);
  // A game made only of its first scene has no last move to record.
  if (session.depth === 0) return undefined;
  if (place === DM) return session.place === DM ? undefined : say('footer-unranked-elsewhere');
  if (!(await bot.catalog.find(place, session.storyId))) return say('footer-unranked-removed');
  const entrant = card.isShared ? { team: session.id } : { userId: session.ownerId };
  const { own, entries: players } = await readRank(bot.db, { place, board }, entrant);
  if (!own) return undefined;
  const facts = { rank: own.rank, players, command, best: formatNumber(own.score, say.language) };
  return say(own.score === session.scene.score ? 'footer-ranked' : 'footer-ranked-by-best', facts);
}
