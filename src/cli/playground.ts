import { loadEntries } from '../catalog/load.js';
import { watchStories } from '../catalog/watch.js';
import { formatProblem } from '../engine/stories/problem.js';
import { startPlayground } from '../playground/index.js';
import { makePrivate } from '../storage/file-modes.js';
import { startBot } from './bot.js';
import { SetupError } from './errors.js';
import { runUntilStopped } from './lifetime.js';
import { createLogger, terminalOrJson } from './logger.js';
import type { Settings } from './settings.js';

// Never DATABASE_URL: trying things out must not touch real players' games.
const DATABASE = 'data/playground.db';
const MESSAGES = 'data/playground-messages.json.gz';

export async function playground(settings: Settings, storyFiles: string[] = []): Promise<void> {
  const log = createLogger(settings.LOG_LEVEL, await terminalOrJson());
  for (const file of [MESSAGES, `${MESSAGES}.new`]) makePrivate(file);
  const history = { path: MESSAGES, warn: (err: unknown, advice: string) => log.warn({ err }, advice) };
  const page = await startPlayground({ port: settings.PORT, history }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE' && error.code !== 'EACCES') throw error;
    throw new SetupError(`PORT ${settings.PORT} is in use or not allowed. Set PORT to another, such as 3001.`);
  });

  try {
    const local = {
      DISCORD_TOKEN: page.token,
      DISCORD_API_URL: page.apiUrl,
      DISCORD_GUILD_ID: undefined,
      DATABASE_URL: DATABASE,
    };
    const running = await startBot({ settings: { ...settings, ...local }, log, storyFiles, now: page.now });
    const stopped = runUntilStopped(running, log);
    page.showProblems(running.problems);
    page.onSkippedHour(() => running.restartTimers());
    page.open();
    const stopWatching = await watchStories(storyFiles, async () => {
      const { entries, problems } = await loadEntries({ storiesDir: settings.STORIES_DIR, files: storyFiles });
      const { catalog } = running.bot;
      // A story that no longer compiles stays playable as it last did.
      catalog.entries = [...entries, ...catalog.entries.filter((old) => !entries.some(({ id }) => id === old.id))];
      page.showProblems(problems.map(formatProblem));
      log.info({ problems: problems.length }, 'reloaded the stories: press Restart on a card to play the new text');
    });
    console.log(`The playground is at ${page.url}`);
    await stopped.finally(stopWatching);
  } finally {
    await page.close();
  }
}
