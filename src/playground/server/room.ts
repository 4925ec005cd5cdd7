import { MAX_MESSAGES_SHOWN } from '../limits.js';
import type { Channel, Loopback, OpenModal, Seat, User } from '../loopback/types.js';
import type { PageSeat, Snapshot } from '../protocol.js';
import { describeCommands } from './commands.js';
import { describeMessage } from './messages.js';

/** The one server that the page shows, and what Discord's client would remember about it. */
export interface Room {
  loopback: Loopback;
  users: [User, User];
  channel: Channel;
  dismissed: Set<string>;
  problems: string[];
}

/** One open page. */
export interface Visitor {
  seat: PageSeat;
  modal?: { id: string; open: OpenModal };
}

export function createRoom(loopback: Loopback): Room {
  return {
    loopback,
    users: [loopback.addUser('Ada'), loopback.addUser('Ben')],
    channel: loopback.addChannel(loopback.addGuild('Playground'), 'games'),
    dismissed: new Set(),
    problems: [],
  };
}

/** An unknown name, such as a new visitor's empty one, gets the first user. */
export function seatOf(room: Room, { seat }: Visitor): Seat {
  const user = room.users.find(({ name }) => name === seat.user) ?? room.users[0];
  return { user, channel: seat.place === 'dm' ? room.loopback.dmWith(user) : room.channel };
}

export function snapshotFor(room: Room, visitor: Visitor): Snapshot {
  const seat = seatOf(room, visitor);
  const messages = room.loopback.messages(seat).filter(({ id }) => !room.dismissed.has(id));
  return {
    seat: { user: seat.user.name, place: visitor.seat.place },
    users: room.users,
    bot: room.loopback.bot,
    channelName: room.channel.name,
    commands: describeCommands(room.loopback.commands(seat.channel)),
    messages: messages.slice(-MAX_MESSAGES_SHOWN).map(describeMessage),
    problems: room.problems,
  };
}
