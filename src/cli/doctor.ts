import { existsSync } from 'node:fs';
import { REST, Routes, type RESTGetAPICurrentUserGuildsResult } from 'discord.js';
import { distance } from 'fastest-levenshtein';
import {
  inviteLink,
  restOptions,
  userInstallLink,
  type Application,
  type Credentials,
} from '../discord/application.js';
import { loadEntries } from '../catalog/load.js';
import { formatProblem } from '../engine/stories/problem.js';
import { inspectDatabase, lookUpApplication, PORTAL, portalFaults } from './connect.js';
import { messageOf } from './errors.js';
import { checkSettings, ENV_FILE, readEnvFile, SETTING_NAMES, type Settings } from './settings.js';

type Level = 'ok' | 'note' | 'warn' | 'FAIL' | 'skip';

/** Checks the settings, token, database and stories, without logging in to the gateway. */
export async function doctor(): Promise<void> {
  const { settings, broken } = reportSettings();
  const check = async <T>(subject: string, needs: (keyof Settings)[], run: () => Promise<T>): Promise<T | void> => {
    const wrong = needs.find((name) => broken.includes(name));
    if (wrong) return printResult('skip', subject, `Correct ${wrong} first.`);
    return run().catch((error: unknown) => printResult('FAIL', subject, messageOf(error)));
  };

  const found = await check('Token', ['DISCORD_TOKEN', 'DISCORD_API_URL'], () => lookUpApplication(settings));
  if (found) {
    describeApplication(found.app);
    for (const fault of portalFaults(found.app)) printResult('FAIL', 'App', fault);
    await check('Commands', ['DISCORD_GUILD_ID'], () => checkServer(found.credentials, settings.DISCORD_GUILD_ID));
  } else printResult('skip', 'App', 'The intent, user install, server and invite link need a working token.');
  await check('Database', ['DATABASE_URL'], async () => printResult('ok', 'Database', await inspectDatabase(settings)));
  await check('Stories', ['STORIES_DIR'], () => checkStories(settings));

  if (found) console.log(`\nInvite the bot to a server: ${inviteLink(found.app)}`);
  if (found?.app.allowsUserInstall) console.log(`Or add it to your account: ${userInstallLink(found.app)}`);
  console.log(process.exitCode ? '\nFix each FAIL, then run `parlor doctor` again.' : '\nReady for `parlor start`.');
}

function printResult(level: Level, subject: string, text: string): void {
  if (level === 'FAIL') process.exitCode = 1;
  console.log(`${level.padEnd(5)} ${subject.padEnd(13)} ${text}`);
}

/** Wrong settings are reported and replaced by their defaults, so that the checks that do not need them still run. */
function reportSettings(): { settings: Settings; broken: string[] } {
  let file = {};
  try {
    file = readEnvFile(ENV_FILE);
  } catch (error) {
    printResult('FAIL', 'Settings', messageOf(error));
  }
  for (const name of Object.keys(file)) warnIfMisspelt(name);

  const { settings, problems } = checkSettings(process.env, file);
  for (const { name, message } of problems) printResult('FAIL', 'Settings', `${name} ${message}`);
  const source = existsSync(ENV_FILE) ? `the environment and ${ENV_FILE}` : `the environment; no ${ENV_FILE} here`;
  if (!process.exitCode) printResult('ok', 'Settings', `From ${source}.`);
  return { settings, broken: problems.map(({ name }) => name) };
}

function warnIfMisspelt(name: string): void {
  if (SETTING_NAMES.includes(name)) return;
  const upper = name.toUpperCase();
  const [nearest = ''] = SETTING_NAMES.toSorted((a, b) => distance(a, upper) - distance(b, upper));
  const meant = distance(nearest, upper) <= nearest.length / 3 ? nearest : SETTING_NAMES.find((s) => s.endsWith(upper));
  // Any other name stays unprinted: it may be a secret that was pasted on a line of its own.
  const text = meant
    ? `${name} in ${ENV_FILE} is not a setting, and is ignored. Did you mean ${meant}?`
    : `A name in ${ENV_FILE} that starts with "${name.slice(0, 3)}" is not a setting, and is ignored. See .env.example.`;
  printResult('warn', 'Settings', text);
}

function describeApplication({ name, readsContent, allowsUserInstall }: Application): void {
  printResult('ok', 'Token', `Belongs to ${name}.`);
  if (readsContent) printResult('ok', 'Intent', 'Message Content is on: players can reply to any public card.');
  else {
    const meaning = 'Message Content is off, which is fine: in a server, a reply counts only with its ping on.';
    printResult('note', 'Intent', `${meaning} The switch is on the Bot page at ${PORTAL}`);
  }
  if (allowsUserInstall) printResult('ok', 'User install', 'On: people can take Parlor into any server or DM.');
  else
    printResult(
      'note',
      'User install',
      'Off: Parlor plays only where it is invited. The switch is on the Installation page.',
    );
}

async function checkServer(credentials: Credentials, id: string | undefined): Promise<void> {
  if (!id) return printResult('ok', 'Commands', 'For every server and DMs.');
  const rest = new REST(restOptions(credentials)).setToken(credentials.token);
  // Servers are listed by id, so this page of one holds the wanted server if the bot is in it.
  const query = new URLSearchParams({ after: String(BigInt(id) - 1n), limit: '1' });
  const [server] = (await rest.get(Routes.userGuilds(), { query })) as RESTGetAPICurrentUserGuildsResult;
  if (server?.id === id) return printResult('ok', 'Commands', `For ${server.name} only, as DISCORD_GUILD_ID says.`);
  printResult(
    'FAIL',
    'Commands',
    'DISCORD_GUILD_ID names a server that the bot is not in. Correct it, or use the invite link.',
  );
}

async function checkStories({ STORIES_DIR }: Settings): Promise<void> {
  const { entries, problems } = await loadEntries({ storiesDir: STORIES_DIR });
  for (const problem of problems) printResult(problem.warning ? 'warn' : 'FAIL', 'Stories', formatProblem(problem));
  if (problems.length > 0) printResult('note', 'Stories', 'Fix or remove those files. `parlor check FILE` tests one.');
  printResult('ok', 'Stories', `${entries.length} playable: ${entries.map(({ id }) => id).join(', ')}.`);
}
