// Each server's weekly mystery, whose clues its members' dailies uncover.
import { contextOf } from '../../discord/context.js';
import type { Feature } from '../../discord/contracts.js';
import { refuseButton } from '../../discord/respond.js';
import { insertIfNew, updateRows } from '../../storage/rows.js';
import { DM } from '../../storage/sessions.js';
import { addDays } from '../calendar/index.js';
import { turnBoard } from '../scores/index.js';
import { accuse, beginAccusing, choose } from './accuse.js';
import { drawSolution, hasSolution } from './card.js';
import { listFinds, markerFor, renameInCases, thisWeek } from './queries.js';
import { uncoverClues } from './uncover.js';

export { drawCase, drawCaseNews } from './card.js';
export { countSolved, removeFromCases } from './queries.js';

export const weeklyCase: Feature = {
  routes: {
    accuse: beginAccusing,
    'accuse-part': choose,
    'accuse-now': accuse,
    async 'case-solved'(interaction, [week = ''], bot) {
      const key = { place: contextOf(interaction).place, week };
      if (!(await hasSolution(bot, key))) return refuseButton(interaction);
      await turnBoard(interaction, bot, undefined, async ({ say }) => {
        const { embeds, ...named } = await drawSolution(bot, key, say);
        return { content: { embeds }, ...named };
      });
    },
  },
  onScore: uncoverClues,
  onName: renameInCases,
  async editCard({ session, surface, say, footnotes }, bot) {
    if (session.mode !== 'daily' || !session.scene.ending || surface.place === DM) return;
    const finds = await listFinds(bot.db, thisWeek(bot, surface.place));
    const own = finds.filter(({ day, user_id }) => day === session.occasion && user_id === session.ownerId).length;
    if (finds.length > 0)
      footnotes.push(
        `🔎 ${own > 0 ? say('case-uncovered', { count: own }) : say('case-pointer', { count: finds.length })}`,
      );
  },
  privacy: {
    tables: { case_clues: 'cluesFound', accusations: 'accusations' },
    note: 'privacy-case',
    async erase(tx, bot, userId) {
      await updateRows(tx, 'case_clues', { user_id: userId }, { user_id: '', name: '' });
      const made = await tx.selectFrom('accusations').select(['place', 'week']).where('user_id', '=', userId).execute();
      for (const key of made.filter(({ place, week }) => week >= thisWeek(bot, place).week))
        await insertIfNew(tx, 'spent_attempts', {
          marker: await markerFor(tx, key, userId),
          day: addDays(key.week, 6),
        });
    },
  },
};
