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
import type { Named } from './departed.js';

export const PER_PAGE = 10;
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

/** A page of a board, and everyone whom it names. */
export interface BoardPage extends Named {
  content: Content;
}

interface Layout {
  title: string;
  /** From 0. Past the end, the last is shown. */
  page: number;
  idOf(page: number): string;
  howToEnter: string;
  isOver?: boolean;
  footer?: string;
  /** After those that turn the page. */
  buttons?: Button[];
}

/** The page that a custom id names. */
export function readPage(text = ''): number | undefined {
  return /^\d{1,5}$/.test(text) ? Number(text) : undefined;
}

/** One season's board, by default the current one's, with buttons to the others. */
export async function drawStoryBoard(
  { db, features }: Bot,
  { place, userId, say }: Viewer,
  { id, title, mode, season: current = 1 }: Entry,
  season: number = current,
  page = 0,
): Promise<BoardPage> {
  const standings = await readStandings(db, { place, board: storyBoard(id, season) }, userId, (page + 1) * PER_PAGE);
  // The latest season before this one that has scores here, or 0.
  let earlier = season - 1;
  while (earlier > 0 && (await readRank(db, { place, board: storyBoard(id, earlier) }, { userId })).entries === 0)
    earlier--;
  const to = (other: number, text: string): Button => button(customId('season', userId, other, id), text);
  const isOver = season !== current;
  const start = mode ? features.find(({ offer }) => offer?.start?.storyId === id)?.offer?.start : undefined;
  const howToEnter = say(isOver ? 'board-past-season' : (start?.howToRank ?? 'board-enter-story'));
  const heading = current > 1 ? say('board-season-title', { title, season }) : title;
  const buttons = [
    ...(earlier ? [to(earlier, say('board-earlier'))] : []),
    ...(isOver ? [to(current, say('board-current'))] : []),
  ];
  const idOf = (other: number): string => customId('board', userId, other, season, id);
  return drawLeaderboard(standings, { title: heading, page, idOf, howToEnter, isOver, buttons }, say);
}

/** `top` runs from the first entry to at least the end of the page. */
export function drawLeaderboard({ top, own, entries }: Standings, layout: Layout, say: Say): BoardPage {
  const { title, howToEnter, isOver, footer, buttons = [] } = layout;
  const page = Math.max(0, Math.min(layout.page, Math.ceil(top.length / PER_PAGE) - 1));
  const from = page * PER_PAGE;
  const shown = top.slice(from, from + PER_PAGE);
  const summary = own
    ? say('board-own-rank', {
        rank: formatNumber(own.rank, say.language),
        players: formatNumber(entries, say.language),
      })
    : howToEnter;
  const isOwnAbove = top.slice(0, from).some(({ userId }) => userId === own?.userId);
  const table = top[0]?.team
    ? shown.map((team) => teamLine(team, say)).join('\n')
    : `${codeBlock(drawTable(shown, own, isOwnAbove))}\n${summary}`;
  const description = top.length > 0 ? table : `${say(isOver ? 'board-stayed-empty' : 'board-empty')} ${howToEnter}`;
  const span = (other: number): string =>
    [...new Set([other * PER_PAGE + 1, Math.min(entries, (other + 1) * PER_PAGE)])].join('–');
  const turns = [
    ...(page > 0 ? [button(layout.idOf(page - 1), `◀ ${span(page - 1)}`)] : []),
    ...(from + PER_PAGE < entries ? [button(layout.idOf(page + 1), `${span(page + 1)} ▶`)] : []),
  ];
  const embed = { color: ACCENT, title: shorten(`🏆 ${literal(title)}`, 256), description };
  return {
    content: {
      embeds: [footer ? { ...embed, footer: { text: footer } } : embed],
      components: buttonRows([...turns, ...buttons]),
    },
    userIds: shown.flatMap(({ userId, team }) => team?.members.map(({ id }) => id) ?? userId),
  };
}

/** The viewer's own line is there on every page. */
function drawTable(page: Standing[], own: Standing | undefined, isOwnAbove: boolean): string {
  const isElsewhere = own && !page.some(({ userId }) => userId === own.userId);
  const shown = isElsewhere ? page.toSpliced(isOwnAbove ? 0 : page.length, 0, own) : page;
  const widest = (text: (standing: Standing) => number): number =>
    Math.max(...shown.map((each) => String(text(each)).length));
  const [rankWidth, scoreWidth] = [widest(({ rank }) => rank), widest(({ score }) => score)];

  // Names come last, so that wide characters cannot push the numbers out of line.
  const lines = shown.map(({ userId, rank, score, name }) => {
    const start = `${userId === own?.userId ? '>' : ' '}${String(rank).padStart(rankWidth)}  ${String(score).padStart(scoreWidth)}  `;
    const text = tidy(name).replaceAll('`', "'").replaceAll('@', '@\u200b');
    return start + isolate(shorten(text, Math.max(SHORTEST_NAME, WIDTH - start.length)));
  });
  if (isElsewhere) lines.splice(isOwnAbove ? 1 : -1, 0, ' …');
  return lines.join('\n');
}

function teamLine({ rank, score, team }: Standing, say: Say): string {
  const names = (team?.members ?? []).map(({ name }) => name).sort();
  const shown = names.map((name) => isolate(literal(shorten(name, LONGEST_TEAM_NAME))));
  return say('board-team-line', { rank, score, size: team?.size ?? 1, names: listOf(say, shown) });
}
