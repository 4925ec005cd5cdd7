// The lines that a crowded card may leave out: those that repeat an earlier card, or that only set the mood.
import type { Scene } from '../../../engine/game.js';
import type { Say } from '../../../locales/index.js';
import { NOISES, RELIC_FINDS } from '../content/remarks.js';
import { manorRecord, type ManorRecord } from '../record.js';
import { describeRevisit } from '../rules/entering.js';
import { describeRoom } from '../rules/narration.js';
import { memoryOf, type ManorState } from '../state.js';

export function withAsides(state: ManorState, scene: Scene, say: Say): Scene {
  const lines = scene.text.split('\n').map((line) => line.replace(/^> /, ''));
  const asides = [...new Set(asidesOf(state, say))].flatMap((aside) =>
    aside && lines.includes(aside) ? lines.indexOf(aside) : [],
  );
  return asides.length > 0 ? { ...scene, record: { ...manorRecord(scene), asides } satisfies ManorRecord } : scene;
}

/** The least missed come first. */
function asidesOf(state: ManorState, say: Say): string[] {
  const { mode, news } = state;
  // Each foe's panel says that it loses its move, and the room's own words have introduced it.
  if (mode.is === 'fight')
    return [say('fight-ambush'), ...(news.length > 0 ? mode.fight.foes.map(({ enemy }) => enemy.intro) : [])];
  if (mode.is !== 'room' || news.length === 0) return [];
  const isBeaten = memoryOf(state).foes === 'beaten';
  return [
    ...RELIC_FINDS,
    ...NOISES,
    ...(news.length > 1 ? [describeRevisit(state)] : []),
    isBeaten ? describeRoom(state, 'beaten') : '',
  ];
}
