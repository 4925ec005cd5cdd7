import { once } from 'node:events';
import { Events, RESTJSONErrorCodes, type Client } from 'discord.js';
import PQueue from 'p-queue';
import type { Logger } from 'pino';
import { commands } from '../../commands/index.js';
import { createCatalog } from '../catalog/index.js';
import { loadEntries } from '../catalog/load.js';
import { inviteLink, type Application } from '../discord/application.js';
import { createClient } from '../discord/client.js';
import type { Bot, Command, Feature } from '../discord/contracts.js';
import { createEventQueue } from '../discord/event-queue.js';
import { createRateLimit } from '../discord/rate-limit.js';
import { registerCommands } from '../discord/register.js';
import { isDiscordError } from '../discord/respond.js';
import { watchRetention } from '../discord/retention.js';
import { routeInteraction, routeMessage, type Handled } from '../discord/router.js';
import { formatProblem } from '../engine/stories/problem.js';
import { features } from '../features/index.js';
import type { StoryCompiler } from '../sandbox/compiler.js';
import { createSandbox, type Sandbox } from '../sandbox/index.js';
import { isPostgres, oneProcessAtATime } from '../storage/lock.js';
import { createServers } from '../storage/server-settings.js';
import { createWorkers, type Workers } from '../workers/index.js';
import { connectDatabase, explainClose, lookUpApplication, portalFaults } from './connect.js';
import { messageOf, SetupError } from './errors.js';
import type { Settings } from './settings.js';

// Enough to share a commit.
const EVENTS_PER_TURN = 24;
// How soon a setting changed in another process takes effect in this one.
const SETTINGS_MS = 2000;

export type Observer = (kind: 'interaction' | 'reply', outcome: Exclude<Handled, 'ignored'>, seconds: number) => void;

export interface BotOptions {
  settings: Settings;
  log: Logger;
  /** Stories besides the built-in ones and those in `STORIES_DIR`. */
  storyFiles?: string[];
  commands?: Command[];
  features?: Feature[];
  now?: () => number;
  compiler?: StoryCompiler;
  sandbox?: Sandbox;
  workers?: Workers;
  /** How long logging in waits for servers that are unavailable. */
  guildWaitMs?: number;
  /** Told of every interaction and reply once it is handled. */
  observe?: Observer;
}

export interface RunningBot {
  app: Application;
  bot: Bot;
  client: Client;
  /** What is wrong with the story files, a line each. */
  problems: string[];
  /** Resolves with the reason if Discord closes the connection for good. */
  lost: Promise<string>;
  /** Has work that runs by the clock look at it now, for when the clock has jumped. */
  restartTimers(): Promise<void>;
  /** Finishes the moves in flight, then disconnects. */
  stop(): Promise<void>;
}

