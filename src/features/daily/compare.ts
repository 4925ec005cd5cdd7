// What a server's other players chose at the daily's turning points.
import type { Bot, Card } from '../../discord/contracts.js';
import { compare, manorRecord, type Decisions } from '../../games/manor/index.js';
import { DM } from '../../storage/sessions.js';
import { dailyBoard } from './days.js';

const MAX_COMPARED = 500;

/** Adds a panel to a last card that compares its player with the latest to finish here. */
export async function addComparison(card: Card, { db, servers }: Bot): Promise<void> {
  const { session, scene } = card;
  const { place } = card.surface;
  const { decisions } = manorRecord(scene);
  if (!decisions || place === DM) return;
  const rows = await db
    .selectFrom('rankings')
    .select(['user_id', 'decisions'])
    .where((eb) => eb.and({ place, board: dailyBoard(session.occasion) }))
    .where('decisions', 'is not', null)
    .orderBy('achieved_at', 'desc')
    .limit(MAX_COMPARED)
    .execute();
  const others = rows
    .filter(({ user_id }) => user_id !== session.ownerId && !servers.isBarred(place, user_id))
    .map((row) => JSON.parse(row.decisions ?? '') as Decisions);
  const panel = compare(decisions, others, card.say);
  if (panel) card.scene = { ...scene, panels: [...(scene.panels ?? []), panel] };
}
