import { codeBlock } from 'discord.js';
import type { Entry } from '../../catalog/index.js';
import { ACCENT, button, buttonRows, type Button, type Content } from '../../discord/components.js';
import type { Bot } from '../../discord/contracts.js';
import { customId } from '../../discord/custom-id.js';
import type { Say } from '../../locales/index.js';
import { shorten } from '../../text/cut.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { isolate, tidy } from '../../text/typed.js';
import { formatNumber } from '../../text/whole-number.js';
import { readRank, readStandings, storyBoard, type Standing, type Standings } from './boards.js';

export const TOP = 10;
// An embed's code block on a narrow phone.
const WIDTH = 26;
const SHORTEST_NAME = 8;
// Ten teams of six, with every character escaped, stay within an embed's description.
const LONGEST_TEAM_NAME = 20;

export interface Viewer {
  place: string;
  userId: string;
  say: Say;
}

/** One season's board, by default the current one's, with buttons to the others. */
export async function drawStoryBoard(
  { db, features }: Bot,
  { place, userId, say }: Viewer,
  { id, title, mode, season: current = 1 }: Entry,
  season: number = current,
): Promise<Content> {
  const standings = await readStandings(db, { place, board: storyBoard(id, season) }, userId, TOP);
  // The latest season before this one that has scores here, or 0.
  let earlier = season - 1;
  while (earlier > 0 && (await readRank(db, { place, board: storyBoard(id, earlier) }, { userId })).entries === 0)
    earlier--;
  const to = (other: number, text: string): Button => button(customId('season', userId, other, id), text);
  const isOver = season !== current;
  const start = mode ? features.find(({ offer }) => offer?.start?.storyId === id)?.offer?.start : undefined;
  const howToEnter = say(isOver ? 'board-past-season' : (start?.howToRank ?? 'board-enter-story'));
  const heading = current > 1 ? say('board-season-title', { title, season }) : title;
  return {
    ...drawLeaderboard(heading, standings, { howToEnter, isOver }, say),
    components: buttonRows([
      ...(earlier ? [to(earlier, say('board-earlier'))] : []),
      ...(isOver ? [to(current, say('board-current'))] : []),
    ]),
  };
}

export function drawLeaderboard(
  title: string,
  { top, own, entries }: Standings,
  { howToEnter, isOver }: { howToEnter: string; isOver?: boolean },
  say: Say,
): Content {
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

  const summary = own
    ? say('board-own-rank', {
        rank: formatNumber(own.rank, say.language),
        players: formatNumber(entries, say.language),
      })
    : howToEnter;
  const table = top[0]?.team
    ? top.map((team) => teamLine(team, say)).join('\n')
    : `${codeBlock(lines.join('\n'))}\n${summary}`;
  const description = top.length > 0 ? table : `${say(isOver ? 'board-stayed-empty' : 'board-empty')} ${howToEnter}`;
  return { embeds: [{ color: ACCENT, title: shorten(`🏆 ${literal(title)}`, 256), description }] };
}

function teamLine({ rank, score, team }: Standing, say: Say): string {
  const names = (team?.names ?? []).map((name) => isolate(literal(shorten(name, LONGEST_TEAM_NAME))));
  return say('board-team-line', { rank, score, size: team?.size ?? 1, names: listOf(say, names) });
}
