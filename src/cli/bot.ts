import { once } from 'node:events';
import { Events, RESTJSONErrorCodes, type Client } from 'discord.js';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { inviteLink, type Application } from '../discord/application.js';
import { createClient } from '../discord/client.js';
import type { Bot, Command } from '../discord/command.js';
import { registerCommands } from '../discord/register.js';
import { isDiscordError } from '../discord/respond.js';
import { routeInteraction, routeMessage } from '../discord/router.js';
import { formatProblem, loadLibrary } from '../library/index.js';
import { createRunner } from '../runner/index.js';
import { createShelf } from '../sessions/shelf.js';
import { createWorkers } from '../workers/index.js';
import { connectDatabase, explainClose, lookUpApplication } from './connect.js';
import { messageOf, SetupError } from './errors.js';
import type { Settings } from './settings.js';

export interface BotOptions {
  settings: Settings;
  log: Logger;
  /** Stories besides the built-in ones and those in `STORIES_DIR`. */
  storyFiles?: string[];
  commands?: Command[];
  now?: () => number;
}

export interface RunningBot {
  app: Application;
  bot: Bot;
  /** What is wrong with the story files, a line each. */
  problems: string[];
  /** Resolves with the reason if Discord closes the connection for good. */
  lost: Promise<string>;
  /** Finishes the moves in flight, then disconnects. */
  stop(): Promise<void>;
}

/** Wires the bot together and connects it. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { settings, log } = options;
  const { app, credentials } = await lookUpApplication(settings);
  const library = await loadLibrary({ storiesDir: settings.STORIES_DIR, files: options.storyFiles });
  const problems = library.problems.map(formatProblem);
  for (const problem of problems) log.warn({ problem }, 'a story file needs attention');

  const db = await connectDatabase(settings);
  const bot: Bot = {
    db,
    log,
    runner: createRunner(),
    workers: createWorkers(),
    shelf: createShelf(db, library.titles),
    commands: options.commands ?? commands,
    readsContent: app.readsContent,
    allowsUploads: settings.STORY_UPLOADS,
    now: options.now ?? Date.now,
  };
  const client = createClient(credentials, app);
  const drain = listen(client, bot);
  // discord.js reports a close only when it will not reconnect.
  const lost = new Promise<string>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code))),
  );
  const stop = async (): Promise<void> => {
    await drain();
    await client.destroy();
    await Promise.all([bot.runner.close(), bot.workers.close()]);
    await db.destroy();
  };

  try {
    await logIn(client, credentials.token, lost);
    await register(client, bot, app, settings.DISCORD_GUILD_ID);
  } catch (error) {
    await stop();
    throw error;
  }
  return { app, bot, problems, lost, stop };
}

/** Routes events, and returns a function that waits until none is being handled. */
function listen(client: Client, bot: Bot): () => Promise<void> {
  const inFlight = new Set<Promise<void>>();
  const track = (work: Promise<void>): void => {
    inFlight.add(work);
    void work.finally(() => inFlight.delete(work));
  };
  client.on(Events.InteractionCreate, (interaction) => track(routeInteraction(interaction, bot)));
  client.on(Events.MessageCreate, (message) => track(routeMessage(message, bot)));
  client.on(Events.Error, (err) => bot.log.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err) => bot.log.warn({ err }, 'gateway error'));

  return async () => {
    client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.MessageCreate);
    await Promise.all(inFlight);
  };
}

async function logIn(client: Client, token: string, lost: Promise<string>): Promise<void> {
  const ready = Promise.all([once(client, Events.ClientReady), client.login(token)]).then(
    () => undefined,
    (error: unknown) => `Could not log in to Discord: ${messageOf(error)}`,
  );
  const failure = await Promise.race([lost, ready]);
  if (failure) throw new SetupError(failure);
}

async function register(client: Client, bot: Bot, app: Application, guildId: string | undefined): Promise<void> {
  try {
    if (await registerCommands(client, bot, app, guildId)) bot.log.info({ guildId }, 'registered the commands');
  } catch (error) {
    const { MissingAccess, UnknownGuild } = RESTJSONErrorCodes;
    if (!guildId || !(isDiscordError(error, MissingAccess) || isDiscordError(error, UnknownGuild))) throw error;
    throw new SetupError(
      `DISCORD_GUILD_ID names a server that the bot is not in. Correct it, or invite the bot: ${inviteLink(app)}`,
    );
  }
}
