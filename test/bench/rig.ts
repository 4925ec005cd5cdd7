import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { APIMessage } from 'discord.js';
import { packagePath } from '../../src/paths.js';
import { startLoopback } from '../../src/playground/loopback/index.js';
import type { Channel, Loopback, LoopbackOptions, Outcome, Seat } from '../../src/playground/loopback/types.js';

export const BASELINE = [packagePath('test/bench/baseline.mjs')];
export const PARLOR = [packagePath('dist/src/cli/main.js'), 'start'];

export interface Rig {
  discord: Loopback;
  channel: Channel;
  database: string;
  newSeat: () => Seat;
  residentMib: () => number;
  /** Resident in the bot and its child processes together. Linux only. */
  totalMib: () => number;
  /** Used so far by all of the bot's threads and processes. Linux only. */
  cpuMs: () => number;
  /** The answer, waiting for the edit that follows a defer. */
  finalAnswer: (outcome: Outcome) => Promise<APIMessage>;
}

/** Runs `measure` against a bot in its own process, on a fresh loopback Discord and database. */
export async function withBot<T>(
  args: string[],
  measure: (rig: Rig) => Promise<T>,
  settings = {},
  options: LoopbackOptions = {},
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  const discord = await startLoopback({ messageContent: true, ...options });
  const channel = discord.addChannel(discord.addGuild('Bench'), 'general');
  const deferred = new Map<string, (message: APIMessage) => void>();
  discord.onChange(({ message }) => {
    deferred.get(message.id)?.(message);
    deferred.delete(message.id);
  });
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, RATE_LIMIT: '0', LOG_LEVEL: 'warn' };
  const bot = spawn(process.execPath, args, {
    cwd: folder,
    env: { ...env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(bot, 'exit');
  try {
    // The first line that is not a log line says that it is ready.
    await new Promise((resolve, reject) => {
      createInterface(bot.stdout).on('line', (line) => (line.startsWith('{') ? console.error(line) : resolve(line)));
      bot.once('exit', () => reject(new Error('The bot did not start.')));
    });
    return await measure({
      discord,
      channel,
      database: join(folder, 'data/parlor.db'),
      finalAnswer: async (outcome) =>
        outcome.kind === 'defer'
          ? new Promise((resolve) => deferred.set(outcome.message.id, resolve))
          : answerOf(outcome),
      newSeat: () => ({ user: discord.addUser('Player'), channel }),
      totalMib: () => Math.round(residentKibOf(String(bot.pid)) / 1024),
      cpuMs: () => cpuMsOf(String(bot.pid)),
      residentMib: () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(bot.pid)])) / 1024),
    });
  } finally {
    bot.kill();
    await exited;
    await discord.close();
    rmSync(folder, { recursive: true });
  }
}

export function inNewServer(rig: Rig): Rig {
  const channel = rig.discord.addChannel(rig.discord.addGuild('Another'), 'general');
  return { ...rig, channel, newSeat: () => ({ user: rig.discord.addUser('Player'), channel }) };
}

export function cpuMsOf(pid: string): number {
  // User and system time, then the same of the children that have ended, in hundredths of a second.
  const ticks = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ').slice(11, 15);
  const living = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
  return [...ticks.map((count) => Number(count) * 10), ...living.map(cpuMsOf)].reduce((sum, ms) => sum + ms);
}

function residentKibOf(pid: string): number {
  try {
    const own = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const living = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return living.map(residentKibOf).reduce((sum, kib) => sum + kib, own);
  } catch {
    // It has just ended.
    return 0;
  }
}

export async function timed<T>(work: () => T | Promise<T>): Promise<[ms: number, result: T]> {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Anything but a direct answer would make a timing meaningless. */
export function answerOf(outcome: Outcome): APIMessage {
  if (outcome.kind !== 'reply' && outcome.kind !== 'update')
    throw new Error(`Expected an answer, got ${outcome.kind}.`);
  return outcome.message;
}

export function customIdsOf(message: APIMessage): string[] {
  const rows = (message.components ?? []) as { components: { custom_id: string; disabled?: boolean }[] }[];
  return rows.flatMap((row) => row.components.flatMap(({ custom_id, disabled }) => (disabled ? [] : custom_id)));
}
