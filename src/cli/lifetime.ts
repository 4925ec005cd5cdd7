import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { RunningBot } from './bot.js';
import { SetupError } from './errors.js';

// Docker kills after ten seconds.
const GRACE_MS = 8000;

/** Runs until a signal, or until Discord shuts the bot out, which is an error. */
export async function runUntilStopped(running: RunningBot, log: Logger): Promise<void> {
  // discord.js surfaces a malformed event this way, and one event must not end everyone's game.
  process.on('unhandledRejection', (err) => log.error({ err }, 'unhandled rejection'));

  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve(undefined));
  });
  const failure = await Promise.race([signalled, running.lost]);
  log.info('stopping');
  await Promise.race([running.stop(), sleep(GRACE_MS)]);
  if (failure) throw new SetupError(failure);
}
