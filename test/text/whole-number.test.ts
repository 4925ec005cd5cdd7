import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createSay, sayIn } from '../../src/locales/index.js';
import { formatNumber, parseWholeNumber } from '../../src/text/whole-number.js';

const speakerOf = (language: string) => (language === 'en' ? sayIn() : createSay(language, ''));
const parse = (typed: string, language = 'en') =>
  parseWholeNumber(typed, { min: 1n, max: 10n ** 30n }, speakerOf(language));

describe('reading a whole number', () => {
  it.each([' 15 ', '+15', '015', '１５', '١٥', '1.5e1', '150e-1', '\u200e15'])('reads %j as 15', (typed) => {
    expect(parse(typed)).toEqual({ ok: true, value: 15n });
  });

  it.each(['7.', '7!', '7 !', '7?!', '７。', '٧', '۷', '७', '๗', '৭', '𝟟', '7\ufe0f\u20e3'])(
    'reads %j as 7',
    (typed) => {
      expect(parse(typed)).toEqual({ ok: true, value: 7n });
    },
  );

  it('reads the digits of every numbering system', () => {
    for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
      const typed = (1234567890).toLocaleString('en', { numberingSystem, useGrouping: false });
      if (/^\p{Nd}+$/u.test(typed)) expect(parse(typed), numberingSystem).toEqual({ ok: true, value: 1234567890n });
    }
  });

  it.each(['1,000', '1 000', '1\u202f000', '1_000', "1'000", '1e3', '1E+3', '10^3'])('reads %j as 1000', (typed) => {
    expect(parse(typed)).toEqual({ ok: true, value: 1000n });
  });

  it.each([
    ['1.000', 'unclear-separator'],
    ['1,5', 'unclear-separator'],
    ['0,100', 'unclear-separator'],
    ['1,000 000', 'unclear-separator'],
    ['2.5', 'fraction'],
    ['1e-3', 'fraction'],
    ['-3', 'too-small'],
    ['0', 'too-small'],
    ['-1e999999999', 'too-small'],
    ['1e999999999', 'too-large'],
    ['1000000000000000000000000000001', 'too-large'],
    ['1.000.', 'unclear-separator'],
    ['2.5!', 'fraction'],
    ['٢٫٥', 'fraction'],
    ['Seven.', 'in-words'],
    ['a hundred and twenty-one', 'in-words'],
    ['hello', 'not-a-number'],
    ['15abc', 'not-a-number'],
    ['Infinity', 'not-a-number'],
    ['0x10', 'not-a-number'],
    ['10²', 'not-a-number'],
    ['', 'not-a-number'],
  ])('refuses %j as %s', (typed, reason) => {
    expect(parse(typed)).toEqual({ ok: false, reason });
  });

  it.each([
    ['de', '1.000', 1000n],
    ['es', '1.000', 1000n],
    ['pt-BR', '1.000.000', 1_000_000n],
    ['fr', '1 000', 1000n],
    ['ru', '1\u00a0000', 1000n],
    ['ja', '１，０００', 1000n],
    ['de', '1,5e3', 1500n],
    ['de', '1,000', 'unclear-separator'],
    ['fr', '1,000', 'unclear-separator'],
    ['fr', '1.000', 'unclear-separator'],
    ['ja', '1.000', 'unclear-separator'],
    ['de', '1.000e3', 'unclear-separator'],
    ['de', '1.000,5', 'unclear-separator'],
    ['de', '1,5', 'fraction'],
    ['de', '1.5', 'fraction'],
  ])('in %s, takes %j for %s', (language, typed, meant) => {
    const parsed = parse(typed, language);
    expect(parsed.ok ? parsed.value : parsed.reason).toBe(meant);
  });

  it('reads every number in range exactly, grouped or not', () => {
    fc.assert(
      fc.property(fc.bigInt({ min: 1n, max: 10n ** 30n }), (value) => {
        expect(parse(String(value))).toEqual({ ok: true, value });
        expect(parse(value.toLocaleString('en-US'))).toEqual({ ok: true, value });
        for (const language of ['es', 'pt-BR', 'fr', 'de', 'ru', 'ja'])
          expect(parse(formatNumber(value, language), language)).toEqual({ ok: true, value });
      }),
      { seed: 1 },
    );
  });
});