/** Wires the bot together and connects it. */
export async function startBot(options: BotOptions): Promise<RunningBot> {
  const { settings, log, storyFiles: files, compiler, now = Date.now } = options;
  const { app, credentials } = await lookUpApplication(settings);
  for (const fault of portalFaults(app)) log.error(fault);
  const loaded = await loadEntries({ storiesDir: settings.STORIES_DIR, files, compiler });
  const problems = loaded.problems.map(formatProblem);
  for (const problem of problems) log.warn({ problem }, 'a story file needs attention');

  const db = await connectDatabase(settings);
  const bot: Bot = {
    db,
    log,
    sandbox: options.sandbox ?? createSandbox(),
    workers: options.workers ?? createWorkers(),
    servers: createServers(db),
    catalog: createCatalog(db, loaded.entries),
    commands: options.commands ?? commands,
    features: options.features ?? features,
    readsContent: app.readsContent,
    allowsUploads: settings.STORY_UPLOADS,
    rateLimit: createRateLimit(settings.RATE_LIMIT, now),
    expiryDays: settings.GAME_EXPIRY_DAYS,
    now,
  };
  const client = createClient(credentials, app, { ids: settings.SHARD_IDS, count: settings.SHARD_COUNT });
  client.options.waitGuildTimeout = options.guildWaitMs ?? client.options.waitGuildTimeout;
  const drain = listen(client, bot, options.observe);
  const stopRetention = watchRetention(client, bot);
  const refreshing = setInterval(() => {
    if (isPostgres(db))
      bot.servers.refresh().catch((err: unknown) => log.debug({ err }, 'could not refresh the settings'));
  }, SETTINGS_MS);
  // discord.js reports a close only when it will not reconnect.
  const lost = new Promise<string>((resolve) =>
    client.once(Events.ShardDisconnect, ({ code }) => resolve(explainClose(code))),
  );
  let timers: (() => Promise<void>)[] = [];
  const timerChanges = new PQueue({ concurrency: 1 });
  const stopTimers = (): Promise<unknown> =>
    timerChanges.add(() => Promise.all(timers.splice(0).map((stopTimer) => stopTimer())));
  let isStopping = false;
  const restartTimers = async (): Promise<void> => {
    void stopTimers();
    await timerChanges.add(() => {
      if (!isStopping) timers = bot.features.flatMap((feature) => feature.startTimers?.(client, bot) ?? []);
    });
  };
  const stop = async (): Promise<void> => {
    isStopping = true;
    clearInterval(refreshing);
    await Promise.all([drain(), stopRetention(), stopTimers()]);
    await client.destroy();
    await Promise.all([bot.sandbox.close(), bot.workers.close()]);
    await db.destroy();
  };

  try {
    await bot.servers.refresh();
    await logIn(client, credentials.token, lost);
    await register(client, bot, app, settings.DISCORD_GUILD_ID);
    await restartTimers();
  } catch (error) {
    await stop();
    throw error;
  }
  return { app, bot, client, problems, lost, restartTimers, stop };
}

/** Routes events, and returns a function that waits until none is being handled. */
function listen(client: Client, bot: Bot, observe?: Observer): () => Promise<void> {
  const enqueue = createEventQueue(EVENTS_PER_TURN);
  const handling = new PQueue();
  function route(kind: 'interaction' | 'reply', sourceId: string, handle: () => Promise<Handled>): void {
    const start = performance.now();
    void handling.add(async () => {
      const outcome = await enqueue(sourceId, handle);
      if (outcome !== 'ignored') observe?.(kind, outcome, (performance.now() - start) / 1000);
    });
  }
  client.on(Events.InteractionCreate, (interaction) =>
    route('interaction', interaction.user.id, () => routeInteraction(interaction, bot)),
  );
  // Messages queue by channel, since a rally and a party depend on the order of different people's.
  client.on(Events.MessageCreate, (message) => route('reply', message.channelId, () => routeMessage(message, bot)));
  client.on(Events.Error, (err) => bot.log.error({ err }, 'Discord client error'));
  client.on(Events.ShardError, (err) => bot.log.warn({ err }, 'gateway error'));

  return () => {
    client.removeAllListeners(Events.InteractionCreate).removeAllListeners(Events.MessageCreate);
    return handling.onIdle();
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
    const changed = await oneProcessAtATime(bot.db, 'register', () => registerCommands(client, bot, app, guildId));
    if (changed) bot.log.info({ guildId }, 'registered the commands');
  } catch (error) {
    const { InvalidFormBodyOrContentType, MissingAccess, UnknownGuild } = RESTJSONErrorCodes;
    if (!app.allowsGuildInstall && isDiscordError(error, InvalidFormBodyOrContentType))
      throw new SetupError('Discord refuses the commands until Guild Install is ticked on the Installation page.');
    if (!guildId || !(isDiscordError(error, MissingAccess) || isDiscordError(error, UnknownGuild))) throw error;
    throw new SetupError(
      `DISCORD_GUILD_ID names a server that the bot is not in. Correct it, or invite the bot: ${inviteLink(app)}`,
    );
  }
}
