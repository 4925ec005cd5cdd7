import { describe, expect, it, onTestFinished } from 'vitest';
import { serveHealth } from '../../src/cli/health.js';
import { createLogger } from '../../src/cli/logger.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord, startParlor } from '../support/parlor.js';
import { eventually } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const UP = { status: 200, gateway: 'up', database: 'up' };

async function healthz(url: string) {
  const response = await fetch(`${url}/healthz`);
  return { status: response.status, ...((await response.json()) as object) };
}

async function serve() {
  const health = await serveHealth('127.0.0.1', 0, createLogger('silent', { write() {} }));
  onTestFinished(() => health.close());
  return health;
}

function start({ token, apiUrl }, HEALTH_PORT: string) {
  return runParlor(['start'], tempFolder(), { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, HEALTH_PORT });
}

describe('HEALTH_PORT', () => {
  slowIt('serves health and metrics on the loopback address', async () => {
    const { discord, ada } = await startDiscord();
    const parlor = start(discord, '0');
    const [url] = await parlor.printed(/http:\/\/127\.0\.0\.1:\d+/);
    await parlor.printed(/Invite/);
    expect(await healthz(url)).toEqual(UP);
    expect((await fetch(`${url}/other`)).status).toBe(404);

    await ada.run('help');
    await eventually(async () => {
      const text = await (await fetch(`${url}/metrics`)).text();
      expect(text).toContain('parlor_action_duration_seconds_count{kind="interaction",outcome="ok"} 1\n');
      expect(text).toContain('parlor_servers 1\n');
      expect(text).toContain('parlor_gateway_up 1\n');
    });
  });

  slowIt('names a port in use before asking Discord anything', async () => {
    const { discord, requests } = await startDiscord();
    const { port } = new URL(discord.apiUrl);
    const parlor = start(discord, port);
    expect(await parlor.exited).toBe(1);
    expect(parlor.output()).toContain(`HEALTH_PORT ${port} is in use`);
    expect(requests).toEqual([]);
  });

  it('is down while starting, and while the gateway is dropped', async () => {
    const { running, discord } = await startParlor();
    const health = await serve();
    expect(await healthz(health.url)).toEqual({ status: 503, gateway: 'down', database: 'down' });
    health.watch(running);
    discord.dropGateway();
    await eventually(async () => expect(await healthz(health.url)).toEqual({ ...UP, status: 503, gateway: 'down' }));
    await eventually(async () => expect(await healthz(health.url)).toEqual(UP));
  });

  slowIt('answers, and recovers, when the database hangs or fails', async () => {
    const { running } = await startParlor();
    const { db } = running.bot;
    const health = await serve();
    health.watch(running);
    const down = { ...UP, status: 503, database: 'down' };

    await db.transaction().execute(async (transaction) => {
      await transaction.schema.alterTable('schema_version').renameTo('moved').execute();
      expect(await healthz(health.url)).toEqual(down);
    });
    expect(await healthz(health.url)).toEqual(down);
    await db.schema.alterTable('moved').renameTo('schema_version').execute();
    expect(await healthz(health.url)).toEqual(UP);
  });
});
