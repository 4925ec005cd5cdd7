import { codeBlock } from 'discord.js';
import type { Standing, Standings } from '../../storage/rankings.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import { ACCENT } from '../components.js';
import type { Content } from '../respond.js';

export const TOP = 10;
// An embed's code block on a narrow phone.
const WIDTH = 26;
const SHORTEST_NAME = 8;

export function drawLeaderboard(title: string, { top, own, players }: Standings, howToEnter: string): Content {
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
