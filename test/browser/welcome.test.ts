import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../support/folders.js';
import { buildPage, launchChromium, openPage, spawnPlayground } from './support.js';

it('the welcome offers no story that is hidden in that place', async () => {
  buildPage();
  const playground = await spawnPlayground(tempFolder());
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await playground.stop();
  });
  const { page, send, switchUser, switchPlace } = await openPage(browser, playground.url);
  const starters = () => expect.poll(() => page.locator('.starters code').allInnerTexts(), { timeout: 10_000 });
  const left = ['/adventure story:time-machine', '/adventure', '/rally', '/pingpong 15', '/primes 4'];

  await send('/settings hide story:manor');
  await send('/settings hide story:raid');
  await starters().toEqual(left);
  await switchUser('Ben');
  await starters().toEqual(left);
  await switchPlace('DM');
  await starters().toContain('/daily');
});
