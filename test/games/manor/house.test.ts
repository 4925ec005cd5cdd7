import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve } from '../../bench/policies/puzzles.js';
import { manor, MANOR_INFO } from '../../../src/games/manor/index.js';
import { pairsAmong } from '../../../src/games/manor/content/pairs.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { type House, KEYS_NEEDED } from '../../../src/games/manor/state.js';
import { sweep } from '../../support/sweep.js';

function everyHouse(check: (house: House) => void) {
  fc.assert(
    fc.property(fc.string(), (seed) => check(manor.start(seed).house)),
    { seed: 1, numRuns: sweep(50, 300) },
  );
}

function reachable({ rooms }: House, isOpen: (index: number) => boolean) {
  const found = new Set([0]);
  for (const index of found) for (const next of rooms[index].doors) if (isOpen(next)) found.add(next);
  return [...found];
}

describe('every house', () => {
  it('has 9 to 14 different rooms, all connected, with a loop, and doors that lead back', () => {
    everyHouse((house) => {
      const { rooms } = house;
      expect(rooms.length >= 9 && rooms.length <= 14).toBe(true);
      expect(new Set(rooms.map(({ kind }) => kind)).size).toBe(rooms.length);
      expect(reachable(house, () => true)).toHaveLength(rooms.length);
      expect(rooms.flatMap(({ doors }) => doors).length / 2).toBeGreaterThanOrEqual(rooms.length);
      for (const [index, { doors }] of rooms.entries())
        for (const to of doors) expect(rooms[to].doors).toContain(index);
    });
  });

  it('has enough keys outside the study, and the word outside every lock', () => {
    everyHouse((house) => {
      const outside = reachable(house, (index) => index !== house.study).map((index) => house.rooms[index]);
      expect(outside.filter(({ key }) => key).length).toBeGreaterThanOrEqual(KEYS_NEEDED);
      const open = reachable(house, (index) => index !== house.study && !house.rooms[index].lock);
      const words = house.rooms.flatMap(({ lock }) => (lock?.kind === 'word' ? lock.answer : []));
      expect(new Set(open.flatMap((index) => house.rooms[index].clue ?? []))).toEqual(new Set(words));
    });
  });

  it('has the mage between two doors, and one number lock, of either kind, that can be solved from its words', () => {
    const kinds = new Set();
    const mage = ROOMS.find(({ role }) => role === 'mage')!.id;
    everyHouse(({ rooms }) => {
      expect(rooms.find(({ kind }) => kind === mage)!.doors).toHaveLength(2);
      const locks = rooms.flatMap(({ lock }) => (lock && lock.kind !== 'word' ? lock : []));
      expect(locks.map(({ puzzle }) => solve(puzzle))).toEqual([locks[0].answer]);
      kinds.add(locks[0].kind);
    });
    expect(kinds).toEqual(new Set(['primes', 'pingpong']));
  });

  it("offers no relic twice, and offers each one's partner", () => {
    everyHouse(({ rooms }) => {
      const relics = rooms.flatMap(({ offer = [] }) => offer.flatMap(({ relic }) => relic ?? []));
      expect([new Set(relics).size, relics.length]).toEqual([18, 18]);
      expect(pairsAmong(relics)).toHaveLength(9);
    });
  });
});

it('there are at least 24 kinds of room and 7 endings besides death', () => {
  expect(ROOMS.length).toBeGreaterThanOrEqual(24);
  expect(MANOR_INFO.endings.filter(({ id }) => id !== 'death').length).toBeGreaterThanOrEqual(7);
});

it('the seed decides the house', () => {
  expect(manor.start('one')).toEqual(manor.start('one'));
  const kinds = Array.from({ length: 50 }, (_, seed) =>
    manor
      .start(`${seed}`)
      .house.rooms.map(({ kind }) => kind)
      .join(),
  );
  expect(new Set(kinds).size).toBe(50);
});
