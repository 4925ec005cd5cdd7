import { inviteLink, userInstallLink } from '../discord/application.js';
import { startBot } from './bot.js';
import { runUntilStopped } from './lifetime.js';
import { createLogger, terminalOrJson } from './logger.js';
import type { Settings } from './settings.js';

export async function start(settings: Settings): Promise<void> {
  const log = createLogger(settings.LOG_LEVEL, await terminalOrJson());
  const running = await startBot({ settings, log });
  const stopped = runUntilStopped(running, log);

  const { app, bot } = running;
  log.info({ stories: bot.shelf.titles.length, messageContentIntent: app.readsContent }, `${app.name} is ready`);
  // Not log lines: the links must show at every log level, and be easy to copy.
  console.log(`Invite the bot to a server: ${inviteLink(app)}`);
  if (app.allowsUserInstall) console.log(`Or add it to your account: ${userInstallLink(app)}`);
  await stopped;
}
