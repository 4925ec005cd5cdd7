import { beforeAll, describe, expect, it } from 'vitest';
import type { Game, Scene } from '../../../src/engine/game.js';
import { ENDINGS } from '../../../src/games/manor/content/endings.js';
import { manor } from '../../../src/games/manor/index.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { readReply } from '../../../src/engine/typing/reply.js';
import { carefulPlayer } from '../../bench/policies/careful.js';
import { turnsOf } from '../../bench/policies/play.js';
import { randomPlayer } from '../../bench/policies/simple.js';
import { inTheDark, named } from '../../games/manor/play.js';
import { builtIn } from '../../stories/built-in.js';
import { sweep } from '../../support/sweep.js';

const SHORT_REPLIES = `a b c d f g h j k m o p q t u v x z ok hi so to do be me he we us on in is it at or if of an
  the and but not for you her him off out win end die use see try get let lol why how who help look stop pass`.split(
  /\s+/,
);

function scenesOf(game: Game<unknown>, seed: string): Scene[] {
  const choose = randomPlayer(seed);
  const scenes: Scene[] = [];
  for (let state = game.start(seed); scenes.length < 60;) {
    const scene = game.view(state);
    if (scene.ending) break;
    scenes.push(scene);
    state = game.step(state, choose(scene));
  }
  return scenes;
}

/** Enough of them to show every move once. */
function withNewMoves(scenes: Scene[]): Scene[] {
  const seen = new Set<string>();
  return scenes.filter(({ moves }) => {
    const before = seen.size;
    for (const { words, label } of moves) seen.add(JSON.stringify(words?.names ?? words?.phrases ?? label));
    return seen.size > before;
  });
}

function pickedBy(scene: Scene, reply: string) {
  const { match, ask } = readReply(scene, reply);
  const moves = match?.grade === 'sure' && !ask ? match.moves.filter(({ disabled }) => !disabled) : [];
  return moves.length === 1 ? moves[0] : undefined;
}

describe.each(['manor', 'kitchen', 'mountain-road', 'relic-hunt', 'time-machine'])('the scenes of %s', (id) => {
  let scenes: Scene[];
  beforeAll(async () => {
    const game = id === 'manor' ? manor : (await builtIn(id)).game;
    const seeds = Array.from({ length: sweep(1, id === 'manor' ? 8 : 40) }, (_, at) => `replies ${at}`);
    const careful = id === 'manor' ? seeds.flatMap((seed) => [...turnsOf(manor.start(seed), carefulPlayer())]) : [];
    const all = [...seeds.flatMap((seed) => scenesOf(game, seed)), ...careful.map(({ scene }) => scene)];
    scenes = [...new Map(all.map((scene) => [JSON.stringify([scene.moves, scene.question]), scene])).values()];
    expect(scenes.length).toBeGreaterThan(2);
  });

  it('let a letter or an idle word pick only the move whose shortcut or word it is', () => {
    const wrong = sweep(scenes.slice(0, 4), withNewMoves(scenes)).flatMap((scene) =>
      SHORT_REPLIES.flatMap((reply) => {
        const move = pickedBy(scene, reply);
        if (!move || move.shortcut?.toLowerCase() === reply) return [];
        const own = [move.label.replace(/\(.*\)/, ''), ...Object.values(move.words ?? {}).flat()].join(' ');
        return own
          .toLowerCase()
          .split(/[^\p{L}']+/u)
          .includes(reply)
          ? []
          : [`${reply}: ${move.label}`];
      }),
    );
    expect(wrong).toEqual([]);
  });

  it('let every move be picked by its label, and by its number unless that is an answer', () => {
    for (const scene of scenes) {
      for (const [at, move] of scene.moves.entries()) {
        const replies = [
          move.label,
          move.label.toUpperCase(),
          ...(scene.question || move.menu ? [] : [String(at + 1)]),
        ];
        for (const reply of replies) expect(pickedBy(scene, reply), reply).toBe(move.disabled ? undefined : move);
      }
    }
  });

  it('never open with a move that gives up', () => {
    expect(scenes.filter(({ moves }) => moves[0]?.givesUp)).toEqual([]);
  });
});

describe('the Manor', () => {
  const endingDeeds = ROOMS.flatMap((room) =>
    room.deeds.filter(({ gain }) => gain.ending).map((deed) => ({ room, deed })),
  );

  it.each(endingDeeds)('says whether "$deed.label" gives up', ({ room, deed }) => {
    const start = inTheDark('endings');
    const terms = {
      id: deed.id,
      odds: deed.odds,
      price: deed.price,
      risk: deed.risk,
      gain: { ending: deed.gain.ending },
    };
    const rooms = start.house.rooms.with(0, { ...start.house.rooms[0], kind: room.id, deeds: [terms] });
    const { moves } = manor.view({ ...start, coins: 99, house: { ...start.house, rooms } });
    const isUnwon = ENDINGS[deed.gain.ending!].outcome !== 'win';
    const { id, givesUp = false } = moves.at(isUnwon ? -1 : 0)!;
    expect([id, givesUp]).toEqual([`deed:${deed.id}`, isUnwon]);
  });

  it('keeps a right-to-left name in its place, in prose and in a fight', () => {
    const shown = [...turnsOf(named('rtl', {}, 'דן'), carefulPlayer())].map(({ scene }) => scene);
    expect(shown.some(({ text }) => text.includes('\u2068דן\u2069'))).toBe(true);
    expect(shown.some(({ panels }) => panels?.some(({ title }) => title.startsWith('\u2068דן\u2069')))).toBe(true);
    expect(JSON.stringify(shown)).not.toMatch(/(?<!\u2068)דן/);
  });
});
