import {
  type APIApplicationCommand,
  type APIApplicationCommandOption,
  ApplicationIntegrationType as Install,
  InteractionContextType as Context,
  InteractionType,
  PermissionFlagsBits as Can,
} from 'discord.js';
import type { Action } from '../interactions.js';
import { isBranch } from '../limits/commands.js';
import { channelPayload, memberPayload } from '../payloads.js';
import { allows, isInstalled, userPermissions } from '../permissions.js';
import type { OptionValue, Seat } from '../types.js';
import { rolesOf, type ChannelState, type World } from '../world.js';
import { fillOptions, type FilledOptions } from './options.js';
import { checkSeat } from './seat.js';

export function commandsIn(world: World, room: ChannelState, userId?: string): APIApplicationCommand[] {
  const offered = world.commands.filter(({ contexts, integration_types, dm_permission }) => {
    const here = contexts?.includes(room.server ? Context.Guild : Context.BotDM) ?? (room.server || dm_permission);
    return here && (isInstalled(room) || integration_types?.includes(Install.UserInstall));
  });
  const all = [...(room.server?.commands ?? []), ...offered];
  return userId && room.server ? all.filter((command) => mayRun(command, room, userId)) : all;
}

function isGranted({ server }: ChannelState, name: string, userId: string): boolean {
  // The role @everyone shares its server's id.
  const holders = [userId, server?.id, ...rolesOf(server, userId)];
  return server?.grants.get(name)?.some((id) => holders.includes(id)) ?? false;
}

function mayRun(
  { name, default_member_permissions: byDefault }: APIApplicationCommand,
  room: ChannelState,
  userId: string,
): boolean {
  // "0" keeps a command for administrators.
  const needed = byDefault === '0' ? Can.Administrator : BigInt(byDefault ?? 0);
  return allows(
    userPermissions(room, userId),
    Can.UseApplicationCommands | (isGranted(room, name, userId) ? 0n : needed),
  );
}

/** Follows subcommand names down to the options that take values. */
function findSubcommand(
  command: APIApplicationCommand,
  names: string[],
): [APIApplicationCommandOption[], typeof branches] {
  const branches: Pick<APIApplicationCommandOption, 'name' | 'type'>[] = [];
  let options = command.options ?? [];
  for (const name of names) {
    const branch = options.find((option) => option.name === name && isBranch(option));
    if (!branch) throw new Error(`/${command.name} has no subcommand "${name}".`);
    branches.push({ name, type: branch.type });
    options = ('options' in branch && branch.options) || [];
  }
  if (options.some(isBranch)) {
    throw new Error(`/${command.name} needs a subcommand: ${options.map(({ name }) => name).join(', ')}.`);
  }
  return [options, branches];
}

/** Builds the interaction's `resolved` data for the ids in its options. */
function resolve(
  world: World,
  room: ChannelState,
  userId: string,
  { attachments, users, roles, rooms }: FilledOptions,
): object | undefined {
  const members = Object.fromEntries(
    Object.keys(room.server ? users : {}).map((id) => [
      id,
      { ...memberPayload(room, id), permissions: String(userPermissions(room, id)) },
    ]),
  );
  const channels = Object.fromEntries(
    rooms.map((each) => [
      each.id,
      { ...channelPayload(world, each), permissions: String(userPermissions(each, userId)) },
    ]),
  );
  const parts = Object.entries({ attachments, users, members, roles, channels }).filter(
    ([, part]) => Object.keys(part).length > 0,
  );
  return parts.length > 0 ? Object.fromEntries(parts) : undefined;
}

/** The interaction that running a command sends, or with `focused`, the one that typing in an option does. */
export function runCommand(
  world: World,
  seat: Seat,
  fullName: string,
  values: Record<string, OptionValue>,
  focused?: string,
): [Action, object] {
  const { user, room } = checkSeat(world, seat);
  const [name, ...subcommands] = fullName.split(' ');
  const command = commandsIn(world, room).find((one) => one.name === name);
  if (!command) throw new Error(`/${name} is not offered in this channel.`);
  if (room.server && !mayRun(command, room, user.id)) {
    throw new Error(`${seat.user.name} lacks the permission to use /${name}.`);
  }

  const [declared, branches] = findSubcommand(command, subcommands);
  const filled = fillOptions(world, room, declared, values, focused);
  const options = branches.reduceRight((inner, branch) => [{ ...branch, options: inner }], filled.options);
  const data = {
    id: command.id,
    name,
    type: command.type,
    guild_id: command.guild_id,
    options: options.length > 0 ? options : undefined,
    resolved: resolve(world, room, user.id, filled),
  };
  const type = focused ? InteractionType.ApplicationCommandAutocomplete : InteractionType.ApplicationCommand;
  return [{ type, user, room, name: fullName }, data];
}
