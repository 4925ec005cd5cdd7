// Ships the icons that Parlor uses, out of some 4,000, and draws the portraits with the bot that has just been built.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ICON_NAMES, PORTRAITS } from '../dist/src/features/artwork/icons.js';
import { drawPortrait } from '../dist/src/pictures/portrait.js';

const CREDIT = `The icons in this folder, and in its portraits, are by Lorc, Delapouite and the other artists of
https://game-icons.net, who are named there beside each icon. Parlor has recoloured and framed them.

Licence: Creative Commons Attribution 3.0, https://creativecommons.org/licenses/by/3.0/
`;

/** Gives every file that belongs in dist/artwork. */
export function buildArtwork() {
  const { icons } = JSON.parse(readFileSync('node_modules/@iconify-json/game-icons/icons.json', 'utf8'));
  function pathOf(name) {
    if (!icons[name]) throw new Error(`game-icons.net has no icon called "${name}".`);
    return / d="([^"]+)"/.exec(icons[name].body)[1];
  }
  const files = [
    ['LICENSE.txt', CREDIT],
    ['icons.json.gz', gzipSync(JSON.stringify(Object.fromEntries(ICON_NAMES.map((name) => [name, pathOf(name)]))))],
    ...Object.entries(PORTRAITS).map(([id, portrait]) => [`${id}.webp`, drawPortrait(portrait, pathOf)]),
  ];
  mkdirSync('dist/artwork', { recursive: true });
  return files.map(([name, content]) => {
    writeFileSync(`dist/artwork/${name}`, content);
    return `dist/artwork/${name}`;
  });
}
