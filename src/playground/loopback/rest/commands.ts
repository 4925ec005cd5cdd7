import { isDeepStrictEqual } from 'node:util';
import type { APIApplicationCommand } from 'discord.js';
import { invalidForm, parseForm, apiError } from '../errors.js';
import { commandList } from '../limits/commands.js';
import { newId } from '../snowflakes.js';
import { installTypes, type World } from '../world.js';
import type { Route } from './route.js';

const PATH = /^\/applications\/(\d+)(?:\/guilds\/(\d+))?\/commands$/;

interface Scope {
  /** The server's id. Absent for global commands. */
  id?: string;
  commands: APIApplicationCommand[];
}

function scopeOf(world: World, appId: string, guildId: string | undefined): Scope {
  if (appId !== world.bot.id) throw apiError('unknown-application');
  if (!guildId) return world;
  const server = world.servers.get(guildId);
  if (!server?.botIsMember) throw apiError('missing-access');
  return server;
}

function overwrite(world: World, scope: Scope, body: unknown): APIApplicationCommand[] {
  const installs = installTypes(world);
  scope.commands = parseForm(commandList, body).map((form, index) => {
    const { contexts, integration_types, dm_permission, options, ...common } = withoutRepeats(form);
    if (integration_types?.some((type) => !installs.includes(type))) {
      throw invalidForm([index, 'integration_types'], 'That kind of install is not enabled for this application.');
    }
    const reach = scope.id
      ? { guild_id: scope.id }
      : { contexts, integration_types: integration_types ?? installs, dm_permission: dm_permission ?? true };
    const old = scope.commands.find(({ name }) => name === form.name);
    const command = {
      ...common,
      ...reach,
      options: options?.length ? options : undefined,
      application_id: world.bot.id,
      id: old?.id ?? newId(),
      version: old?.version,
    } as APIApplicationCommand;
    return isDeepStrictEqual(command, old) ? command : { ...command, version: newId() };
  });
  return scope.commands;
}

/** Drops each translation that equals its default, at any depth. A map that is left empty becomes null. */
function withoutRepeats<Form>(form: Form): Form {
  return JSON.parse(
    JSON.stringify(form, function (this: Record<string, unknown>, key, value: unknown) {
      if (!key.endsWith('_localizations') || !value) return value;
      const original = this[key.replace('_localizations', '')];
      const kept = Object.entries(value).filter(([, text]) => text !== original);
      return kept.length > 0 ? Object.fromEntries(kept) : null;
    }),
  );
}

function withoutLocalizations(commands: APIApplicationCommand[]): object {
  return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith('_localizations') ? undefined : value)));
}

export function commandRoutes(world: World): Route[] {
  return [
    {
      method: 'GET',
      path: PATH,
      handle({ query }, appId, guildId) {
        const { commands } = scopeOf(world, appId, guildId);
        return query.get('with_localizations') === 'true' ? commands : withoutLocalizations(commands);
      },
    },
    {
      method: 'PUT',
      path: PATH,
      handle: ({ body }, appId, guildId) => overwrite(world, scopeOf(world, appId, guildId), body),
    },
  ];
}
