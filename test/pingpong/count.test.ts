import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { sayIn } from '../../src/locales/index.js';
import { term, termsPerLine } from '../../src/pingpong/count.js';
import { countFile } from '../../src/pingpong/file.js';
import { pageAt, pageText } from '../../src/pingpong/pages.js';
import { parseRules, PING_PONG } from '../../src/pingpong/rules.js';
import { fileSize, furthestWithin, totals } from '../../src/pingpong/totals.js';
import { unbreakable } from '../../src/pingpong/wrapping.js';
import { literal } from '../../src/text/shield.js';
import { slowIt, sweep } from '../support/sweep.js';

const rule = fc.record({
  divisor: fc.bigInt({ min: 1n, max: 30n }),
  word: fc.constantFrom('a', 'Fizz', '李雷', 'w'.repeat(120)),
});
const anyRules = fc.uniqueArray(rule, { minLength: 1, maxLength: 6, selector: ({ divisor }) => divisor });
const check = (property: fc.IProperty<any>) => fc.assert(property, { seed: 1, numRuns: sweep(25, 150) });

const applying = (n: bigint, rules) => rules.filter(({ divisor }) => n % divisor === 0n);
const upTo = (end: bigint) => Array.from({ length: Number(end) }, (_, at) => BigInt(at + 1));
const slowly = (end: bigint, rules) =>
  upTo(end).map(
    (n) =>
      applying(n, rules)
        .map(({ word }) => word)
        .join('-') || `${n}`,
  );

describe('against counting one by one', () => {
  it('totals agree', () => {
    check(
      fc.property(anyRules, fc.bigInt({ min: 1n, max: 400n }), (rules, end) => {
        const keyOf = (chosen) => chosen.map(({ divisor }) => divisor).join();
        const keys = upTo(end).map((n) => keyOf(applying(n, rules)));
        for (const total of totals(end, rules))
          expect(total.count).toBe(BigInt(keys.filter((key) => key === keyOf(total.rules)).length));
      }),
    );
  });

  slowIt('the file and its size agree, and the furthest count is the last that fits', () => {
    check(
      fc.property(
        anyRules,
        fc.oneof(fc.bigInt({ min: 1n, max: 1200n }), fc.constantFrom(7500n, 7501n)),
        (rules, end) => {
          const expected = `${slowly(end, rules).join(',')},`;
          const size = Buffer.byteLength(expected);
          expect(Buffer.from(countFile(end, rules)).toString().replaceAll('\n', ',')).toBe(expected);
          expect(fileSize(end, rules)).toBe(BigInt(size));
          expect([furthestWithin(size, rules), furthestWithin(size - 1, rules)]).toEqual([end, end - 1n]);
        },
      ),
    );
  });

  it('Next gives every term once, and ends on the Last page', () => {
    check(
      fc.property(anyRules, fc.bigInt({ min: 1n, max: 700n }), (rules, end) => {
        let page = pageAt(1n, end, rules, 2000);
        const terms = () => pageText(page, rules).replaceAll('\u2060', '').split(/, |\n/);
        const seen = terms();
        while (page.last < end) {
          const { first } = page;
          page = pageAt(page.next, end, rules, 2000);
          expect(page.previous).toBe(first);
          seen.push(...terms());
        }
        expect(seen).toEqual(slowly(end, rules));
        expect(page.first).toBe(page.final);
      }),
    );
  });
});

it('a page anywhere up to 10^30 fits a message, and Previous leaves no gap', () => {
  const end = 10n ** 30n;
  check(
    fc.property(anyRules, fc.bigInt({ min: 2n, max: end }), (rules, from) => {
      const page = pageAt(from, end, rules, 2000);
      expect(pageText(page, rules).length).toBeLessThanOrEqual(2000);
      const before = pageAt(page.previous, end, rules, 2000);
      expect(before.first < from && before.last >= from - 1n).toBe(true);
    }),
  );
});

it('a page can wrap after each term, and nowhere else', () => {
  const word = fc.constantFrom(
    'Fizz',
    'big deal',
    'a-b',
    'a/b?',
    '李雷',
    'カラス',
    '🎉👩‍🚀',
    '@here',
    '\\*',
    '*'.repeat(20),
  );
  const typedRules = fc.uniqueArray(fc.record({ divisor: fc.bigInt({ min: 1n, max: 9n }), word }), {
    minLength: 1,
    maxLength: 6,
  });
  // Where a line may wrap, among these words, unless a joiner follows.
  const mayWrap = /[ \u200b]|[-/?李雷カラス🎉🚀](?!\u2060|,?$)/u;
  const asSeen = (text: string) => text.replace(/[\u2060\u200b]/g, '').replaceAll('\u00a0', ' ');
  const end = 10n ** 30n;
  check(
    fc.property(typedRules, fc.bigInt({ min: 1n, max: end }), (typed, from) => {
      const escaped = typed.map(({ divisor, word }) => ({ divisor, word: literal(word) }));
      const rules = escaped.map(({ divisor, word }) => ({ divisor, word: unbreakable(word) }));
      const page = pageAt(from, end, rules, 2000);
      const text = pageText(page, rules);
      const pieces = text.split(/, |\n/);
      expect(pieces.map(asSeen)).toEqual(upTo(page.last - from + 1n).map((n) => asSeen(term(from + n - 1n, escaped))));
      expect(pieces.filter((piece) => mayWrap.test(piece))).toEqual([]);
      expect(text.replace(/\\[\\*]/g, '')).not.toMatch(/[\\*]|@here/);
      expect(text.length).toBeLessThanOrEqual(2000);
    }),
  );
});

it('lines are as long as the pattern', () => {
  const lineFor = (...divisors: bigint[]) => termsPerLine(divisors.map((divisor) => ({ divisor, word: 'x' })));
  expect([termsPerLine(PING_PONG), lineFor(7n, 5n, 3n), lineFor(2n), lineFor(7n), lineFor(1000n)]).toEqual([
    15n,
    15n,
    12n,
    7n,
    12n,
  ]);
});

describe('rules', () => {
  it.each(['3=Fizz, 5=Buzz', '3 = Fizz,5 = Buzz,', '3=Fizz; 5=Buzz', '3=Fizz 5=Buzz', '３＝Fizz，5=Buzz'])(
    'reads %j',
    (typed) => {
      expect(parseRules(typed, sayIn())).toEqual({
        ok: true,
        rules: [
          { divisor: 3n, word: 'Fizz' },
          { divisor: 5n, word: 'Buzz' },
        ],
      });
    },
  );

  it('tells a comma in a number from one between rules', () => {
    const rules = [
      { divisor: 1000n, word: 'R2' },
      { divisor: 100n, word: 'big deal' },
      { divisor: 2000n, word: 'x' },
    ];
    expect(parseRules('1,000=R2,100=big deal, 2 000=x', sayIn())).toEqual({ ok: true, rules });
  });

  it.each([
    ['3=Fizz, Buzz', 'Rule 2, “Buzz”: it needs one ='],
    ['Fizz=3', 'a number before'],
    ['0=Zero', 'the least is 1'],
    ['2.5=Half', 'decimal'],
    ['3=', 'a word after'],
    ['3=a, 3=b', 'already has a rule'],
    [`3=${'x'.repeat(21)}`, 'up to 20 characters'],
    ['1=a,2=b,3=c,4=d,5=e,6=f,7=g', 'the most is 6'],
    [',', 'no rule'],
  ])('points out what is wrong with %j', (typed, cause) => {
    expect(parseRules(typed, sayIn())).toEqual({ ok: false, explanation: expect.stringContaining(cause) });
  });
});
