import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countPrimes } from '../../src/primes/counting.js';
import { mostWithin, tableCsv } from '../../src/primes/csv.js';
import { primeCeiling, primesFrom } from '../../src/primes/nth.js';
import { primesBetween } from '../../src/primes/sieve.js';
import { firstPrimes } from '../../src/primes/small.js';
import { formatTable } from '../../src/primes/table.js';
import { MAX_COUNT, neighbours, otherWidth, windowAt } from '../../src/primes/window.js';
import { slowIt, sweep } from '../support/sweep.js';

const SLOW = firstPrimes(50_000);
const upTo = (max: number) => fc.integer({ min: 1, max });
const check = (property: fc.IProperty<any>) => fc.assert(property, { seed: 1, numRuns: sweep(25, 100) });

describe('against trial division', () => {
  it('counting agrees, also on each side of a prime and of its square', () => {
    const edges = fc.tuple(fc.constantFrom(...SLOW.slice(0, 130)), fc.constantFrom(1, 2), fc.constantFrom(-1, 0, 1));
    check(
      fc.property(
        fc.oneof(
          upTo(600_000),
          edges.map(([prime, power, off]) => prime ** power + off),
        ),
        (x) => {
          expect(countPrimes(x)).toBe(SLOW.findIndex((prime) => prime > x));
        },
      ),
    );
  });

  it('sieving a stretch agrees', () => {
    check(
      fc.property(upTo(500_000), upTo(500), (low, length) => {
        expect(primesBetween(low, low + length)).toEqual(SLOW.filter((prime) => prime >= low && prime < low + length));
      }),
    );
  });

  slowIt('primes by number agree, and stay under their ceiling', () => {
    check(
      fc.property(upTo(49_000), upTo(30), (first, length) => {
        expect(primesFrom(first, length)).toEqual(SLOW.slice(first - 1, first - 1 + length));
      }),
    );
    expect(SLOW.filter((prime, at) => prime > primeCeiling(at + 1))).toEqual([]);
  });

  it('the most primes that fit a CSV is exact', () => {
    check(
      fc.property(upTo(150), (count) => {
        const { length } = tableCsv(count);
        expect([mostWithin(length), mostWithin(length - 1)]).toEqual([count, count - 1]);
      }),
    );
    expect(mostWithin(25 * 2 ** 20)).toBeLessThan(2000);
  });
});

it.each([[1000, 7919], [1e6, 15_485_863], ...sweep([], [[1e9, 22_801_763_489]])])('prime %i is %i', (n, prime) => {
  expect(primesFrom(n, 1)).toEqual([prime]);
});

const anywhere = fc.oneof(upTo(40), upTo(100_000), upTo(MAX_COUNT));

it.each([
  [36, false],
  [70, true],
])('a window is one column or at most %i wide, and its arrows leave no gap', (most, isWide) => {
  check(
    fc.property(anywhere, anywhere, upTo(12), (row, column, spare) => {
      const count = Math.max(11, row, column) + spare - 1;
      const window = windowAt({ count, row, column, isWide });
      const largest = (first, length) => Array.from({ length }, (_, at) => primeCeiling(first + at));
      const text = formatTable(
        { rows: largest(row, window.rows), columns: largest(column, window.columns) },
        { tight: true },
      );
      // One column of the largest products takes 37.
      expect(text.indexOf('\n')).toBeLessThanOrEqual(window.columns > 1 ? most : 37);

      const { left, up, down, right } = neighbours(window);
      expect([left, up].map(Boolean)).toEqual([column > 1, row > 1]);
      if (left) expect(left.column + windowAt(left).columns).toBeGreaterThanOrEqual(column);
      if (up) expect(up.row + windowAt(up).rows).toBeGreaterThanOrEqual(row);
      expect([down?.row ?? count + 1, right?.column ?? count + 1]).toEqual([
        row + window.rows,
        column + window.columns,
      ]);
    }),
  );
});

it('Wide shows all that was shown and more, even at the right edge', () => {
  check(
    fc.property(anywhere, anywhere, upTo(12), (row, column, spare) => {
      const narrow = windowAt({ count: Math.max(6, row, column) + spare - 1, row, column, isWide: false });
      const wide = windowAt(otherWidth(narrow));
      expect(wide.columns).toBeGreaterThan(narrow.columns);
      expect(wide.column).toBeLessThanOrEqual(column);
      expect(wide.column + wide.columns).toBeGreaterThanOrEqual(column + narrow.columns);
    }),
  );
});
