import { expect, it, onTestFinished } from 'vitest';
import { createSay, spoken, LANGUAGES } from '../../src/locales/index.js';
import { startParlor } from '../support/parlor.js';
import { isPrivate, textOf } from '../support/player.js';

/** German's numbers with English words, so that no translation is pinned here. */
function addGerman() {
  const length = LANGUAGES.length;
  LANGUAGES.push('de');
  spoken.set('de', createSay('de', ''));
  onTestFinished(() => {
    LANGUAGES.length = length;
    spoken.delete('de');
  });
}

it("a count keeps its starter's numbers, and someone else's copy has theirs", async () => {
  addGerman();
  const { ada, bob } = await startParlor();
  const card = await ada.speak('de').run('pingpong', { number: '20.000', from: '10.001' });
  expect(textOf(card)).toMatch(/^10001, Ping[^]*Terms 10\.001 to 10\.\d{3} of 20\.000/);
  const copy = await bob.press('Next', card);
  expect([textOf(copy), isPrivate(copy)]).toEqual([expect.stringContaining('of 20,000'), true]);
  expect(textOf(await ada.press('Next', card))).toContain('of 20.000');
  expect(textOf(await ada.run('primes', { count: '20.000' }))).toContain('of 20.000');
  expect(textOf(await ada.run('primes', { count: '2,000' }))).toContain('decimals or thousands');
});
