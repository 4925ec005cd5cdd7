import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { tempFolder } from '../support/folders.js';
import { buildPage, launchChromium, openPage, spawnPlayground } from './support.js';

it('reloads a story when it or an INCLUDE is saved, and shows its errors in the page', async () => {
  buildPage();
  const folder = tempFolder({
    'my.ink': 'INCLUDE part.ink\n-> hall',
    'part.ink': '== hall\nFirst draft.\n* [On] -> END',
  });
  const playground = await spawnPlayground(folder, {}, ['my.ink']);
  const browser = await launchChromium();
  onTestFinished(async () => {
    await browser.close();
    await playground.stop();
  });
  const { page, send, press, card } = await openPage(browser, playground.url);
  await send('/adventure story:my');
  await card.getByText('First draft.').waitFor();

  const problem = page.getByText(/part\.ink:2.*nowhere/);
  writeFileSync(join(folder, 'part.ink'), '== hall\n-> nowhere');
  await problem.waitFor();
  writeFileSync(join(folder, 'part.ink'), '== hall\nSecond draft.\n* [On] -> END');
  await problem.waitFor({ state: 'detached' });

  await press('Restart');
  await press('Yes, start over');
  expect(await card.innerText()).toContain('Second draft.');
});
