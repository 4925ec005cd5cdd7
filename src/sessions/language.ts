import type { Scene } from '../engine/game.js';
import { askToGiveUp } from '../engine/give-up.js';
import { sayIn } from '../locales/index.js';
import { saveTranslation, type SavedScene, type Session } from '../storage/sessions.js';
import type { Context, Services } from './contracts.js';
import { modeOf } from './modes.js';

/**
 * A game takes its server's language, if that is fixed, or else its player's. A shared game keeps its starter's.
 * A card is in one language, so a game whose scene cannot be translated stays in the one that it has.
 */
export async function followLanguage(services: Services, session: Session, context: Context): Promise<Session> {
  const isOwn = !modeOf(services, session).shared && session.ownerId === context.member.id;
  const language = services.servers.settingsOf(context.place).language ?? (isOwn ? context.language : undefined);
  if (!language || language === session.language) return session;
  const scene = await translateScene(services, { ...session, language });
  if (!scene) return session;
  const translated = { ...session, language, scene };
  await saveTranslation(services.db, translated);
  return translated;
}

/** Views the game afresh in the session's language. That drops a mode's verdict, which quotes the scene before. */
export async function translateScene(
  { catalog, sandbox }: Services,
  { editionHash, state, scene, language, place }: Session,
): Promise<SavedScene | undefined> {
  // A finished game has no state to view.
  if (scene.ending) return undefined;
  const viewed = await sandbox.view(await catalog.edition(editionHash), state, language, place);
  // Posted buttons name moves by position, and an earlier release may have ordered them differently.
  if (!viewed.ok || moveIds(viewed.scene) !== moveIds(scene.givingUp?.scene ?? scene)) return undefined;
  const asked = scene.givingUp && viewed.scene.moves.find((move) => scene.moves.some(({ id }) => id === move.id));
  return asked
    ? { ...askToGiveUp(viewed.scene, asked, sayIn(language)), givingUp: { label: asked.label, scene: viewed.scene } }
    : viewed.scene;
}

function moveIds({ moves }: Scene): string {
  return moves.map(({ id }) => id).join();
}
