import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { isPrivate } from '../support/player.js';

describe('/primes', () => {
  it('shows the table with aligned columns and an empty corner', async () => {
    const { ada } = await startParlor();
    const table = ['   |  2 |  3 |  5 |', ' 2 |  4 |  6 | 10 |', ' 3 |  6 |  9 | 15 |', ' 5 | 10 | 15 | 25 |'];
    expect((await ada.run('primes', { count: '3' })).content).toBe(['```', ...table, '```'].join('\n'));
    expect((await ada.run('primes', { count: '15' })).content).toContain('2209 |');
  });

  it('asks privately for a whole number greater than 1', async () => {
    const { ada } = await startParlor();
    for (const count of ['1', '0', '-3', '2.5', 'four']) {
      const message = await ada.run('primes', { count });
      expect(message.content).toContain('whole number greater than 1');
      expect(isPrivate(message)).toBe(true);
    }
  });
});
