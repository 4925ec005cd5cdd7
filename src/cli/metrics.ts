import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from './bot.js';

export interface Vitals {
  gateway: boolean;
  database: boolean;
  servers: number;
  /** Negative until the first heartbeat is answered. */
  pingMs: number;
}

export interface Metrics {
  type: string;
  observe: Observer;
  render(vitals: Vitals): Promise<string>;
}

// Discord gives up on an interaction after three seconds.
const BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 3, 10];

export function createMetrics(): Metrics {
  const register = new Registry();
  const registers = [register];
  collectDefaultMetrics({ register });

  const gauge = (name: string, help: string): Gauge => new Gauge({ name: `parlor_${name}`, help, registers });
  const gateway = gauge('gateway_up', '1 if every shard of this process is connected');
  const database = gauge('database_up', '1 if the database answers');
  const servers = gauge('servers', "Servers on this process's shards");
  const ping = gauge('gateway_ping_seconds', 'Mean heartbeat round trip; NaN until the first');
  const actions = new Histogram({
    name: 'parlor_action_duration_seconds',
    help: 'Time to handle an interaction or a reply, answer included',
    labelNames: ['kind', 'outcome'],
    buckets: BUCKETS,
    registers,
  });
  // A series that is born at 1 hides its first error from rate().
  for (const kind of ['interaction', 'reply'])
    for (const outcome of ['ok', 'error', 'limited']) actions.zero({ kind, outcome });

  return {
    type: register.contentType,
    observe: (kind, outcome, seconds) => actions.observe({ kind, outcome }, seconds),
    render(vitals) {
      gateway.set(Number(vitals.gateway));
      database.set(Number(vitals.database));
      servers.set(vitals.servers);
      ping.set(vitals.pingMs >= 0 ? vitals.pingMs / 1000 : NaN);
      return register.metrics();
    },
  };
}
