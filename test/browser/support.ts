import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Browser, type Locator } from 'playwright-core';
import { packagePath } from '../../src/paths.js';

export const DESKTOP = { viewport: { width: 1200, height: 800 } };
export const PHONE_390 = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Longer than Chromium allows between the halves of a double tap, whose second the page ignores. */
const BETWEEN_TAPS_MS = 450;

export function buildPage() {
  execSync('npm run -s build:page', { cwd: packagePath(), stdio: 'inherit' });
}

export function launchChromium() {
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath });
}

/** Runs the built `parlor playground` in `folder`, which gets its database. */
export async function spawnPlayground(folder: string, settings: Record<string, string> = {}, args: string[] = []) {
  const child = spawn(process.execPath, [packagePath('dist', 'src', 'cli', 'main.js'), 'playground', ...args], {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', LOG_LEVEL: 'warn', RATE_LIMIT: '0', ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const url = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on('line', (line) => {
      const [found] = /http:\/\/(?:127\.0\.0\.1|localhost):\d+/.exec(line) ?? [];
      if (found) resolve(found);
    });
    child.on('exit', (code) => reject(new Error(`The playground exited with ${code} before it printed its URL.`)));
  });
  async function stop() {
    child.kill();
    await exited;
  }
  return { url, stop };
}

/** Opens the page as a new visitor. Each action resolves once the bot's first response is on the screen. */
export async function openPage(browser: Browser, url: string, device: typeof DESKTOP = DESKTOP) {
  const page = await browser.newPage(device);
  page.setDefaultTimeout(10_000);

  /** Script errors, policy violations and requests that leave the origin. It should stay empty. */
  const faults: string[] = [];
  const checkOrigin = (address: string) => {
    if (new URL(address).host !== new URL(url).host) faults.push(`requested ${address}`);
  };
  page.on('request', (request) => checkOrigin(request.url()));
  page.on('websocket', (socket) => checkOrigin(socket.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (entry) => {
    if (entry.text().includes('Content Security Policy')) faults.push(entry.text());
  });

  const composer = page.getByRole('combobox', { name: 'Message', exact: true });
  const messages = page.locator('article');
  const botMessages = page.locator('article[data-from=bot]');
  /** The newest message with an embed, and the newest from the bot. */
  const card = botMessages.filter({ has: page.locator('.embed') }).last();
  const answer = botMessages.last();
  const settled = () => page.locator('main[data-pending="0"]').waitFor();

  async function activate(target: Locator) {
    await ('hasTouch' in device ? sleep(BETWEEN_TAPS_MS).then(() => target.tap()) : target.click());
    await settled();
  }

  /** Sends a command or a message exactly as written, whatever is suggested. */
  async function send(line: string) {
    await composer.fill(line);
    await activate(page.getByRole('button', { name: 'Send', exact: true }));
  }

  const press = (name: string | RegExp, message = card) =>
    activate(message.locator('.controls').getByRole('button', { name }).first());

  async function choose(label: string, message = card) {
    await message.locator('select').selectOption({ label });
    await settled();
  }

  /** Fills in the open modal's fields, in order, and submits it. */
  async function answerModal(...values: string[]) {
    const dialog = page.getByRole('dialog');
    for (const [index, value] of values.entries()) await dialog.getByRole('textbox').nth(index).fill(value);
    await activate(dialog.getByRole('button', { name: 'Submit' }));
  }

  /** Replies, and waits for the bot to post something unless it is expected to stay silent. */
  async function reply(text: string, message = card, { silent = false } = {}) {
    const before = await botMessages.count();
    await activate(message.getByRole('button', { name: 'Reply', exact: true }));
    await send(text);
    if (!silent) await botMessages.nth(before).waitFor();
  }

  const sit = (group: string, name: string) => activate(page.getByLabel(group).getByRole('button', { name }));

  await page.goto(url);
  await composer.waitFor();
  return {
    page,
    faults,
    composer,
    messages,
    card,
    answer,
    settled,
    activate,
    send,
    press,
    choose,
    answerModal,
    reply,
    buttons: (message = card) => message.locator('.controls .button:enabled').allInnerTexts(),
    switchUser: (name: 'Ada' | 'Ben' | 'Cleo') => sit('Playing as', name),
    switchPlace: (name: 'games' | 'DM') => sit('Places', name),
    screenshot: (path: string) => page.screenshot({ path, animations: 'disabled' }),
  };
}
