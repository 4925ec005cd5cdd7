import type { Feature } from '../../discord/contracts.js';
import { MANOR_ID, manorRecord, tellUnlocks } from '../../games/manor/index.js';
import { listFinds } from '../../storage/finds.js';

/** Tells a player, on a Manor's last card, what they have unlocked and what is nearest. */
export const unlocks: Feature = {
  async editCard(card, { db }) {
    const { session, scene } = card;
    if (session.storyId !== MANOR_ID || !scene.ending) return;
    const { chart } = manorRecord(scene);
    const visited = chart?.route.flatMap((at) => chart.rooms[at]?.name ?? []) ?? [];
    // A party's card follows its founder, whose house it was.
    const found = await listFinds(db, session.ownerId, MANOR_ID);
    // A seed that was typed in, or that came with a challenge, tells what someone else had yet to unlock.
    const ownSeed = session.seedChosen || session.occasion ? '' : session.seed;
    const lines = tellUnlocks(found, ownSeed, visited);
    card.scene = { ...scene, status: [scene.status, ...lines].filter(Boolean).join('\n') };
  },
};
