import { fork } from 'node:child_process';
import { packagePath } from '../paths.js';
import type { StopReason } from './games.js';
import type { CheckUpdate, JobInput, JobName, JobResult, JobReply, JobRequest } from './jobs.js';
import { wallLimitFor, startCpuClock } from './budget.js';

const START_LIMIT_MS = 20_000;
const LEAST_WATCH_MS = 20;

/** A job was stopped by a limit or a shutdown, and not by a bug in Parlor. */
export class Stopped extends Error {
  override readonly name = 'Stopped';
  readonly reason: StopReason;

  constructor(reason: StopReason) {
    super(`The job was stopped: ${reason}`);
    this.reason = reason;
  }
}

/** Stopped for what the story did, rather than for the state of the bot or the machine. */
export function isOverrun(error: unknown): error is Stopped & { reason: 'time' | 'memory' } {
  return error instanceof Stopped && (error.reason === 'time' || error.reason === 'memory');
}

/** In play, a kill counts too: on a small machine, a runaway story never gets as far as its own limit. */
export function mayBeOverrun(error: unknown): boolean {
  return isOverrun(error) || (error instanceof Stopped && error.reason === 'killed');
}

/** A process for untrusted stories. A worker thread will not do: one that runs out of memory can abort the bot. */
export interface Child {
  /** Runs one job at a time. Rejects with `Stopped` if the child overruns its CPU time or its heap, and the child is then dead. */
  ask<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    timeLimitMs: number,
    onUpdate?: (update: CheckUpdate) => void,
  ): Promise<JobResult<Name>>;
  isAlive(): boolean;
  kill(): Promise<void>;
}

export function startChild(heapMb: number): Child {
  const child = fork(packagePath('dist', 'src', 'sandbox', 'child-main.js'), {
    env: {},
    // The default, JSON, cannot carry bytes.
    serialization: 'advanced',
    execArgv: [`--max-old-space-size=${heapMb}`, ...permissionFlags()],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // An idle child never keeps the bot from exiting. A busy one does, through its timer.
  child.unref();
  child.channel?.unref();

  let exitCause: Error | undefined;
  let waiting: { resolve(reply: JobReply): void; reject(error: Error): void } | undefined;
  let listener: ((update: CheckUpdate) => void) | undefined;
  const exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));

  function end(cause: Error): void {
    exitCause ??= cause;
    child.kill('SIGKILL');
    waiting?.reject(exitCause);
  }

  function nextReply(limitMs: number): Promise<JobReply> {
    const cpuMs = startCpuClock(child.pid);
    const giveUpAt = performance.now() + wallLimitFor(limitMs);
    const watch = (): void => {
      const left = limitMs - cpuMs();
      if (left <= 0) end(new Stopped('time'));
      else if (performance.now() > giveUpAt) end(new Stopped('busy'));
      else timer = setTimeout(watch, Math.max(left, LEAST_WATCH_MS));
    };
    let timer = setTimeout(watch, limitMs);
    return new Promise<JobReply>((resolve, reject) => {
      waiting = { resolve, reject };
      if (exitCause) reject(exitCause);
    }).finally(() => clearTimeout(timer));
  }

  child.on('message', (message: JobReply | { update: CheckUpdate }) =>
    'update' in message ? listener?.(message.update) : waiting?.resolve(message),
  );
  child.on('error', end);
  child.on('exit', (_code, signal) => end(new Stopped(reasonFor(signal))));

  const startFailure = nextReply(START_LIMIT_MS).then(
    () => undefined,
    (cause: unknown) => cause,
  );

  return {
    async ask(name, input, timeLimitMs, onUpdate) {
      const cause = await startFailure;
      if (cause instanceof Stopped && !isOverrun(cause)) throw cause;
      if (cause) throw new Error('The story process did not start. Run "npm run build" and try again.', { cause });

      listener = onUpdate;
      if (!exitCause)
        child.send({ name, input, timeoutMs: wallLimitFor(timeLimitMs) + timeLimitMs + 5_000 } satisfies JobRequest);
      const reply = await nextReply(timeLimitMs);
      if ('bug' in reply) throw new Error(`The ${name} job failed: ${reply.bug}`);
      return reply.result as JobResult<typeof name>;
    },
    isAlive: () => !exitCause,
    async kill() {
      child.ref();
      end(new Stopped('closed'));
      await exited;
    },
  };
}

function reasonFor(signal: NodeJS.Signals | null): StopReason {
  // Ctrl+C reaches the whole process group.
  if (signal === 'SIGINT' || signal === 'SIGTERM') return 'closed';
  // A machine that is out of memory kills its largest process. A child dies by itself only when its heap is full.
  return signal === 'SIGKILL' ? 'killed' : 'memory';
}

/** Lets the child load our bundled code and its messages. It can read nothing else, write nothing and start nothing. */
export function permissionFlags(): string[] {
  const readable = [packagePath('dist'), packagePath('package.json'), packagePath('src', 'locales')];
  const enable = process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission';
  return [enable, ...readable.map((path) => `--allow-fs-read=${path}`)];
}
