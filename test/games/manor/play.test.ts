import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { carefulPlayer } from '../../bench/policies/careful.js';
import { turnsOf } from '../../bench/policies/play.js';
import { offered } from '../../bench/policies/policy.js';
import { randomPlayer, rotePlayer } from '../../bench/policies/simple.js';
import { ENDINGS } from '../../../src/games/manor/content/endings.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { manor } from '../../../src/games/manor/index.js';
import { manorKind } from '../../../src/games/manor/kind.js';
import { upgrade } from '../../../src/games/manor/upgrade.js';
import { packagePath } from '../../../src/paths.js';
import { sweep } from '../../support/sweep.js';

const fixture = (name: string) => JSON.parse(readFileSync(packagePath('test/fixtures/manor', name), 'utf8'));

/** Whole games by all three policies, with the input that followed each turn. */
function everyGame(check: (turns: any[]) => void, numRuns = sweep(9, 90)) {
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(randomPlayer, rotePlayer, carefulPlayer), (seed, create) => {
      check([...turnsOf(manor.start(seed), create(seed))]);
    }),
    { seed: 2, numRuns },
  );
}

describe('every game', () => {
  it('always offers a way on, and does not end before its third question', () => {
    everyGame((turns) => {
      expect(turns.length).toBeGreaterThan(3);
      for (const { scene } of turns) {
        expect(offered(scene).length > 0 || Boolean(scene.question)).toBe(!scene.ending);
        expect(JSON.stringify(scene)).not.toMatch(/undefined|NaN|\{name\}/);
      }
    });
  });

  it('is unchanged by saving and loading at any turn', () => {
    everyGame(
      (turns) => {
        for (const [at, { state, scene, input }] of turns.slice(0, -1).entries()) {
          const loaded = JSON.parse(JSON.stringify(state));
          expect(JSON.stringify(manor.view(loaded))).toBe(JSON.stringify(scene));
          expect(JSON.stringify(manor.step(loaded, input))).toBe(JSON.stringify(turns[at + 1].state));
        }
      },
      sweep(3, 30),
    );
  });

  it('is the same with its house stored apart from its saves', () => {
    everyGame(
      (turns) => {
        const game = manorKind.load(JSON.stringify(turns[0].state.house));
        const saved = turns.map(({ state }) => JSON.stringify({ ...state, house: undefined }));
        for (const [at, { scene, input }] of turns.slice(0, -1).entries()) {
          expect(JSON.stringify(game.view(JSON.parse(saved[at])))).toBe(JSON.stringify(scene));
          expect(JSON.parse(JSON.stringify(game.step(JSON.parse(saved[at]), input)))).toEqual(
            JSON.parse(saved[at + 1]),
          );
        }
      },
      sweep(2, 15),
    );
  });

  it('signals a death beforehand', () => {
    let deaths = 0;
    everyGame((turns) => {
      if (turns.at(-1).scene.ending?.id !== 'death') return;
      deaths++;
      const { scene, input } = turns.at(-2);
      expect(`${scene.text} ${scene.moves.find(({ id }) => id === input.id).label}`).toMatch(/could kill you|may kill/);
    });
    expect(deaths).toBeGreaterThan(sweep(0, 10));
  });

  it('gives nothing for walking into a room again, or for fleeing', () => {
    everyGame((turns) => {
      for (const [at, { state, scene, input }] of turns.slice(0, -1).entries()) {
        const isReturn = input.id?.startsWith('go:') && state.memories[Number(input.id.slice(3))].seen;
        const hasFled = input.id === 'flee' && turns[at + 1].state.at !== state.at;
        if (isReturn || hasFled) expect(turns[at + 1].scene.score).toBe(scene.score);
      }
    });
  });
});

it('every house can be won, by a hero who cannot lose a fight', () => {
  fc.assert(
    fc.property(fc.string(), (seed) => {
      const start = manor.start(seed);
      // Guarding by rote, it would never strike a master who does nothing but threaten.
      const player = rotePlayer('', { fight: ({ moves }) => moves.find(({ disabled }) => !disabled)!.id });
      const last = [...turnsOf({ ...start, hero: { ...start.hero, hp: 9999, maxHp: 9999, might: 9 } }, player)].at(-1)!;
      expect(last.scene.ending!.outcome).toBe('win');
    }),
    { seed: 3, numRuns: sweep(6, 60) },
  );
});

describe('saves from this release', () => {
  it('play from the middle of a fight to the end', () => {
    const turns = [...turnsOf(upgrade(fixture('mid-fight.json')), rotePlayer())];
    expect(turns[0].state.mode.fight.round).toBeGreaterThan(1);
    expect(turns.at(-1)!.scene.ending).toBeDefined();
  });

  it('still find the prose of every room, deed and ending that they may name', () => {
    const ids = [
      ...ROOMS.flatMap(({ id, deeds }) => [id, ...deeds.map((deed) => `${id}/${deed.id}`)]),
      ...Object.keys(ENDINGS),
    ];
    expect(ids).toEqual(expect.arrayContaining(fixture('ids.json')));
  });
});
