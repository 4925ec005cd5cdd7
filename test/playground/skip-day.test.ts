import { once } from 'node:events';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startBot } from '../../src/cli/bot.js';
import { loadSettings } from '../../src/cli/settings.js';
import { startPlayground } from '../../src/playground/index.js';
import { tempFolder } from '../support/folders.js';
import { eventually } from '../support/player.js';

it('sends each skipped day its post, with its ping, though the hour has yet to come', async () => {
  const page = await startPlayground({ port: 0 });
  const folder = tempFolder();
  const env = { DISCORD_TOKEN: page.token, DISCORD_API_URL: page.apiUrl, DATABASE_URL: join(folder, 'a.db') };
  const settings = loadSettings(env, join(folder, 'no.env'));
  const running = await startBot({ settings, log: pino({ level: 'silent' }), now: page.now });
  onTestFinished(() => running.stop().then(() => page.close()));
  page.onSkippedHour(() => running.restartTimers());
  page.open();

  const socket = new WebSocket(`${page.url.replace('http', 'ws')}/socket`, { origin: page.url });
  await once(socket, 'open');
  let shown = '';
  socket.on(
    'message',
    (data: Buffer) => (shown = JSON.stringify(JSON.parse(String(data)).snapshot?.messages) ?? shown),
  );
  const act = (action) => socket.send(JSON.stringify({ id: 1, action }));
  act({ kind: 'command', name: 'settings daily', options: { channel: '#games', role: '@Players', hour: 23 } });
  await eventually(() => expect(shown).toContain('23:00'));
  const pings = () => shown.split('<@&').length;
  const before = pings();
  act({ kind: 'skip-day' });
  act({ kind: 'skip-day' });
  await eventually(() => expect(pings() - before).toBe(2));
  await eventually(() => expect(Math.round((page.now() - Date.now()) / 3_600_000)).toBe(48));
});
