import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { Tables } from './schema.js';
import type { SavedScene } from './sessions.js';

// Higher qualities save a tenth more, and take many times as long.
const OPTIONS = { params: { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 16 } };

export function packScene(scene: SavedScene): Uint8Array {
  return brotliCompressSync(JSON.stringify(scene), OPTIONS);
}

export function sceneOf({ scene, last_scene }: Pick<Tables['sessions'], 'scene' | 'last_scene'>): SavedScene {
  return JSON.parse(last_scene ? brotliDecompressSync(last_scene).toString() : scene) as SavedScene;
}
