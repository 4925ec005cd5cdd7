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
import type { Bot } from './command.js';

const LAST_GUILD = 'commands-guild';
// Up to this many servers are all checked for leftovers, in case another database registered them.
const FEW_SERVERS = 10;

// What Discord sends back has ids and defaults besides; only these say whether a command changed.
const COMPARED = ['name', 'description', 'required', 'autocomplete', 'value', 'default_member_permissions'].concat(
  ['min_value', 'max_value', 'min_length', 'max_length'],
  ['options', 'choices', 'contexts', 'integration_types'],
);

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
  const ignored = route.includes('/guilds/') ? ['contexts', 'integration_types'] : [];
  const summary = (list: Definition[]): unknown =>
    Object.fromEntries(list.map((command) => [command.name, essence(command, ignored)]));

  if (isDeepStrictEqual(summary(present), summary(body))) return false;
  await rest.put(route, { body });
  return true;
}

function essence(value: unknown, ignored: string[], isOption = false): unknown {
  if (Array.isArray(value)) return value.map((item) => essence(item, ignored, true));
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value)
    .filter(([key]) => (COMPARED.includes(key) && !ignored.includes(key)) || (isOption && key === 'type'))
    .filter(([, field]) => (Array.isArray(field) ? field.length > 0 : (field ?? false) !== false));
  return {
    ...Object.fromEntries(fields.map(([key, field]) => [key, essence(field, ignored)])),
    translations: translationsIn(value),
  };
}

/** Discord drops a translation that equals the default, and may give null or nothing for an empty map. */
function translationsIn(texts: Partial<APIApplicationCommand>): object[] {
  return (['name', 'description'] as const).map((field) => {
    const all = Object.entries(texts[`${field}_localizations`] ?? {});
    return Object.fromEntries(all.filter(([, text]) => text && text !== texts[field]));
  });
}
