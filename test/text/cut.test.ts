import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { paginate, shorten } from '../../src/text/cut.js';

describe('cutting text', () => {
  it('never cuts inside a character', () => {
    expect(shorten('ab👩‍🚀cd', 7)).toBe('ab…');
    expect(shorten('ab👩‍🚀cd', 8)).toBe('ab👩‍🚀…');
    expect(paginate('👩‍🚀'.repeat(7), 26)).toEqual(['👩‍🚀'.repeat(4), '👩‍🚀'.repeat(3)]);
  });

  it('pages lose nothing but the white space at a break', () => {
    const texts = fc.array(fc.constantFrom('word', ' ', '\n', '\n\n', '李雷', '👩‍🚀'), { maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(texts, fc.integer({ min: 30, max: 90 }), (pieces, max) => {
        const pages = paginate(pieces.join(''), max);
        expect(Math.max(...pages.map((page) => page.length))).toBeLessThanOrEqual(max);
        expect(pages.join('').replace(/\s/g, '')).toBe(pieces.join('').replace(/\s/g, ''));
      }),
      { seed: 1 },
    );
  });

  it('closes and reopens a code block that spans pages', () => {
    const pages = paginate(`\`\`\`\n${'a line of code\n'.repeat(5)}\`\`\``, 50);
    expect(pages.length).toBeGreaterThan(1);
    for (const page of pages) expect(page).toMatch(/^```\n[^`]+```$/);
  });
});
