// The Manor's guest book names a server's other players who died. It is read when a card is drawn, so no save holds a name.
import type { Bot, Feature } from '../../discord/contracts.js';
import { manorRecord, tellFallen, type Fate } from '../../games/manor/index.js';
import { modeOf } from '../../sessions/modes.js';
import { updateRows } from '../../storage/rows.js';
import { DM } from '../../storage/sessions.js';
import { literal } from '../../text/shield.js';
import { isolate } from '../../text/typed.js';
import { dropDeparted, SHELF } from '../scores/index.js';

const MAX_DEATHS = 30;

export const guestBook: Feature = {
  /** A death is kept with its score, so that whatever removes one removes the other. */
  async onScore(tx, services, board, session) {
    const { fate } = manorRecord(session.scene);
    // A daily is private only to keep its secret. Any other private game stays so.
    const from =
      modeOf(services, session).secretUntil?.(session) ?? (session.isPrivate ? undefined : session.updatedAt);
    if (!fate || from === undefined) return;
    const death = { fate: JSON.stringify(fate), fate_from: from };
    await updateRows(tx, 'rankings', { ...board, user_id: session.ownerId }, death);
  },

  async editCard(card, bot) {
    const { session, scene } = card;
    const { place } = card.surface;
    const page = manorRecord(scene).guestBook;
    if (!page || place === DM || modeOf(bot, session).secretUntil) return;
    const deaths = await listDeaths(bot, place);
    const players = await modeOf(bot, session).players(bot.db, session);
    const fallen = deaths
      .filter(({ userId }, at) => deaths.findIndex((death) => death.userId === userId) === at)
      .filter(({ userId }) => !players.includes(userId) && !bot.servers.isBarred(place, userId))
      .map(({ name, fate }) => ({ name: isolate(literal(name)), fate: JSON.parse(fate ?? '') as Fate }));
    const entry = tellFallen(page, fallen);
    if (entry) card.scene = { ...scene, text: `${scene.text}\n${entry}` };
  },

  // Asking Discord must not hold up the card, so whoever has left is missing from the next page on.
  async afterPress({ guild }, bot, _, result) {
    if (result.is !== 'moved' || !guild?.available || !manorRecord(result.session.scene).guestBook) return;
    await dropDeparted(bot, guild, async () => ({
      userIds: (await listDeaths(bot, guild.id)).map(({ userId }) => userId),
    }));
  },
};

/** The latest deaths that may be told by now. A player has at most one on each board. */
function listDeaths(bot: Bot, place: string): Promise<{ userId: string; name: string; fate?: string | null }[]> {
  return bot.db
    .selectFrom('rankings')
    .select(['user_id as userId', 'name', 'fate'])
    .where('place', '=', place)
    .where('fate_from', '<=', bot.now())
    .where('board', 'not like', `${SHELF}%`)
    .orderBy('fate_from', 'desc')
    .orderBy('user_id')
    .limit(MAX_DEATHS)
    .execute();
}
