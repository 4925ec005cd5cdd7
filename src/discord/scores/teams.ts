import type { Entry } from '../../catalog/index.js';
import type { Say } from '../../locales/index.js';
import { storyBoard } from '../../sessions/seasons.js';
import { listTeamScores } from '../../storage/team-scores.js';
import { shorten } from '../../text/cut.js';
import { listOf } from '../../text/list.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import type { Bot } from '../command.js';
import { ACCENT } from '../components.js';
import type { Content } from '../respond.js';

const TOP = 10;
// Ten teams of six, with every character escaped, stay within an embed's description.
const LONGEST_NAME = 20;

/** A server's best raids. */
export async function drawTeamBoard({ db }: Bot, place: string, { id, season }: Entry, say: Say): Promise<Content> {
  const top = await listTeamScores(db, { place, board: storyBoard(id, season) }, TOP);
  const lines = top.map(({ names, ...facts }) => {
    const shown = names.map((name) => isolate(literal(shorten(name, LONGEST_NAME))));
    return say('board-team-line', { ...facts, names: listOf(say, shown) });
  });
  const description = lines.join('\n') || `${say('board-empty')} ${say('board-enter-team')}`;
  return { embeds: [{ color: ACCENT, title: `🏆 ${say('team-title')}`, description }] };
}
