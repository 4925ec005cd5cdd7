import type { Feature } from '../../discord/contracts.js';
import { sayTo } from '../../discord/language.js';
import { turnPage } from '../../discord/paging.js';
import { renameIn } from './boards.js';
import { drawStoryBoard } from './leaderboard.js';
import { removeAllScores } from './remove.js';

export { bestFirst, ranked, rankPlayer, readRank, readStandings, renameIn, storyBoard, submitScore } from './boards.js';
export type { Scored, Standing, Standings } from './boards.js';
export { drawLeaderboard, TOP, type Viewer } from './leaderboard.js';
export { countScores, removeScores } from './remove.js';
export { addStanding } from './standing.js';

export const scores: Feature = {
  onName: renameIn('rankings'),
  routes: {
    season: (interaction, [ownerId, season, ...storyId], bot) =>
      turnPage(interaction, ownerId, async () => {
        const say = sayTo(interaction);
        const place = interaction.guildId;
        const story = place && (await bot.catalog.find(place, storyId.join(':')));
        if (!story || !/^[1-9]\d{0,2}$/.test(season ?? '')) return say('unknown-button');
        return drawStoryBoard(bot, { place, userId: interaction.user.id, say }, story, Number(season));
      }),
  },
  privacy: { tables: { rankings: 'leaderboards' }, erase: (tx, _, userId) => removeAllScores(tx, userId) },
};
