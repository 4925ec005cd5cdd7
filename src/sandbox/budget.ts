import { readFileSync } from 'node:fs';
import { readerOf, type Edition } from '../games/index.js';

const TICK_MS = 10;

/**
 * A clock that runs only while a process computes, so that waiting for a busy machine costs a story nothing.
 * Only Linux reports this for another process. Elsewhere it is wall-clock time.
 */
export function startCpuClock(pid: number | undefined): () => number {
  const [began, used] = [performance.now(), cpuMsOf(pid)];
  return () => {
    const now = cpuMsOf(pid);
    return used === undefined || now === undefined ? performance.now() - began : now - used;
  };
}

/** The wall-clock time to wait for this much CPU time, after which the machine counts as too busy. */
export function wallLimitFor(cpuMs: number): number {
  return Math.ceil(10 * cpuMs) + 30_000;
}

export function loadCostOf({ kind, content }: Pick<Edition, 'kind' | 'content'>): { mb: number; ms: number } {
  return readerOf(kind).loadCostOf(content);
}

function cpuMsOf(pid: number | undefined): number | undefined {
  try {
    // The main thread's user and system time.
    const fields = readFileSync(`/proc/${pid}/task/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ');
    return fields && (Number(fields[11]) + Number(fields[12])) * TICK_MS;
  } catch {
    return undefined;
  }
}
