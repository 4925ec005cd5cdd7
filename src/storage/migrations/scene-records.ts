// Brings saved scenes into today's shape.
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { sql } from 'kysely';
import type { Move } from '../../engine/game.js';
import type { Database } from '../schema.js';

const BATCH_ROWS = 200;
const RECORDED = ['chart', 'trail', 'decisions', 'fate', 'guestBook', 'next', 'team'];

// Last scenes were deflated with this as their dictionary.
const dictionary = Buffer.from(
  '{"heading":"Study","text":"The guest book, and you with your name.\\n\\nYou fall, and stay fallen.**",' +
    '"panels":[{"title":"Score","text":"```\\nRooms found       \\nFoes overcome    \\nA good fight      \\n' +
    'Locks solved      \\nSilver keys       \\nDeeds and wit     \\n--------------------\\nTotal            \\n```"}],' +
    '"moves":[],"ending":{"id":"death","name":"A Permanent Guest","outcome":"death"},"found":[],"trail":"⚔️🩸🗝️🧩",' +
    '"decisions":{":favour":"chose:",":offer":"weapon:",":offer":"relic:",":lock":"solved",":foes":"fought:"},' +
    '"fate":{"cause":"","room":"Study","progress":"three keys"},"status":" · ❤️ 0/ · 🪙  · 🗝️ 3/3","score":,' +
    '"chart":{"title":"Ashgrave Manor","rooms":[{"x":2,"y":3,"name":"Dark Room"},{"x":1,"y":3,"name":"Drawing Room",' +
    '"mark":"character"},{"x":3,"y":2,"name":"Library","mark":"treasure"},{"x":0,"y":1,"name":"Kitchen","mark":"foe",' +
    '"hasKey":true},{"x":4,"y":0,"name":"Study","mark":"master"}],"doors":[{"from":0,"to":1},{"from":0,"to":2},' +
    '{"from":1,"to":3,"locked":true}],"route":[0,1,]},"season":2,"level":1,"remake":{"setup":{},"hash":""}}',
);

interface Row {
  id: string;
  scene: string;
  last_scene: Uint8Array | null;
}

interface OldScene extends Record<string, unknown> {
  moves: Move[];
  chart?: { rooms: unknown[]; route: number[] };
  givingUp?: { label: string; scene: OldScene };
}

export async function recordScenes(tx: Database): Promise<void> {
  for (let after: string | undefined = ''; after !== undefined;) {
    const { rows }: { rows: Row[] } = await sql<Row>`
      select id, scene, last_scene from sessions
      where id > ${after} and (last_scene is not null or story_id in ('manor', '.raid'))
      order by id limit ${BATCH_ROWS}`.execute(tx);
    for (const row of rows) await convertRow(tx, row);
    after = rows.at(-1)?.id;
  }
}

async function convertRow(tx: Database, { id, scene, last_scene }: Row): Promise<void> {
  const old = JSON.parse(last_scene ? inflateRawSync(last_scene, { dictionary }).toString() : scene) as OldScene;
  const json = JSON.stringify(convertScene(old));
  const columns = last_scene ? { last_scene: deflateRawSync(json) } : { scene: json };
  await tx.updateTable('sessions').set(columns).where('id', '=', id).execute();
}

export function convertScene({ remake: _remake, found: _found, givingUp, ...scene }: OldScene): object {
  const entries = Object.entries(scene).filter(([key]) => key !== 'chart' || scene.ending);
  const record = entries.filter(([key]) => RECORDED.includes(key));
  // A game that ended in the first season has no trail, so it gets a square for each room, purple if entered.
  const entered = new Set(scene.chart?.route).size;
  if (scene.ending && scene.chart)
    record.unshift(['trail', '🟪'.repeat(entered) + '⬛'.repeat(scene.chart.rooms.length - entered)]);
  // The first Manors did not mark the moves that give up.
  const givesUp = ({ id, tone, label }: Move): boolean =>
    id.startsWith('deed:') && tone === 'hostile' && label.endsWith('the end)');
  return {
    ...Object.fromEntries(entries.filter(([key]) => !RECORDED.includes(key))),
    moves: scene.moves.map((move) => (givesUp(move) ? { givesUp: true, ...move } : move)),
    ...(record.length > 0 && { record: Object.fromEntries(record) }),
    ...(givingUp && { givingUp: { ...givingUp, scene: convertScene(givingUp.scene) } }),
  };
}
