import type { Press } from '../../discord/components.js';
import type { Bot, Feature } from '../../discord/contracts.js';
import { refuseButton } from '../../discord/respond.js';
import { renameIn } from './boards.js';
import { drawStoryBoard, readPage } from './leaderboard.js';
import { removeAllScores } from './remove.js';
import { restoreScores } from './shelf.js';
import { turnBoard } from './show.js';

export { bestFirst, ranked, rankPlayer, readRank, readStandings, renameIn, storyBoard, submitScore } from './boards.js';
export type { Scored, Standing, Standings } from './boards.js';
export { dropDeparted, type Named } from './departed.js';
export { SHELF } from './entries.js';
export { drawLeaderboard, PER_PAGE, readPage, type BoardPage, type Viewer } from './leaderboard.js';
export { countScores, removeScores } from './remove.js';
export { showBoard, turnBoard } from './show.js';
export { addStanding } from './standing.js';

const rename = renameIn('rankings');

export const scores: Feature = {
  async onName(db, place, member) {
    await restoreScores(db, place, member.id);
    await rename(db, place, member);
  },
  routes: {
    board: turnTo,
    season: (interaction, [ownerId = '', ...rest], bot) => turnTo(interaction, [ownerId, '0', ...rest], bot),
  },
  privacy: { tables: { rankings: 'leaderboards' }, erase: (tx, _, userId) => removeAllScores(tx, userId) },
};

async function turnTo(interaction: Press, [ownerId, at, season = '', ...storyId]: string[], bot: Bot): Promise<void> {
  const story = interaction.guildId && (await bot.catalog.find(interaction.guildId, storyId.join(':')));
  const page = readPage(at);
  if (!story || page === undefined || !/^[1-9]\d{0,2}$/.test(season)) return refuseButton(interaction);
  await turnBoard(interaction, bot, ownerId, (viewer) => drawStoryBoard(bot, viewer, story, Number(season), page));
}
