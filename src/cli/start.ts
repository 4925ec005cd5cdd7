import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import type { RunningBot } from './bot.js';
import { runUntilStopped } from './lifetime.js';
import { createLogger, terminalOrJson } from './logger.js';
import type { Settings } from './settings.js';

export async function start(settings: Settings): Promise<void> {
  // On a machine with memory to spare, V8 lets the heap grow to four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  const log = createLogger(settings.LOG_LEVEL, await terminalOrJson());
  await runUntilStopped(launch(settings, log), log);
}

// Loading discord.js takes a while, so it happens here, where a signal is already handled.
async function launch(settings: Settings, log: Logger): Promise<RunningBot> {
  const { HEALTH_PORT: port, HEALTH_HOST: host } = settings;
  // Open the health port before logging in, so that a port in use wastes none of Discord's daily login limit.
  const health = port === undefined ? undefined : await (await import('./health.js')).serveHealth(host, port, log);
  const { startBot } = await import('./bot.js');
  const { inviteLink, userInstallLink } = await import('../discord/application.js');

  const running = await startBot({ settings, log, observe: health?.observe });
  health?.watch(running);

  const { app, bot } = running;
  log.info({ stories: bot.catalog.entries.length, messageContentIntent: app.readsContent }, `${app.name} is ready`);
  // The links bypass the logger, because they must show at every log level, and be easy to copy.
  console.log(`Invite the bot to a server: ${inviteLink(app)}`);
  if (app.allowsUserInstall) console.log(`Or add it to your account: ${userInstallLink(app)}`);
  return running;
}
