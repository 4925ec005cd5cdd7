// A card of the corpus is named by its game, a seed and a number of random moves. What a seed gives in the Manor or a
// raid changes with their content, so those cards are kept as saves, with the ids of the moves that the labels number.
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { KINDS } from '../../../../src/games/index.js';
import { between, hashSeed } from '../../../../src/engine/dice.js';
import type { Game, Scene } from '../../../../src/engine/game.js';
import { withNames } from '../../../../src/features/raid/seats.js';
import { manor } from '../../../../src/games/manor/index.js';
import { raid } from '../../../../src/games/raid/kind.js';
import { sayIn } from '../../../../src/locales/index.js';
import { randomPlayer } from '../../../bench/policies/simple.js';
import { builtIn } from '../../../stories/built-in.js';

/** Whoever types in a raid is the first. */
export const RAIDERS = ['Ana', 'Ben', 'Cleo'].map((name, at) => ({ seat: at + 1, name, id: name }));

const games = new Map<string, Game<any>>([
  ['manor', manor],
  ['raid', raid],
]);

export async function* cardsOf(name: string, seed: string, language: string) {
  if (!games.has(name)) games.set(name, (await builtIn(name)).game);
  const game = games.get(name)!;
  const say = sayIn(language);
  const choose = name === 'raid' ? randomTeam(seed) : randomPlayer(seed);
  for (let state = game.start(seed, say), moves = 0; ; moves++) {
    const scene = game.view(state, say);
    if (scene.ending) return;
    yield { id: `${name} ${seed} ${moves}`, name, game, state, scene };
    state = game.step(state, choose(scene), say);
  }
}

const SAVES = new URL('saves.json.br', import.meta.url);
const saves = JSON.parse(brotliDecompressSync(readFileSync(SAVES)).toString());

export function keepSaves(cards: { id: string; name: string; state: unknown; scene: Scene }[]) {
  for (const { id, name, state, scene } of cards)
    if (name in KINDS) saves[id] ??= { state, moves: scene.moves.map((move) => move.id) };
  writeFileSync(SAVES, brotliCompressSync(JSON.stringify(saves), { params: { [constants.BROTLI_PARAM_LGWIN]: 24 } }));
}

export async function cardAt(id: string, language: string) {
  const [name, seed] = id.split(' ');
  if (saves[id]) {
    const game = await KINDS[name].load('');
    return { name, game, ...saves[id], scene: game.view(saves[id].state, sayIn(language)) };
  }
  for await (const card of cardsOf(name, seed, language))
    if (card.id === id) return { ...card, moves: card.scene.moves.map((move) => move.id) };
  throw new Error(`The game ends before the card "${id}".`);
}

/** All that a player sees, with each move numbered for labelling. */
export function printCard(id: string, saved: Scene, language: string): string {
  const scene = withNames(saved, new Map(RAIDERS.map(({ seat, name }) => [seat, name])), sayIn(language));
  const { heading, text, status, panels = [], question, moves, record } = scene;
  const team = (record as any)?.team;
  return [
    `@ ${id}`,
    heading,
    text,
    status,
    ...panels.map((panel) => `${panel.title}\n${panel.text}`),
    team && [team.title, ...team.lines.map((line) => line.text)].join('\n'),
    question && `QUESTION: ${question.prompt}`,
    ...moves.map(({ label, menu, disabled, notFor }, at) => {
      const isOff = disabled || notFor?.includes(1);
      return `[${at + 1}] ${label}${menu ? ` (in the menu "${menu}")` : ''}${isOff ? ' (greyed out)' : ''}`;
    }),
  ]
    .filter(Boolean)
    .join('\n');
}

function randomTeam(seed: string) {
  const holder = { dice: hashSeed(seed) };
  return ({ moves }: Scene) => ({
    kind: 'move' as const,
    id: 'round',
    team: RAIDERS.map(({ seat }) => {
      const open = moves.filter(({ disabled, notFor }) => !disabled && !notFor?.includes(seat));
      return { seat, move: open[between(holder, 0, open.length - 1)]?.id };
    }),
  });
}
