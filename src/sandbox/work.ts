import { readFileSync } from 'node:fs';

const TICK_MS = 10;

/**
 * A clock that runs only while a process computes, so that waiting for a busy machine costs a story nothing.
 * Only Linux tells this of another process. Elsewhere it is the ordinary clock.
 */
export function startWorkClock(pid: number | undefined): () => number {
  const [began, used] = [performance.now(), cpuMsOf(pid)];
  return () => {
    const now = cpuMsOf(pid);
    return used === undefined || now === undefined ? performance.now() - began : now - used;
  };
}

/** How long to wait for so much work before giving the machine up as too busy. */
export function patienceFor(workMs: number): number {
  return Math.ceil(10 * workMs) + 30_000;
}

/** Generous estimates of what it takes to load a compiled story. */
export function costOf(content: string | Uint8Array): { mb: number; ms: number } {
  return { mb: 0.2 + (30 * content.length) / 2 ** 20, ms: Math.ceil(content.length / 500) };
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
