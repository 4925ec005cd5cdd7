import { submitScore } from '../../storage/rankings.js';
import { DM, listRunning } from '../../storage/sessions.js';
import { saveTraces } from '../../storage/traces.js';
import { storyBoard } from '../seasons.js';
import type { Mode } from './mode.js';

/** One player, whose every input is a move. */
export const solo: Mode = {
  admit: (_, { ownerId }, { member }) => (ownerId === member.id ? undefined : 'not-yours'),
  submit: (_, session, input) => ({ is: 'decided', session, input }),
  listRunning: (db, { member, place }) => listRunning(db, member.id, place, 'solo'),
  playersOf: ({ ownerId }) => [ownerId],
  ranking: {
    boardOf: ({ storyId, scene }) => storyBoard(storyId, scene.season),
    async enter(tx, { place, storyId, ownerId, ownerName, updatedAt, scene, isPrivate }, score) {
      const board = storyBoard(storyId, scene.season);
      if (place === DM) return;
      await submitScore(tx, { place, board }, { id: ownerId, name: ownerName }, score, updatedAt);
      const { fate } = scene;
      if (fate && !isPrivate) await saveTraces(tx, { place, board }, ownerId, { death: { fate, from: updatedAt } });
    },
  },
  hasUndo: true,
  hasRestart: true,
};
