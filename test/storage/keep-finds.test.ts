import { expect, it } from 'vitest';
import { lockedFor } from '../../src/games/manor/unlocks/index.js';
import { listFinds, saveFinds } from '../../src/storage/finds.js';
import { keepFinds } from '../../src/storage/migrations/keep-finds.js';
import { insertResult } from '../../src/storage/results.js';
import { startParlor } from '../support/parlor.js';

it('the upgrade keeps what a player has met, and counts their endings as deeds', async () => {
  const { db } = (await startParlor()).running.bot;
  await saveFinds(db, ['ada'], 'manor', ['relic:bat', 'foe:rat']);
  const game = { session_id: 'a', user_id: 'ada', place: '1', scope: '', story_id: 'manor', title: '', season: 2 };
  await insertResult(db, { ...game, ending_id: 'checked-out', ending_name: '', score: 1, ranked: 1, finished_at: 0 });
  await keepFinds(db);
  const locked = lockedFor(await listFinds(db, 'ada', 'manor'));
  expect(['relic:bat', 'guest:antiquary', 'relic:leeches'].map((id) => locked.has(id))).toEqual([false, false, true]);
});
