import { controlId } from '../../discord/card/ids.js';
import { onCard } from '../../discord/card/presses.js';
import { button } from '../../discord/components.js';
import type { Feature } from '../../discord/contracts.js';
import { MANOR_ID, manorRecord } from '../../games/manor/index.js';
import { findRow, insertIfNew, updateRows } from '../../storage/rows.js';
import { dayAt, LAST_ZONE } from '../calendar/index.js';
import { addStanding, renameIn } from '../scores/index.js';
import { addComparison } from './compare.js';
import { dailyBoard, openDays } from './days.js';
import { DAILY_BOARD, turnDailyBoard } from './leaderboard.js';
import { dailyMode, markerFor } from './mode.js';
import { PLAY_DAILY, playDaily } from './play.js';
import { dropDaysBefore, withdrawAttempts } from './queries.js';
import { watchDailyPosts } from './schedule.js';
import { share } from './share.js';

export { streakOn } from './days.js';
export { listFinishedDays } from './queries.js';
export { dailyLine, dailyWarnings } from './settings.js';

export const daily: Feature = {
  modes: { daily: dailyMode },
  routes: {
    [PLAY_DAILY]: (interaction, _, bot) => playDaily(interaction, bot),
    [DAILY_BOARD]: turnDailyBoard,
    share: onCard('look', { ifAllowed: share }),
  },
  async editCard(card, bot) {
    const { session, say } = card;
    if (session.mode !== 'daily' || !session.scene.ending) return;
    card.controls.push(button(controlId('share', session), say('card-share')));
    await addStanding(card, bot, dailyBoard(session.occasion), { command: '/leaderboard' });
    await addComparison(card, bot);
  },
  // Decisions are kept with the score, so that whatever removes one removes the other.
  async onScore(tx, _, board, { ownerId: user_id, scene }) {
    const { decisions } = manorRecord(scene);
    if (decisions) await updateRows(tx, 'rankings', { ...board, user_id }, { decisions: JSON.stringify(decisions) });
  },
  // For attempts that are yet to be ranked in that server.
  onName: renameIn('daily_places'),
  // A barred member could otherwise finish their attempt in a DM, and rank here.
  onBar: ({ db }, place, userId) => withdrawAttempts(db, place, userId),
  sweep: (services) => dropDaysBefore(services.db, dayAt(services.now(), LAST_ZONE)),
  startTimers: watchDailyPosts,
  offer: {
    company: 'alone',
    blurb: 'ways-daily',
    start: {
      command: 'daily',
      route: PLAY_DAILY,
      label: 'ways-daily-button',
      storyId: MANOR_ID,
      howToRank: 'board-enter-daily',
    },
  },
  privacy: {
    tables: { dailies: 'dailyAttempts', daily_places: 'dailyServers' },
    warning: 'privacy-marker',
    async erase(tx, bot, userId) {
      let isMarked = false;
      for (const day of openDays(bot.now())) {
        const marker = await markerFor(tx, userId, day);
        if (await findRow(tx, 'dailies', { user_id: userId, day }))
          await insertIfNew(tx, 'spent_attempts', { marker, day });
        if (await findRow(tx, 'spent_attempts', { marker })) isMarked = true;
      }
      return async (_, say) => (isMarked ? [say('privacy-marker-stays')] : []);
    },
  },
};
