import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Status, type Client } from 'discord.js';
import type { Logger } from 'pino';
import { readVersion } from '../storage/migrations/index.js';
import type { Observer, RunningBot } from './bot.js';
import { messageOf, SetupError } from './errors.js';
import { createMetrics, type HealthStatus } from './metrics.js';

const PROBE_MS = 2000;

interface Health {
  url: string;
  observe: Observer;
  /** Until this is called, everything is reported as down. */
  watch(running: RunningBot): void;
  close(): void;
}

interface Answer {
  status: number;
  type: string;
  body: string;
}

/** Serves `/healthz` and `/metrics`. */
export async function serveHealth(host: string, port: number, log: Logger): Promise<Health> {
  const metrics = createMetrics();
  let running: RunningBot | undefined;
  let probe: Promise<unknown> | undefined;

  async function checkHealth(): Promise<HealthStatus> {
    if (!running) return { gateway: false, database: false, servers: 0, pingMs: -1 };
    const { client, bot } = running;
    // One query at a time, so that probes do not pile up on a database that hangs.
    probe ??= readVersion(bot.db).finally(() => (probe = undefined));
    const canRead = probe.then(() => true).catch(() => false);
    const database = await Promise.race([canRead, sleep(PROBE_MS, false, { ref: false })]);
    return { gateway: isConnected(client), database, servers: client.guilds.cache.size, pingMs: client.ws.ping };
  }

  async function answer(path: string | undefined): Promise<Answer> {
    if (path === '/metrics')
      return { status: 200, type: metrics.type, body: await metrics.render(await checkHealth()) };
    if (path !== '/healthz') return { status: 404, type: 'text/plain', body: 'Try /healthz or /metrics.\n' };
    const { gateway, database } = await checkHealth();
    const body = JSON.stringify({ gateway: gateway ? 'up' : 'down', database: database ? 'up' : 'down' });
    return { status: gateway && database ? 200 : 503, type: 'application/json', body };
  }

  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0]).then(
      ({ status, type, body }) => response.writeHead(status, { 'content-type': type }).end(body),
      (err: unknown) => {
        log.error({ err }, 'health request failed');
        response.writeHead(500).end();
      },
    );
  });
  const url = await listen(server, host, port);
  log.info({ url }, 'serving /healthz and /metrics');
  return {
    url,
    observe: metrics.observe,
    watch: (bot) => void (running = bot),
    close: () => server.close().closeAllConnections(),
  };
}

// `client.isReady()` stays true after the connection drops.
function isConnected({ ws: { shards } }: Client): boolean {
  return shards.size > 0 && shards.every(({ status }) => status === Status.Ready);
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  try {
    await once(server.listen({ host, port }), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(
      code === 'EADDRINUSE' || code === 'EACCES'
        ? `HEALTH_PORT ${port} is in use or not allowed. Stop what uses it, or set HEALTH_PORT to another port above 1023.`
        : `Cannot listen on HEALTH_HOST (${messageOf(error)}). Set it to an address of this machine, such as 127.0.0.1.`,
    );
  }
  return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
}
