import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { buildPage, launchChromium, openPage, PHONE, spawnPlayground } from './support.js';

let browser, folder, playground, ui;

beforeAll(async () => {
  buildPage();
  browser = await launchChromium();
});
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'parlor-browser-'));
  playground = await spawnPlayground(folder);
});
afterEach(async () => {
  await ui?.page.close();
  await playground?.stop();
  await rm(folder, { recursive: true });
  expect(ui.faults).toEqual([]);
});
afterAll(() => browser?.close());

const open = async (device?) => (ui = await openPage(browser, playground.url, device));
const focused = () => ui.page.locator(':focus').innerText();

async function travelTo(year) {
  await ui.press('Use ');
  await ui.press('Answer…');
  await ui.answerModal(year);
}

it('counts, multiplies, and keeps a refusal private', async () => {
  await open();
  await ui.send('/pingpong 15');
  expect(await ui.answer.innerText()).toContain('1,2,Ping,4,Pong,Ping,7,8,Ping,Pong,11,Ping,13,14,Ping-Pong');
  expect(await ui.answer.locator('.origin').textContent()).toBe('Ada used /pingpong');
  await ui.send('/primes 3');
  expect(await ui.answer.locator('pre').innerText()).toContain(' 5 | 10 | 15 | 25 |');

  await ui.send('/pingpong hello');
  expect(await ui.answer.innerText()).toMatch(/Please enter a number and try again![^]*Only you can see this/);
  await ui.switchUser('Ben');
  expect(await ui.messages.count()).toBe(2);
  await ui.switchUser('Ada');
  await ui.activate(ui.answer.getByRole('button', { name: 'Dismiss' }));
  expect(await ui.messages.count()).toBe(2);

  await ui.send('/primes');
  expect(await ui.page.getByRole('alert').innerText()).toContain('needs “count”');
});

it('answers everything on the welcome panel', async () => {
  await open();
  const starters = await ui.page.locator('.starters button').all();
  expect(starters.length).toBeGreaterThanOrEqual(5);
  for (const starter of starters) await ui.activate(starter);
  expect(await ui.messages.count()).toBe(starters.length);
});

it('plays to an ending on a phone, by button, modal and reply', async () => {
  await open(PHONE);
  await ui.send('/adventure time-machine');
  await ui.press('Answer…');
  await ui.answerModal('Marty');
  expect(await ui.card.innerText()).toContain('Marty');
  await ui.reply('1885');
  await expect.poll(() => ui.buttons(ui.messages.first())).toEqual([]);
  await ui.press(/train/i);
  await ui.reply('L');
  expect(await ui.buttons()).toContainEqual(expect.stringContaining('Play again'));

  const overflow = await ui.page.locator('.scroller').evaluate((box) => ({
    sideways: Math.max(box.scrollWidth, document.documentElement.scrollWidth) > 360,
    belowTheFold: box.scrollHeight - box.scrollTop - box.clientHeight > 1,
  }));
  expect(overflow).toEqual({ sideways: false, belowTheFold: false });
});

it('gives each user a game of their own', async () => {
  await open();
  await ui.send('/adventure story:time-machine seed:x');
  await ui.switchUser('Ben');
  await ui.press('Use Ada');
  expect(await ui.answer.innerText()).toContain('Only you can see this');
  await ui.send('/adventure story:time-machine private:true');
  await travelTo('2015');
  expect(await ui.buttons()).toContainEqual(expect.stringContaining('Griff'));
  await ui.switchUser('Ada');
  expect(await ui.messages.count()).toBe(1);
  expect(await ui.buttons()).toContainEqual(expect.stringContaining('Use Ada'));
});

it('plays by keyboard alone', async () => {
  const { page, composer, settled } = await open();
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await settled();
    }
  };
  await composer.pressSequentially('/adv');
  await keys('Tab');
  await page.keyboard.type('time');
  await page.getByRole('option', { name: /time/i }).waitFor();
  await keys('Enter', 'ArrowUp', 'ArrowUp', 'Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  expect(await composer.inputValue()).toBe('/adventure story:time-machine private:false ');
  await keys('Escape');
  expect(await page.getByRole('listbox').count()).toBe(0);
  await keys('Enter');

  await keys(...(await ui.buttons()).map(() => 'Shift+Tab'), 'Enter');
  await page.getByRole('dialog').waitFor();
  await keys('Escape');
  expect(await focused()).toContain('Answer…');
  for (const answer of ['Marty', '1960']) {
    await keys('Enter');
    await page.keyboard.type(answer);
    await keys('Enter');
  }
  expect(await focused()).toBe((await ui.buttons())[0]);

  await keys('Shift+Tab', 'Enter');
  await page.keyboard.type('S');
  await keys('Enter');
  await expect.poll(() => ui.buttons(), { timeout: 10_000 }).toContainEqual(expect.stringContaining('Play again'));
});

it('keeps its place through a reload, and the game through a restart', async () => {
  const { page } = await open();
  await ui.switchUser('Ben');
  await ui.send('/adventure time-machine');
  await travelTo('2015');
  const buttons = await ui.buttons();
  await page.reload();
  await page.getByRole('button', { name: 'Ben', pressed: true }).waitFor();
  expect(await ui.buttons()).toEqual(buttons);

  await playground.stop();
  await page.getByText('The playground has stopped').waitFor();
  playground = await spawnPlayground(folder, { PORT: new URL(playground.url).port });
  await page.getByText('The playground has stopped').waitFor({ state: 'detached' });
  await page.locator('.starters button').first().waitFor();
  await ui.send('/adventure time-machine');
  expect(await ui.buttons()).toEqual(buttons);
});
