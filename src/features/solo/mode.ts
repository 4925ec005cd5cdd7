import type { Mode } from '../../sessions/contracts.js';
import { whyUnranked } from '../../sessions/finish.js';
import { openGame } from '../../sessions/start.js';
import { DM, listRunning } from '../../storage/sessions.js';
import { rankPlayer, storyBoard } from '../scores/index.js';
import { openId } from './open-id.js';

/** One player, whose every input is a move. */
export const soloMode: Mode = {
  admit(_, { ownerId, storyId, title }, { member }) {
    if (ownerId === member.id) return undefined;
    const offer = { id: openId({ storyId, mode: 'solo' }), label: 'refusal-play' } as const;
    return { note: 'refusal-not-yours', facts: { owner: `<@${ownerId}>`, title }, offer };
  },
  submit: (_, session, input) => ({ is: 'decided', session, input }),
  listRunning: (db, { member, place }) => listRunning(db, member.id, place, 'solo'),
  players: async (_, { ownerId }) => [ownerId],
  async onMove(tx, services, session) {
    const { place, storyId, ownerName, scene } = session;
    if (!scene.ending || place === DM || whyUnranked(session)) return;
    await rankPlayer(tx, services, { place, board: storyBoard(storyId, scene.season) }, session, ownerName);
  },
  allows: { undo: true, restart: true, ranking: true },
};

/** One private try at a seed that others play too. Play again opens an ordinary game, beside any that is running. */
export const oneAttempt: Mode = {
  ...soloMode,
  onMove: undefined,
  listRunning: async () => [],
  playAgain: (services, context, { occasion }, options) =>
    openGame(services, context, { ...options, mode: 'solo', occasion, level: undefined }),
  allows: {},
};
