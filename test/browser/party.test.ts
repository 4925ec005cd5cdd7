import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../support/folders.js';
import { buildPage, launchChromium, openPage, PHONE, spawnPlayground } from './support.js';

it('plays a party game with two members, on a phone', async () => {
  buildPage();
  const playground = await spawnPlayground(tempFolder());
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await playground.stop();
  });
  const { send, press, card, switchUser, answerModal, faults } = await openPage(browser, playground.url, PHONE);

  await send('/adventure story:time-machine party:true');
  await switchUser('Ben');
  await press('Join');
  await switchUser('Ada');
  await press('Start');
  await press('Use my name');
  await switchUser('Ben');
  await press('“Ada”');
  await press('Answer…');
  await answerModal('1885');
  await switchUser('Ada');
  await press('Close vote');
  await press('Horses');
  expect(await card.innerText()).toContain('Waiting for Ben');
  await switchUser('Ben');
  await press('Train');

  expect(await card.innerText()).toMatch(/Six Horsepower[^]*New ending for 2 of you/);
  expect(faults).toEqual([]);
});
