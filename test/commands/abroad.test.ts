import { expect, it, onTestFinished } from 'vitest';
import { help } from '../../commands/help.js';
import { createSay, spoken, LANGUAGES } from '../../src/locales/index.js';
import { startParlor } from '../support/parlor.js';
import { isPrivate, textOf } from '../support/player.js';

/** English but for `source`, so that no translation is pinned here. */
function addLanguage(language: string, source = '') {
  const length = LANGUAGES.length;
  LANGUAGES.push(language);
  spoken.set(language, createSay(language, source));
  onTestFinished(() => {
    LANGUAGES.length = length;
    spoken.delete(language);
  });
}

it("a count keeps its starter's numbers, and someone else's copy has theirs", async () => {
  addLanguage('de');
  const { ada, bob } = await startParlor();
  const card = await ada.speak('de').run('pingpong', { number: '20.000', from: '10.001' });
  expect(textOf(card)).toMatch(/^10001, Ping[^]*Terms 10\.001 to 10\.\d{3} of 20\.000/);
  const copy = await bob.press('Next', card);
  expect([textOf(copy), isPrivate(copy)]).toEqual([expect.stringContaining('of 20,000'), true]);
  expect(textOf(await ada.press('Next', card))).toContain('of 20.000');
  expect(textOf(await ada.run('primes', { count: '20.000' }))).toContain('of 20.000');
  expect(textOf(await ada.run('primes', { count: '2,000' }))).toContain('decimals or thousands');
});

it("/help reads the descriptions in the member's language", async () => {
  addLanguage('es');
  const definition = { name: 'coin', description: 'Toss', description_localizations: { 'es-ES': 'Lanza' } };
  const coin = { ...help, data: { name: 'coin', toJSON: () => definition } };
  const { ada, bob } = await startParlor({ commands: [help, coin] });
  expect(textOf(await ada.speak('es-419').run('help'))).toContain('/coin\nLanza');
  expect(textOf(await bob.speak('it').run('help'))).toContain('/coin\nToss');
});

it('a legend that the fonts lack comes in the message', async () => {
  addLanguage('ja', 'legend-you = 現在地');
  const { ada } = await startParlor();
  await ada.speak('ja').start('manor', { seed: 'first' });
  await ada.reply('Ada');
  await ada.reply('doctor');
  const map = await ada.press('Map');
  expect([map.content, map.attachments.length]).toEqual([expect.stringContaining('📍 現在地'), 1]);
});
