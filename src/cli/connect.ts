import { DiscordAPIError, GatewayCloseCodes } from 'discord.js';
import { fetchApplication, type Application, type Credentials } from '../discord/application.js';
import { NewerSchemaError } from '../storage/migrations.js';
import { openDatabase } from '../storage/open.js';
import type { Database } from '../storage/schema.js';
import { messageOf, SetupError } from './errors.js';
import type { Settings } from './settings.js';

// Reaching Discord and the database, with each failure turned into its fix.

const BAD_TOKEN =
  'Discord refused DISCORD_TOKEN. Reset the token on the Bot page at https://discord.com/developers/applications and put the new one in .env.';

const CLOSE_REASONS: Partial<Record<number, string>> = {
  [GatewayCloseCodes.AuthenticationFailed]: BAD_TOKEN,
  [GatewayCloseCodes.DisallowedIntents]:
    'The Message Content intent was switched off. Start Parlor again, and it will do without.',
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

export async function connectDatabase({ DATABASE_URL }: Settings): Promise<Database> {
  try {
    return await openDatabase(DATABASE_URL);
  } catch (error) {
    const fix =
      error instanceof NewerSchemaError
        ? 'Upgrade Parlor.'
        : 'Point DATABASE_URL at a file in a folder that this user may write to.';
    throw new SetupError(`Cannot open the database at DATABASE_URL: ${messageOf(error)}. ${fix}`);
  }
}

export function explainClose(code: number): string {
  return `Discord closed the connection (${code}). ${CLOSE_REASONS[code] ?? 'Upgrade Parlor, or start it again.'}`;
}
