import { DatabaseSync } from '@photostructure/sqlite';
import type { Input, Scene } from '../../src/engine/game.js';
import { sceneOf } from '../../src/storage/sessions.js';
import { isPostgresUrl } from '../../src/storage/postgres/url.js';
import type { SavedScene } from '../../src/storage/sessions.js';
import { componentsOf } from './player.js';

/** The scene behind a card, read from the database, for policies that play from a Scene. */
export async function savedScene(databaseUrl: string, card): Promise<SavedScene> {
  const [, sessionId] = componentsOf(card).at(-1).custom_id.split(':');
  if (isPostgresUrl(databaseUrl)) {
    const { query } = await import('../postgres/server.js');
    const [row] = await query(databaseUrl, 'select scene, last_scene from sessions where id = $1', [sessionId]);
    return sceneOf(row);
  }
  const database = new DatabaseSync(databaseUrl, { readOnly: true, timeout: 2000 });
  try {
    return sceneOf(database.prepare('select scene, last_scene from sessions where id = ?').get(sessionId));
  } finally {
    database.close();
  }
}

/** Plays by button and modal until the card shows an ending, and gives that scene. */
export async function playToTheEnd(databaseUrl: string, player, choose: (scene: Scene) => Input): Promise<Scene> {
  for (let turn = 0; turn < 400; turn++) {
    const scene = await savedScene(databaseUrl, player.card);
    if (scene.ending) return scene;
    if (scene.givingUp) {
      await player.press('Yes, give up');
      continue;
    }
    const input = choose(scene);
    if (input.kind === 'answer') await player.answer(String(input.value));
    else await makeMove(player, player.card, scene, input.id);
  }
  throw new Error('The game did not end');
}

/** By its button, or from the menu. */
export function makeMove(player, card, { moves }: Scene, id: string) {
  const at = moves.findIndex((move) => move.id === id);
  const { menu, label } = moves[at];
  return menu ? player.select(label, card) : player.pressId(new RegExp(`^move:.*:${at}$`), card);
}
