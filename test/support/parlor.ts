import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { commands as allCommands } from '../../commands/index.js';
import { startBot, type BotOptions } from '../../src/cli/bot.js';
import { createLogger } from '../../src/cli/logger.js';
import { loadSettings } from '../../src/cli/settings.js';
import { startLoopback } from '../../src/playground/loopback/index.js';
import type { LoopbackOptions, SeenRequest } from '../../src/playground/loopback/types.js';
import { readyDatabase } from './database.js';
import { tempFolder } from './folders.js';
import { openApiProblems } from './openapi.js';
import { createPlayer } from './player.js';
import { borrow, PATIENT_MS } from './shared.js';

const INVALID_FORM_BODY = 50035;

// discord.js validates a command's definition again whenever it is serialised, which every start of a bot does.
for (const { data } of allCommands) {
  const json = JSON.stringify(data);
  data.toJSON = () => JSON.parse(json);
}

/** A loopback Discord with one server and two people. The test fails if the bot ever sends it something malformed. */
export async function startDiscord(options: LoopbackOptions = {}) {
  const requests: SeenRequest[] = [];
  const discord = await startLoopback({
    messageContent: true,
    ackDeadlineMs: PATIENT_MS,
    ...options,
    onRequest: (seen) => requests.push(seen),
  });
  onTestFinished(async () => {
    await discord.close();
    expect(requests.filter(({ code }) => code === INVALID_FORM_BODY)).toEqual([]);
    expect(requests.flatMap(openApiProblems)).toEqual([]);
  });

  const guild = discord.addGuild('Hill Valley');
  const channel = discord.addChannel(guild, 'general');
  const join = (name: string, where = channel) =>
    createPlayer(discord, { user: discord.addUser(name), channel: where });
  const move = (player, where) => createPlayer(discord, { user: player.seat.user, channel: where });
  return { discord, requests, guild, channel, join, move, ada: join('Ada'), bob: join('Bob') };
}

interface Options extends LoopbackOptions, Pick<BotOptions, 'commands' | 'features' | 'now' | 'guildWaitMs'> {
  /** File name to text, for STORIES_DIR. */
  stories?: Record<string, string | Uint8Array>;
  env?: Record<string, string>;
  /** Without this, anything logged as an error fails the test. */
  expectErrors?: boolean;
}

/** The real bot, on the real discord.js client, connected to a loopback Discord. */
export async function startParlor(options: Options = {}) {
  const world = await startDiscord(options);
  const storiesDir = tempFolder(options.stories);
  const databaseUrl = await readyDatabase();
  const logs: any[] = [];
  const log = createLogger('debug', { write: (line) => void logs.push(JSON.parse(line)) });

  const launch = (env = {}) => {
    const base = { DISCORD_TOKEN: world.discord.token, DISCORD_API_URL: world.discord.apiUrl, RATE_LIMIT: '0' };
    const paths = { DATABASE_URL: databaseUrl, STORIES_DIR: storiesDir };
    const settings = loadSettings({ ...base, ...paths, ...options.env, ...env }, join(storiesDir, 'no.env'));
    const { commands, features, now, guildWaitMs } = options;
    return startBot({ settings, log, commands, features, now, guildWaitMs, ...borrow() });
  };
  const parlor = {
    ...world,
    logs,
    storiesDir,
    databaseUrl,
    /** Another bot on the same database, which the test must stop. */
    launch,
    running: await launch(),
    restart: async (env = {}, whileDown?: () => unknown) => {
      await parlor.running.stop();
      whileDown?.();
      parlor.running = await launch(env);
    },
    /** Stopping waits for every handler, so what has not been said by then never will be. */
    settle: async () => {
      await world.ada.run('help');
      await parlor.restart();
    },
  };
  onTestFinished(async () => {
    await parlor.running.stop();
    if (!options.expectErrors) expect(logs.filter(({ level }) => level >= 50)).toEqual([]);
  });
  return parlor;
}
