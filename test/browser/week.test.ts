import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../support/folders.js';
import { buildPage, launchChromium, openPage, PHONE_390, spawnPlayground } from './support.js';

let browser;
beforeAll(async () => {
  buildPage();
  browser = await launchChromium();
});
afterAll(() => browser.close());

async function open() {
  const playground = await spawnPlayground(tempFolder());
  onTestFinished(playground.stop);
  return openPage(browser, playground.url, PHONE_390);
}

it('suggests and names channels, roles and members, and brings the daily post with the next day', async () => {
  const { page, composer, send, answer, activate, faults } = await open();
  const suggested = async (line: string) => {
    await composer.fill(line);
    return page.getByLabel('Suggestions').locator('li b').allInnerTexts();
  };
  expect(await suggested('/moderate bar user:')).toEqual(['@Ada', '@Ben', '@Cleo']);
  expect(await suggested('/settings daily channel:')).toEqual(['#games']);
  expect(await suggested('/settings daily channel:#games role:pl')).toEqual(['@Players']);
  await send('/settings daily channel:#games role:@Players');
  expect(await answer.locator('.body .mention').allInnerTexts()).toEqual(['#games', '@Players']);

  await activate(page.getByRole('button', { name: 'Skip a day' }));
  await page.locator('.new-day + article').getByText('@Players').waitFor();
  await send('/settings daily hour:0');
  expect(await answer.locator('.body time').innerText()).toMatch(/^in \d+ (hour|minute|second)/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(faults).toEqual([]);
});

it('keeps the file of a recalled line, unless the file has changed', async () => {
  const { page, composer, send, answer } = await open();
  const path = join(tempFolder(), 'bridge.ink');
  writeFileSync(path, 'A troll bars the bridge.\n* [Pay] -> nowhere');
  await composer.fill('/stories add ');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Choose a file…').click()]);
  await picker.setFiles(path);
  await expect.poll(() => composer.inputValue()).toContain('bridge.ink');
  await send(await composer.inputValue());
  await answer.getByText('nowhere').waitFor({ timeout: 30_000 });

  await composer.press('ArrowUp');
  await composer.press('Enter');
  await page.locator('article').nth(1).getByText('nowhere').waitFor({ timeout: 30_000 });

  writeFileSync(path, 'A troll bars the bridge.\n* [Pay] -> END');
  await composer.press('ArrowUp');
  expect(await page.getByRole('alert').innerText()).toContain('bridge.ink has changed');
});
