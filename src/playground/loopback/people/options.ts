import {
  type APIApplicationCommandOption,
  type APIAttachment,
  type APIUser,
  ApplicationCommandOptionType as Option,
} from 'discord.js';
import { storeFile } from '../attachments.js';
import { channelType, rolePayloads } from '../payloads.js';
import type { OptionValue } from '../types.js';
import type { ChannelState, World } from '../world.js';

export interface FilledOptions {
  options: object[];
  attachments: Record<string, APIAttachment>;
  users: Record<string, APIUser>;
  roles: Record<string, object>;
  rooms: ChannelState[];
}

/** Describes the expected value if Discord's client would reject this one. Undefined if it is valid. */
function expectedValue(option: APIApplicationCommandOption, value: OptionValue): string | undefined {
  if ('choices' in option && option.choices?.length && !option.choices.some((choice) => choice.value === value)) {
    return `one of ${option.choices.map((choice) => choice.value).join(', ')}`;
  }
  switch (option.type) {
    case Option.String: {
      const { min_length = 1, max_length = 6000 } = option;
      const fits = typeof value === 'string' && value.length >= min_length && value.length <= max_length;
      return fits ? undefined : `text of ${min_length} to ${max_length} characters`;
    }
    case Option.Integer:
    case Option.Number: {
      const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
      const whole = option.type === Option.Integer;
      const fits = typeof value === 'number' && value >= min_value && value <= max_value;
      if (fits && (!whole || Number.isInteger(value))) return undefined;
      return `a ${whole ? 'whole ' : ''}number from ${min_value} to ${max_value}`;
    }
    case Option.Boolean:
      return typeof value === 'boolean' ? undefined : 'true or false';
    case Option.Attachment:
      return typeof value === 'object' ? undefined : 'a file';
    case Option.User:
      return typeof value === 'string' ? undefined : "a member's name or id";
    case Option.Role:
      return typeof value === 'string' ? undefined : "a role's name or id";
    case Option.Channel:
      return typeof value === 'string' ? undefined : "a channel's name or id";
    default:
      return 'of a kind that the loopback supports: text, number, boolean, user, role, channel or file';
  }
}

function findUser(world: World, typed: string): APIUser {
  const name = typed.replace(/^@/, '').toLowerCase();
  const user =
    world.users.get(typed) ?? [...world.users.values()].find(({ username }) => username.toLowerCase() === name);
  if (!user) throw new Error(`Nobody here is called "${typed}".`);
  return user;
}

function findRole({ server }: ChannelState, typed: string): { id: string } {
  const bare = (name: string): string => name.replace(/^@/, '').toLowerCase();
  const role = server && rolePayloads(server).find(({ id, name }) => id === typed || bare(name) === bare(typed));
  if (!role) throw new Error(`No role here is called "${typed}".`);
  return role;
}

function findChannel({ server }: ChannelState, typed: string, types?: number[]): ChannelState {
  const offered = server?.rooms.filter((room) => types?.includes(channelType(room)) ?? true);
  const room = offered?.find(({ id, name }) => id === typed || name === typed.replace(/^#/, ''));
  if (!room) throw new Error(`No channel that this option takes is called "${typed}".`);
  return room;
}

/** With `focused`, this is an autocomplete: that option goes as typed, and required ones may be missing. */
export function fillOptions(
  world: World,
  here: ChannelState,
  declared: APIApplicationCommandOption[],
  values: Record<string, OptionValue>,
  focused?: string,
): FilledOptions {
  const missing = declared.find(({ name, required }) => required && !Object.hasOwn(values, name));
  if (missing && !focused) throw new Error(`The option "${missing.name}" is required.`);

  const attachments: FilledOptions['attachments'] = {};
  const users: FilledOptions['users'] = {};
  const roles: FilledOptions['roles'] = {};
  const rooms: ChannelState[] = [];
  const options = Object.entries(focused ? { [focused]: '', ...values } : values).map(([name, value]) => {
    const option = declared.find((one) => one.name === name);
    if (!option) throw new Error(`There is no option "${name}".`);
    const { type } = option;
    if (name === focused) {
      const completes = 'autocomplete' in option && option.autocomplete;
      if (!completes || typeof value === 'object') throw new Error(`The option "${name}" has no autocomplete.`);
      return { name, type, value: String(value), focused: true };
    }
    const wanted = expectedValue(option, value);
    if (wanted) throw new Error(`The option "${name}" must be ${wanted}.`);
    if (type === Option.User) {
      const user = findUser(world, value as string);
      // An autocomplete carries the id alone.
      if (!focused) users[user.id] = user;
      return { name, type, value: user.id };
    }
    if (type === Option.Role) {
      const role = findRole(here, value as string);
      if (!focused) roles[role.id] = role;
      return { name, type, value: role.id };
    }
    if (option.type === Option.Channel) {
      const room = findChannel(here, value as string, option.channel_types);
      if (!focused) rooms.push(room);
      return { name, type, value: room.id };
    }
    if (typeof value !== 'object') return { name, type, value };
    const attachment = storeFile(world, value);
    attachments[attachment.id] = attachment;
    return { name, type, value: attachment.id };
  });
  return { options, attachments, users, roles, rooms };
}
