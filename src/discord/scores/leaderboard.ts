import { codeBlock } from 'discord.js';
import type { Entry } from '../../catalog/index.js';
import { dailyBoard, dayAt } from '../../sessions/days.js';
import { findEarlierSeason, storyBoard } from '../../sessions/seasons.js';
import { readStandings, type Standing, type Standings } from '../../storage/rankings.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import type { Bot } from '../command.js';
import { ACCENT, button, buttonRows, type Button } from '../components.js';
import { customId } from '../custom-id.js';
import type { Content } from '../respond.js';

const TOP = 10;
// An embed's code block on a narrow phone.
const WIDTH = 26;
const SHORTEST_NAME = 8;

interface Viewer {
  place: string;
  userId: string;
}

export async function drawDailyBoard(bot: Bot, { place, userId }: Viewer): Promise<Content> {
  const day = dayAt(bot.now());
  const standings = await readStandings(bot.db, { place, board: dailyBoard(day) }, userId, TOP);
  return drawLeaderboard(`Daily Manor, ${day}`, standings, 'Play `/daily` here to be ranked.');
}

/** One season's board, by default the current one's, with buttons to the others. */
export async function drawStoryBoard(
  { db }: Bot,
  { place, userId }: Viewer,
  { id, title, season: current = 1 }: Entry,
  season: number = current,
): Promise<Content> {
  const standings = await readStandings(db, { place, board: storyBoard(id, season) }, userId, TOP);
  const earlier = await findEarlierSeason(db, place, id, season);
  const to = (other: number, text: string): Button => button(customId('season', userId, other, id), text);
  const howToEnter =
    season === current
      ? 'Finish it here alone, with no seed and no Undo, to be ranked.'
      : 'This season was played under earlier rules.';
  return {
    ...drawLeaderboard(current > 1 ? `${title}, season ${season}` : title, standings, howToEnter),
    components: buttonRows([
      ...(earlier ? [to(earlier, 'Earlier scores')] : []),
      ...(season === current ? [] : [to(current, 'Current scores')]),
    ]),
  };
}

function drawLeaderboard(title: string, { top, own, players }: Standings, howToEnter: string): Content {
  const isFarDown = own && !top.some(({ userId }) => userId === own.userId);
  const shown = isFarDown ? [...top, own] : top;
  const widest = (text: (standing: Standing) => number): number =>
    Math.max(...shown.map((each) => String(text(each)).length));
  const [rankWidth, scoreWidth] = [widest(({ rank }) => rank), widest(({ score }) => score)];

  // Names come last, so that wide characters cannot push the numbers out of line.
  const lines = shown.map(({ userId, rank, score, name }) => {
    const start = `${userId === own?.userId ? '>' : ' '}${String(rank).padStart(rankWidth)}  ${String(score).padStart(scoreWidth)}  `;
    const text = tidy(name).replaceAll('`', "'").replaceAll('@', '@\u200b');
    return start + isolate(shorten(text, Math.max(SHORTEST_NAME, WIDTH - start.length)));
  });
  if (isFarDown) lines.splice(-1, 0, ' …');

  const summary = own ? `You are number ${formatNumber(own.rank)} of ${formatNumber(players)}.` : howToEnter;
  const description = top.length > 0 ? `${codeBlock(lines.join('\n'))}\n${summary}` : `No scores yet. ${howToEnter}`;
  return { embeds: [{ color: ACCENT, title: shorten(`🏆 ${literal(title)}`, 256), description }] };
}
