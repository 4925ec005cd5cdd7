import { DiscordAPIError, GatewayCloseCodes } from 'discord.js';
import { fetchApplication, type Application, type Credentials } from '../discord/application.js';
import { describeDatabase, openDatabase } from '../storage/open.js';
import { DatabaseRefusal, type Reason } from '../storage/refusal.js';
import type { Database } from '../storage/schema.js';
import { isPostgresUrl } from '../storage/postgres/url.js';
import { messageOf, SetupError } from './errors.js';
import type { Settings } from './settings.js';

// Connects to Discord and the database, and explains how to fix each failure.

export const PORTAL = 'https://discord.com/developers/applications';

const BAD_TOKEN = `Discord refused DISCORD_TOKEN. Reset the token on the Bot page at ${PORTAL} and put the new one in .env.`;

const CLOSE_REASONS: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.InvalidShard]:
    'Discord refused the shards. Check SHARD_IDS, and give every process the same SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'The bot is in too many servers for its shards. Raise SHARD_COUNT, or leave it and SHARD_IDS empty.',
  [GatewayCloseCodes.DisallowedIntents]:
    'The Message Content intent was switched off. Start Parlor again, and it will do without.',
};

const DATABASE_FIXES: Record<Reason, string> = {
  newer: 'Upgrade Parlor, or restore a backup that this release made.',
  damaged: 'Move it aside, with its -wal and -shm files, and restore a backup. It has not been changed.',
  foreign: 'Give Parlor a database of its own.',
  unwritable: 'Give this user write access, or point DATABASE_URL at a file in a folder that it may write to.',
  missing: 'Check the path, which is relative to the working folder.',
  occupied: 'Create a new database, and import into it before Parlor first starts there.',
};

// By SQLSTATE.
const POSTGRES_FIXES: Partial<Record<string, string>> = {
  '28000': "Check the user in DATABASE_URL, and that the server's pg_hba.conf lets it in.",
  '28P01': 'Check the user and password in DATABASE_URL. Percent-encode any @, /, # or % in them.',
  '3D000': 'Create it with `createdb`, or correct its name in DATABASE_URL.',
  '42501': 'Make the user in DATABASE_URL the owner of the database.',
  '42P07': DATABASE_FIXES.foreign,
};

export async function lookUpApplication(settings: Settings): Promise<{ app: Application; credentials: Credentials }> {
  const { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl } = settings;
  if (!token)
    throw new SetupError('DISCORD_TOKEN is not set. Add it to .env (see .env.example), or try `parlor playground`.');
  const credentials = { token, apiUrl };
  try {
    return { credentials, app: await fetchApplication(credentials) };
  } catch (error) {
    if (error instanceof DiscordAPIError && error.status === 401) throw new SetupError(BAD_TOKEN);
    throw new SetupError(
      `Could not reach Discord (${messageOf(error)}). Check ${apiUrl ? 'DISCORD_API_URL' : 'the network connection'}.`,
    );
  }
}

/** The switches in the Developer Portal that keep Parlor from working, each with its fix. */
export function portalFaults({ hasEndpointUrl, requiresCodeGrant, allowsGuildInstall }: Application): string[] {
  return [
    hasEndpointUrl &&
      `Discord sends every command and click to the app's Interactions Endpoint URL instead of to Parlor. Clear it on the General Information page at ${PORTAL}`,
    requiresCodeGrant &&
      `The invite link fails while Requires OAuth2 Code Grant is on. Switch it off on the Bot page at ${PORTAL}`,
    !allowsGuildInstall &&
      `No server can add Parlor while Guild Install is off. Tick it on the Installation page at ${PORTAL}`,
  ].filter((fault) => typeof fault === 'string');
}

export function connectDatabase({ DATABASE_URL }: Settings): Promise<Database> {
  return openDatabase(DATABASE_URL).catch((error: unknown) => failToOpen(DATABASE_URL, error));
}

/** Describes the database in a line, or throws the error that starting the bot would. It changes and creates nothing. */
export function inspectDatabase({ DATABASE_URL }: Settings): Promise<string> {
  return describeDatabase(DATABASE_URL).catch((error: unknown) => failToOpen(DATABASE_URL, error));
}

function failToOpen(url: string, error: unknown): never {
  throw new SetupError(`Cannot open the database at DATABASE_URL: ${explainDatabaseError(url, error)}`);
}

/** Says what went wrong and how to fix it. The text never includes the URL, which may hold a password. */
export function explainDatabaseError(url: string, error: unknown): string {
  if (error instanceof DatabaseRefusal) return `${error.message}. ${DATABASE_FIXES[error.reason]}`;
  const { code = '' } = error as { code?: string };
  const fix = isPostgresUrl(url)
    ? (POSTGRES_FIXES[code] ?? 'Check that PostgreSQL is running, and the host, port and password in DATABASE_URL.')
    : 'Check that the disk has room, and that no other program has the file locked.';
  // Failing on each of a host's addresses gives an error with only a code.
  return `${messageOf(error) || code}. ${fix}`;
}

export function explainClose(code: number): string {
  return `Discord closed the connection (${code}). ${CLOSE_REASONS[code] ?? 'Upgrade Parlor, or start it again.'}`;
}
