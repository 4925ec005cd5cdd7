import { ApplicationCommandOptionType as Option, Locale, PermissionFlagsBits } from 'discord.js';
import { ENGLISH, languageOf, LANGUAGES, sayIn } from '../../locales/index.js';
import { MAX_MESSAGES_SHOWN } from '../limits.js';
import { MEMBER_PERMISSIONS } from '../loopback/permissions.js';
import type { Channel, Loopback, OpenModal, Seat, User } from '../loopback/types.js';
import type { PageSeat, Snapshot } from '../protocol.js';
import { describeCommands } from './commands.js';
import { describeMessage } from './messages.js';

/** The one server that the page shows, and what Discord's client would remember about it. */
export interface Room {
  loopback: Loopback;
  users: [User, ...User[]];
  channel: Channel;
  roles: Snapshot['roles'];
  /** The channel and every DM, each with someone who can see it. */
  places: Seat[];
  /** False until the bot is running; pages cannot connect before then. */
  isOpen: boolean;
  dismissed: Set<string>;
  /** Each user's language by user id, if they have changed it. */
  locales: Map<string, Locale>;
  problems: string[];
  /** The real times at which a visitor moved the clock on a day, and who is told of the next. */
  skips: number[];
  skipListeners: (() => void)[];
}

/** One open page. */
export interface Visitor {
  seat: PageSeat;
  modal?: { id: string; open: OpenModal };
}

export function createRoom(loopback: Loopback): Room {
  // Ids follow the order of creation, and saved games and messages store them, so add new users, channels and roles last.
  const ada = loopback.addUser('Ada');
  const users: Room['users'] = [ada, loopback.addUser('Ben'), loopback.addUser('Cleo')];
  const guild = loopback.addGuild('Playground');
  const channel = loopback.addChannel(guild, 'games');
  const places = [{ user: ada, channel }, ...users.map((user) => ({ user, channel: loopback.dmWith(user) }))];
  loopback.setPermissions(guild, ada, MEMBER_PERMISSIONS | PermissionFlagsBits.ManageGuild);
  const role = { name: 'Players', mentionable: true };
  // The role @everyone shares its server's id.
  const roles = [
    { id: loopback.addRole(guild, users, role).id, name: role.name },
    { id: guild.id, name: 'everyone' },
  ];
  return {
    loopback,
    users,
    channel,
    roles,
    places,
    isOpen: false,
    dismissed: new Set(),
    locales: new Map(),
    problems: [],
    skips: [],
    skipListeners: [],
  };
}

/** An unknown name, such as a new visitor's empty one, gets the first user, and an unknown thread the channel. */
export function seatOf(room: Room, { seat }: Visitor): Seat {
  const user = room.users.find(({ name }) => name === seat.user) ?? room.users[0];
  if (seat.place === 'dm') return { user, channel: room.loopback.dmWith(user) };
  return { user, channel: room.loopback.threads(room.channel).find(({ id }) => id === seat.thread) ?? room.channel };
}

export function switchLanguage(room: Room, user: User, language: string): void {
  const locale = Object.values(Locale).find((one) => one === language || one.startsWith(`${language}-`));
  if (!locale) throw new Error(`Discord has no language "${language}".`);
  room.locales.set(user.id, locale);
  room.loopback.setLocale(user, locale);
}

export function skipDay(room: Room): void {
  room.skips.push(Date.now());
  for (const listener of room.skipListeners) listener();
}

export function snapshotFor(room: Room, visitor: Visitor): Snapshot {
  const seat = seatOf(room, visitor);
  const locale = room.locales.get(seat.user.id);
  const messages = room.loopback.messages(seat).filter(({ id }) => !room.dismissed.has(id));
  const allowed = room.loopback.commands(seat.channel, seat.user);
  return {
    seat: {
      user: seat.user.name,
      place: visitor.seat.place,
      ...(seat.channel.kind === 'thread' && { thread: seat.channel.id }),
    },
    users: room.users,
    bot: room.loopback.bot,
    channel: room.channel,
    roles: room.roles,
    threads: room.loopback.threads(room.channel),
    language: languageOf(locale ?? ENGLISH),
    languages: LANGUAGES.map((id) => ({ id, name: sayIn(id)('language-name') })),
    commands: describeCommands(allowed, locale, {
      [Option.Channel]: [`#${room.channel.name}`],
      [Option.Role]: room.roles.map(({ name }) => `@${name}`),
      [Option.User]: room.users.map(({ name }) => `@${name}`),
    }),
    forbidden: room.loopback
      .commands(seat.channel)
      .filter((command) => !allowed.includes(command))
      .map(({ name }) => name),
    skips: room.skips,
    messages: messages.slice(-MAX_MESSAGES_SHOWN).map(describeMessage),
    problems: room.problems,
  };
}
