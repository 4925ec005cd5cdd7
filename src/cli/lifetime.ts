import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { RunningBot } from './bot.js';
import { SetupError } from './errors.js';

// Docker kills a container ten seconds after SIGTERM.
const GRACE_MS = 8000;

/** Runs until a signal, even one during start-up, or until Discord closes the connection for good, which throws. */
export async function runUntilStopped(bot: RunningBot | Promise<RunningBot>, log: Logger): Promise<void> {
  // discord.js surfaces a malformed event this way, and one event must not end everyone's game.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));

  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
  const started = Promise.resolve(bot);
  const failure = await Promise.race([signalled, started.then(({ lost }) => lost)]);
  log.info('stopping');

  // Wait for start-up to finish, because moves can arrive during it. A failed start-up has already cleaned up.
  const stopped = started.then(
    (running) => running.stop(),
    () => undefined,
  );
  const outcome = await Promise.race([stopped, sleep(GRACE_MS, 'late')]);
  if (outcome === 'late') log.warn({ seconds: GRACE_MS / 1000 }, 'gave up waiting for work in flight');
  if (failure) throw new SetupError(failure);
}
