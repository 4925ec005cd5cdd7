import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { z } from 'zod';
import { decodeText } from '../files/decode.js';
import { messageOf, SetupError } from './errors.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function port(): z.ZodType<number, string> {
  const fix = 'must be a port number from 0 to 65535, such as 3000.';
  return z.string().regex(/^\d+$/, fix).transform(Number).pipe(z.number().max(65_535, fix));
}

// Each message follows the setting's name, and never repeats its value: that may be a secret.
const SCHEMA = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => unquote(token.replace(/^bot\s+/i, '')))
    .pipe(
      z
        .string()
        .regex(
          /^[!-~]+$/,
          'holds a space or an odd character. Copy it again from the Bot page of the Developer Portal.',
        ),
    )
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(
      /^\d{17,20}$/,
      "must be a server's id of 17 to 20 digits. With Developer Mode on, right-click the server and copy its id.",
    )
    .optional(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be a URL such as http://127.0.0.1:8080/api. Leave it empty to use Discord.',
    })
    .transform((url) => url.replace(/(?:\/v10)?\/*$/, ''))
    .optional(),
  DATABASE_URL: z
    .string()
    .refine((url) => !url.includes('://'), 'must be the path of a SQLite file, such as data/parlor.db.')
    .default('data/parlor.db'),
  STORIES_DIR: z
    .string()
    .refine(isFolder, 'is not a folder. Create it, correct the path, or leave the setting empty.')
    .optional(),
  STORY_UPLOADS: z.stringbool('must be true or false.').default(true),
  PORT: port().default(3000),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
});

export type Settings = z.infer<typeof SCHEMA>;

export const SETTING_NAMES: string[] = Object.keys(SCHEMA.shape);

type Source = Record<string, string | undefined>;

/** The environment wins over the file. An empty value counts as not set. */
export function loadSettings(env: Source = process.env, file = '.env'): Settings {
  const fromFile = readEnvFile(file);
  const values = SETTING_NAMES.map((name) => [
    name,
    unquote(env[name] ?? '') || unquote(fromFile[name] ?? '') || undefined,
  ]);
  const result = SCHEMA.safeParse(Object.fromEntries(values));
  if (result.success) return result.data;
  throw new SetupError(result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`).join('\n'));
}

function readEnvFile(file: string): Source {
  try {
    return existsSync(file) ? parse(decodeText(readFileSync(file))) : {};
  } catch (error) {
    throw new SetupError(`${file} cannot be read (${messageOf(error)}). It must be a file that this user may read.`);
  }
}

// Docker's --env-file keeps quotes, and word processors curl them.
function unquote(value: string): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
