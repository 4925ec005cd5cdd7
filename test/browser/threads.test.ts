import { expect, it, onTestFinished } from 'vitest';
import { LANGUAGES, sayIn } from '../../src/locales/index.js';
import { tempFolder } from '../support/folders.js';
import { buildPage, launchChromium, openPage, PHONE_390, spawnPlayground } from './support.js';

it("plays in a thread, comes back from it, and switches a member's language, on a phone", async () => {
  buildPage();
  const playground = await spawnPlayground(tempFolder());
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await playground.stop();
  });
  const { page, send, activate, card, answer, messages, switchUser, settled, faults } = await openPage(
    browser,
    playground.url,
    PHONE_390,
  );
  const openThread = () => activate(answer.getByRole('button', { name: /· Ada/ }));

  await send('/settings cards where:thread');
  await send('/adventure story:time-machine');
  await openThread();
  await card.waitFor();
  await send('Marty');
  await messages.nth(2).waitFor();
  await page.reload();
  expect(await card.innerText()).toContain('Marty');
  await activate(page.getByRole('button', { name: 'Back to #games' }));
  expect(await card.count()).toBe(0);
  await send('/adventure story:time-machine');
  await openThread();
  expect(await answer.innerText()).toContain('Picking up');
  await activate(page.getByRole('button', { name: 'Back to #games' }));

  const menu = page.getByLabel('Language');
  const language = LANGUAGES.findLast((one) => one !== 'en') ?? 'en';
  expect(await menu.locator('option').allTextContents()).toEqual(LANGUAGES.map((one) => sayIn(one)('language-name')));
  await menu.selectOption(language);
  await settled();
  await send('/adventure story:time-machine');
  expect(await answer.innerText()).toContain(sayIn(language)('thread-resumed', { thread: '|' }).split('|')[0].trim());
  await switchUser('Ben');
  expect(await menu.inputValue()).toBe('en');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  expect(faults).toEqual([]);
});
