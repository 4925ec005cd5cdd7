// What a game shows of a server's other players. It is read whenever a card is drawn, and never saved with the game.
import type { Panel } from '../engine/game.js';
import { KINDS } from '../games/index.js';
import { sayIn } from '../locales/index.js';
import { DM, type SavedScene, type Session } from '../storage/sessions.js';
import { listDeaths, listDecisions } from '../storage/traces.js';
import { literal } from '../text/shield.js';
import { isolate } from '../text/typed.js';
import { modeOf } from './modes/index.js';
import type { Services } from './services.js';

const MAX_COMPARED = 500;
const MAX_DEATHS = 30;

/** The scene as it is shown in `place`. Only one that asks for the others costs a query. */
export async function sceneAmongOthers(services: Services, place: string, session: Session): Promise<SavedScene> {
  const { scene } = session;
  if (place === DM) return scene;
  const entry = await readGuestBook(services, place, session);
  if (entry) return { ...scene, text: `${scene.text}\n${entry}` };
  const panel = await compareDecisions(services, place, session);
  return panel ? { ...scene, panels: [...(scene.panels ?? []), panel] } : scene;
}

async function readGuestBook(services: Services, place: string, session: Session): Promise<string | undefined> {
  const { guestBook } = session.scene;
  const mode = modeOf(session);
  if (!guestBook || mode.isSecret) return undefined;
  const deaths = await listDeaths(services.db, place, services.now(), MAX_DEATHS);
  const players = mode.playersOf(session);
  const fallen = deaths
    .filter(({ userId }, at) => deaths.findIndex((death) => death.userId === userId) === at)
    .filter(({ userId }) => !players.includes(userId) && !services.servers.isBarred(place, userId))
    .map(({ name, fate }) => ({ name: isolate(literal(name)), fate }));
  const { kind } = await services.catalog.edition(session.editionHash);
  return KINDS[kind].tellFallen?.(guestBook, fallen);
}

async function compareDecisions(services: Services, place: string, session: Session): Promise<Panel | undefined> {
  const { ending, decisions } = session.scene;
  const board = ending && decisions && modeOf(session).ranking?.boardOf(session);
  if (!board) return undefined;
  const others = (await listDecisions(services.db, { place, board }, MAX_COMPARED))
    .filter(({ userId }) => userId !== session.ownerId && !services.servers.isBarred(place, userId))
    .map((other) => other.decisions);
  const entry = await services.catalog.find(place, session.storyId);
  return entry && KINDS[entry.edition.kind].compare?.(decisions, others, sayIn(session.language));
}
