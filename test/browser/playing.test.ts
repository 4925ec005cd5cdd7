import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, afterEach, beforeAll, beforeEach, expect, it } from 'vitest';
import { buildPage, launchChromium, openPage, PHONE, PHONE_390, spawnPlayground } from './support.js';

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

const messagesFile = () => join(folder, 'data', 'playground-messages.json.gz');

async function restart(meanwhile = async () => {}) {
  const notice = ui.page.getByText('The playground has stopped');
  await playground.stop();
  await notice.waitFor();
  await meanwhile();
  playground = await spawnPlayground(folder, { PORT: new URL(playground.url).port });
  await notice.waitFor({ state: 'detached' });
}

async function upload(name, ink) {
  await ui.composer.fill('/stories add ');
  const [picker] = await Promise.all([
    ui.page.waitForEvent('filechooser'),
    ui.page.getByText('Choose a file…').click(),
  ]);
  await picker.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(ink) });
  await expect.poll(() => ui.composer.inputValue()).toContain(name);
  await ui.send(await ui.composer.inputValue());
}

/** How far a message's start is below the top of the channel, and its end below the bottom. */
const edges = (message) =>
  message.evaluate((article) => {
    const [own, frame] = [article, article.closest('.scroller')].map((box) => box.getBoundingClientRect());
    return { top: Math.round(own.top - frame.top), bottom: Math.round(own.bottom - frame.bottom) };
  });

async function expectAtItsStart(message) {
  await expect.poll(async () => Math.abs((await edges(message)).top)).toBeLessThanOrEqual(1);
  expect((await edges(message)).bottom).toBeGreaterThan(0);
}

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
  await page.keyboard.type('/adv');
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

  await restart(() => writeFile(messagesFile(), 'damaged'));
  await page.locator('.starters button').first().waitFor();
  expect(await ui.messages.count()).toBe(0);
  await ui.send('/adventure time-machine');
  expect(await ui.buttons()).toEqual(buttons);
});

it('keeps its messages through a restart, clears the notice, and plays an old button', async () => {
  const { page } = await open();
  await ui.send('/primes 12');
  await ui.answer.locator('.body img').waitFor();
  await ui.send('/adventure time-machine');
  const before = await page.getByRole('log').textContent();
  const widths = () => page.locator('.body img').evaluateAll((images) => images.map((image) => image.naturalWidth));

  await restart(async () => {
    await ui.press('Use Ada');
    expect(await page.getByRole('alert').innerText()).toContain('not running');
  });
  await expect.poll(() => page.getByRole('alert').count()).toBe(0);
  await page.reload();
  expect(await page.getByRole('log').textContent()).toBe(before);
  await expect.poll(widths).toEqual([expect.toSatisfy((width) => width > 0)]);

  await ui.press('Use Ada');
  expect(await ui.messages.count()).toBe(2);
  await ui.reply('2015');
  expect(await ui.buttons()).toContainEqual(expect.stringContaining('Griff'));
});

it('writes no private message to disk, so an export does not outlive Delete', async () => {
  await open();
  await ui.send('/pingpong 3');
  await ui.send('/adventure story:time-machine private:true');
  await ui.press('Answer…');
  await ui.answerModal('Clara Clayton');
  await ui.send('/privacy');
  await ui.press('Export');
  await ui.answer.getByText('parlor-data.json').waitFor();
  await restart();

  expect(await ui.messages.count()).toBe(1);
  const kept = gunzipSync(await readFile(messagesFile())).toString();
  expect(kept).toContain('1,2,Ping');
  expect(kept).not.toMatch(/Clayton|parlor-data/);
});

it('lets Ada alone upload a story, which Cleo then plays', async () => {
  const ink = 'A troll bars the bridge.\n* [Pay] He waves you over. # ending: across\n-> END';
  await open();
  await ui.switchUser('Ben');
  await ui.composer.fill('/');
  expect((await ui.page.getByLabel('Suggestions').innerText()).match(/\/(daily|stories|settings|moderate)/g)).toEqual([
    '/daily',
  ]);
  await ui.send('/stories list');
  expect(await ui.page.getByRole('alert').innerText()).toContain('Switch to Ada');
  await ui.switchUser('Ada');
  await upload('bridge.ink', ink);
  await ui.answer.getByText('is added').waitFor({ timeout: 30_000 });

  await ui.switchUser('Cleo');
  await ui.send('/adventure story:bridge');
  await ui.card.getByText('A troll bars the bridge.').waitFor();
  await ui.press('Pay');
  await ui.card.getByText('He waves you over.').waitFor();
  expect(await ui.card.locator('.origin').textContent()).toBe('Cleo used /adventure');
});

it('shows a tall card from its start: when new, when edited, and further up the channel', async () => {
  const prose = 'The road goes on.\n'.repeat(40);
  const scenes = ['One', 'Two', 'Three'].map((name) => `${name}.\n${prose}* [On]\n-\n`);
  await open(PHONE_390);
  await upload('road.ink', `${scenes.join('')}Home.\n* [Rest] -> END`);
  await ui.answer.getByText('is added').waitFor({ timeout: 30_000 });

  await ui.send('/adventure story:road');
  await ui.card.getByText('One.').waitFor();
  await expectAtItsStart(ui.card);
  await ui.press('On');
  await ui.card.getByText('Two.').waitFor();
  await expectAtItsStart(ui.card);

  await ui.send('/pingpong 3');
  expect((await edges(ui.answer)).bottom).toBeLessThanOrEqual(0);
  await ui.press('On');
  await ui.card.getByText('Three.').waitFor();
  await expectAtItsStart(ui.card);

  await ui.press('On');
  await ui.card.getByText('Home.').waitFor();
  const { top, bottom } = await edges(ui.card);
  expect([top >= 0, bottom <= 0]).toEqual([true, true]);
});

it('shows each page of a long count from its start, and lets the reader scroll on', async () => {
  const { page } = await open(PHONE_390);
  await ui.send('/pingpong 5000');
  await expectAtItsStart(ui.answer);
  const first = await ui.answer.innerText();
  await ui.press('Next', ui.answer);
  expect(await ui.answer.innerText()).not.toBe(first);
  await expectAtItsStart(ui.answer);

  const frames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await page.locator('.scroller').evaluate((box) => box.scrollBy(0, 60));
  await frames();
  const { top } = await edges(ui.answer);
  await page.setViewportSize({ width: 390, height: 400 });
  await frames();
  expect(top).toBeLessThan(-50);
  expect((await edges(ui.answer)).top).toBe(top);
});

it('ignores the second half of a double click', async () => {
  const { page } = await open();
  await ui.send('/pingpong 5000');
  await ui.press('Next', ui.answer);
  const second = await ui.answer.innerText();

  const next = ui.answer.getByRole('button', { name: 'Next' });
  await next.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await ui.settled();
  expect(await ui.answer.innerText()).toBe(second);
  await ui.activate(next);
  expect(await ui.answer.innerText()).not.toBe(second);
});

it('has the focus in the composer on load', async () => {
  const { page, composer } = await open();
  await page.keyboard.type('/ping');
  expect(await composer.inputValue()).toBe('/ping');
});
