import type { APIUser } from 'discord.js';
import { isLockedTo, userPermissions } from '../permissions.js';
import type { Seat } from '../types.js';
import { getOrThrow, type ChannelState, type World } from '../world.js';

/** Throws unless this user can act in this channel right now. */
export function checkSeat(world: World, seat: Seat): { user: APIUser; room: ChannelState } {
  const user = getOrThrow(world.users, seat.user);
  const room = getOrThrow(world.rooms, seat.channel);
  if (room.recipient && room.recipient !== user) throw new Error(`${seat.user.name} is not part of that DM.`);
  if (room.server?.departed.has(user.id)) throw new Error(`${seat.user.name} has left ${room.server.name}.`);
  if (room.server?.unavailable) throw new Error(`${room.server.name} is unavailable.`);
  if (isLockedTo(room, userPermissions(room, user.id))) throw new Error(`${room.name} is locked.`);
  return { user, room };
}
