import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Routes,
  type APIApplicationCommand,
  type Client,
  type REST,
  type RouteLike,
} from 'discord.js';
import { readMemo, writeMemo } from '../storage/memos.js';
import type { Application } from './application.js';
import type { Bot } from './contracts.js';

const LAST_GUILD = 'commands-guild';
// Up to this many servers are all checked for leftovers, in case another database registered them.
const FEW_SERVERS = 10;

// Discord fills in these forerunners of `contexts` and `default_member_permissions` itself.
const DEPRECATED = ['dm_permission', 'default_permission'];

/** Registers the commands globally or in one server, if they changed, and removes them from everywhere else. */
export async function registerCommands(client: Client, bot: Bot, app: Application, guildId?: string): Promise<boolean> {
  const { rest } = client;
  const definitions = bot.commands.map(({ data }) => data.toJSON());
  const global = Routes.applicationCommands(app.id);
  const inGuild = (id: string): RouteLike => Routes.applicationGuildCommands(app.id, id);

  const changed = guildId
    ? await overwrite(rest, inGuild(guildId), definitions.map(withoutReach))
    : await overwrite(
        rest,
        global,
        definitions.map((definition) => withReach(definition, app)),
      );
  if (guildId) await overwrite(rest, global, []);

  const nearby = client.guilds.cache.size <= FEW_SERVERS ? client.guilds.cache.keys() : [];
  for (const id of new Set([await readMemo(bot.db, LAST_GUILD), ...nearby])) {
    if (!id || id === guildId) continue;
    await overwrite(rest, inGuild(id), []).catch((err: unknown) => {
      bot.log.warn({ err, guildId: id }, 'could not check a server for old commands');
    });
  }
  await writeMemo(bot.db, LAST_GUILD, guildId ?? '');
  return changed;
}

interface Definition {
  name: string;
  contexts?: InteractionContextType[] | null | undefined;
}

function withReach(definition: Definition, { allowsUserInstall }: Application): Definition {
  const { Guild, BotDM, PrivateChannel } = InteractionContextType;
  const { GuildInstall, UserInstall } = ApplicationIntegrationType;
  // A command that names its contexts needs the bot itself to be there.
  const reach =
    allowsUserInstall && !definition.contexts
      ? { contexts: [Guild, BotDM, PrivateChannel], integration_types: [GuildInstall, UserInstall] }
      : { contexts: definition.contexts ?? [Guild, BotDM], integration_types: [GuildInstall] };
  return { ...definition, ...reach };
}

function withoutReach(definition: Definition): Definition {
  return { ...definition, contexts: undefined };
}

async function overwrite(rest: REST, route: RouteLike, wanted: Definition[]): Promise<boolean> {
  const present = (await rest.get(route, {
    query: new URLSearchParams({ with_localizations: 'true' }),
  })) as APIApplicationCommand[];
  // Discord refuses an overwrite that leaves out an Activity's entry point.
  const body = [...wanted, ...present.filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)];
  const ignored = [...DEPRECATED, ...(route.includes('/guilds/') ? ['contexts', 'integration_types'] : [])];
  // A builder names the fields that it leaves unset too, so one that is no longer sent still counts as a change.
  const isPresent = (command: Definition): boolean => {
    const fields = Object.keys(command).filter((field) => !ignored.includes(field));
    return present.some((other) => isDeepStrictEqual(essence(other, fields), essence(command, fields)));
  };

  if (present.length === body.length && body.every(isPresent)) return false;
  await rest.put(route, { body });
  return true;
}

/** Without what Discord may leave out: anything false or empty, and a translation that equals its default. */
function essence(value: unknown, fields?: string[]): unknown {
  if (typeof value !== 'object' || value === null) return value ?? false;
  const all = value as Record<string, unknown>;
  const kept = (fields ?? Object.keys(all))
    .map((key) => {
      if (!key.endsWith('_localizations')) return [key, essence(all[key])];
      const original = all[key.replace('_localizations', '')];
      const translations = Object.entries(all[key] ?? {}).filter(([, text]) => text !== original);
      return [key, essence(Object.fromEntries(translations))];
    })
    .filter(([, field]) => field !== false);
  return kept.length > 0 && Object.fromEntries(kept);
}
