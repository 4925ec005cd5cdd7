import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Observer } from './bot.js';

export interface HealthStatus {
  gateway: boolean;
  database: boolean;
  servers: number;
  /** Negative until the first heartbeat is answered. */
  pingMs: number;
}

interface Metrics {
  type: string;
  observe: Observer;
  render(health: HealthStatus): Promise<string>;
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
  // Start every series at 0, because Prometheus's rate() misses the first event of a series that starts at 1.
  for (const kind of ['interaction', 'reply'])
    for (const outcome of ['ok', 'error', 'limited']) actions.zero({ kind, outcome });

  return {
    type: register.contentType,
    observe: (kind, outcome, seconds) => actions.observe({ kind, outcome }, seconds),
    render(health) {
      gateway.set(Number(health.gateway));
      database.set(Number(health.database));
      servers.set(health.servers);
      ping.set(health.pingMs >= 0 ? health.pingMs / 1000 : NaN);
      return register.metrics();
    },
  };
}
