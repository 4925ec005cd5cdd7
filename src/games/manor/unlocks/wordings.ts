// A house prefers the descriptions that its player has not read. They are only prose, so the game stays the same.
import { kindOf } from '../content/rooms/index.js';
import type { House, Room } from '../state.js';

/** The find that says a room's description was read. */
export function wordingOf({ kind, telling }: Pick<Room, 'kind' | 'telling'>): string {
  return `read:${kind}:${telling % kindOf(kind).first.length}`;
}

export function withUnreadWordings(house: House, found: string[]): House {
  const read = new Set(found);
  const rooms = house.rooms.map((room) => {
    const later = kindOf(room.kind).first.map((_, steps) => ({ ...room, telling: room.telling + steps }));
    return later.find((each) => !read.has(wordingOf(each))) ?? room;
  });
  return { ...house, rooms };
}
