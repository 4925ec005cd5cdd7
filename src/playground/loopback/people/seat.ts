import type { APIUser } from 'discord.js';
import type { Seat } from '../types.js';
import { known, type Room, type World } from '../world.js';

/** Throws unless this user can act in this channel right now. */
export function takeSeat(world: World, seat: Seat): { user: APIUser; room: Room } {
  const user = known(world.users, seat.user);
  const room = known(world.rooms, seat.channel);
  if (room.recipient && room.recipient !== user) throw new Error(`${seat.user.name} is not part of that DM.`);
  if (room.server?.unavailable) throw new Error(`${room.server.name} is unavailable.`);
  return { user, room };
}
