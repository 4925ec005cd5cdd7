import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Tables } from './schema.js';
import type { SavedScene } from './sessions.js';

// What a Manor's last scenes share. Stored scenes need it as it is: never change it.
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

export function packScene(scene: SavedScene): Uint8Array {
  return deflateRawSync(JSON.stringify(scene), { dictionary });
}

export function sceneOf({ scene, last_scene }: Pick<Tables['sessions'], 'scene' | 'last_scene'>): SavedScene {
  return JSON.parse(last_scene ? inflateRawSync(last_scene, { dictionary }).toString() : scene) as SavedScene;
}
