import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve } from '../../bench/policies/puzzles.js';
import { manor, MANOR_INFO } from '../../../src/games/manor/index.js';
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
      const word = house.rooms.find(({ lock }) => lock?.kind === 'word')!.lock!.answer;
      expect(open.map((index) => house.rooms[index].clue)).toContain(word);
    });
  });

  it('has the mage between two doors, and number locks that can be solved from their words', () => {
    const mage = ROOMS.find(({ role }) => role === 'mage')!.id;
    everyHouse(({ rooms }) => {
      expect(rooms.find(({ kind }) => kind === mage)!.doors).toHaveLength(2);
      for (const kind of ['primes', 'pingpong']) {
        const { puzzle, answer } = rooms.find(({ lock }) => lock?.kind === kind)!.lock!;
        expect(solve(puzzle)).toBe(answer);
      }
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
