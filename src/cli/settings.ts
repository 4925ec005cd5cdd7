import { existsSync, readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import * as z from 'zod';
import { decodeText, NotText, skimText } from '../text/decode.js';
import { isPostgresUrl } from '../storage/postgres/url.js';
import { messageOf, SetupError } from './errors.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

function port(): z.ZodType<number, string> {
  const fix = 'must be a port number from 0 to 65535, such as 3000.';
  return z.string().regex(/^\d+$/, fix).transform(Number).pipe(z.number().max(65_535, fix));
}

function wholeNumber(min: number, fix: string): z.ZodType<number, string> {
  return z
    .string()
    .regex(/^\d{1,6}$/, fix)
    .transform(Number)
    .pipe(z.number().min(min, fix));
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
    .refine(
      (url) => !url.includes('://') || (isPostgresUrl(url) && URL.canParse(url)),
      'must be the path of a SQLite file, such as data/parlor.db, or a URL such as postgres://user:password@host/parlor.',
    )
    .default('data/parlor.db'),
  STORIES_DIR: z
    .string()
    .refine(isFolder, 'is not a folder. Create it, correct the path, or leave the setting empty.')
    .optional(),
  STORY_UPLOADS: z.stringbool('must be true or false.').default(true),
  RATE_LIMIT: wholeNumber(0, 'must be a whole number up to 999999, such as 40, or 0 for no limit.').default(40),
  GAME_EXPIRY_DAYS: wholeNumber(
    1,
    'must be a whole number of days from 1 to 999999. Leave it empty to keep games for ever.',
  ).optional(),
  PORT: port().default(3000),
  HEALTH_PORT: port().optional(),
  HEALTH_HOST: z
    .string()
    .regex(/^[\w.:-]+$/, 'must be an address such as 127.0.0.1 or 0.0.0.0.')
    .default('127.0.0.1'),
  SHARD_IDS: z
    .string()
    .regex(/^\d{1,5}(?:[, ]+\d{1,5})*$/, 'must be shard numbers, such as 0,1.')
    .transform((ids) => [...new Set(ids.split(/[, ]+/).map(Number))])
    .optional(),
  SHARD_COUNT: wholeNumber(1, 'must be a whole number from 1 to 999999, the same in every process.').optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
});

export type Settings = z.infer<typeof SCHEMA>;

export const SETTING_NAMES: string[] = Object.keys(SCHEMA.shape);

type Source = Record<string, string | undefined>;

interface CheckedSettings {
  /** A setting that cannot be parsed has its default here. */
  settings: Settings;
  problems: { name: string; message: string }[];
}

export const ENV_FILE = '.env';

export function loadSettings(env: Source = process.env, file: string = ENV_FILE): Settings {
  const { settings, problems } = checkSettings(env, readEnvFile(file));
  if (problems.length > 0) throw new SetupError(problems.map(({ name, message }) => `${name} ${message}`).join('\n'));
  return settings;
}

/** The environment wins over the file. An empty value counts as not set. */
export function checkSettings(env: Source, fromFile: Source): CheckedSettings {
  const valuesOf = (names: string[]): Source =>
    Object.fromEntries(
      names.map((name) => [name, unquote(env[name] ?? '') || unquote(fromFile[name] ?? '') || undefined]),
    );
  const { data, error } = SCHEMA.safeParse(valuesOf(SETTING_NAMES));
  const problems = error?.issues.map(({ path, message }) => ({ name: String(path[0]), message })) ?? [];
  const valid = SETTING_NAMES.filter((name) => !problems.some((problem) => problem.name === name));
  const settings = data ?? SCHEMA.parse(valuesOf(valid));

  const { SHARD_IDS: ids, SHARD_COUNT: count = 0 } = settings;
  if (valid.includes('SHARD_COUNT') && ids?.some((id) => id >= count)) {
    const message = 'must each be below SHARD_COUNT. Set SHARD_COUNT to the number of shards in all processes.';
    problems.push({ name: 'SHARD_IDS', message });
  }
  return { settings, problems };
}

export function readEnvFile(file: string): Source {
  try {
    return existsSync(file) ? parseEnv(readFileSync(file)) : {};
  } catch (error) {
    if (error instanceof NotText) throw new SetupError(`${file}: ${error.message}`);
    throw new SetupError(`${file} cannot be read (${messageOf(error)}). It must be a file that this user may read.`);
  }
}

/** Parses a .env file. Invalid UTF-8 is allowed in comments, since nothing reads them. */
function parseEnv(bytes: Uint8Array): Source {
  const text = skimText(bytes);
  const values = parse(text);
  // The values are looked at too, because a # inside quotes starts no comment.
  const outsideComments = [text.replace(/#.*/g, ''), ...Object.values(values)].join();
  return outsideComments.includes('\ufffd') || text.includes('\0') ? parse(decodeText(bytes)) : values;
}

// Docker's --env-file keeps quotes, and word processors turn them into curly quotes.
function unquote(value: string): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, '$1')
    .trim();
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}
