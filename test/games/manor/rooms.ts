import { chanceFrom } from '../../../src/engine/chance.js';
import { ITEMS, MANOR_FOES, WEAPONS } from '../../../src/engine/combat/index.js';
import { furnish } from '../../../src/games/manor/build/furnish.js';
import { BASE } from '../../../src/games/manor/content/twists.js';
import { inTheDark } from './play.js';

/** In the dark room under no omen, with a room of one's choice behind the left door. */
export function before(kind: string, room = {}, { twists = {}, hp = 30, ...more } = {} as any) {
  const start = inTheDark('rules');
  const { x, y, doors } = start.house.rooms[1];
  const [dealt] = furnish([{ x, y, doors, kind }], chanceFrom(1));
  const rooms = start.house.rooms.with(1, { ...dealt, ...room });
  const house = { ...start.house, rooms, enemies: MANOR_FOES, items: ITEMS, weapons: WEAPONS };
  const hero = { hp, maxHp: 30, aim: 99, might: 0, armour: 0, weapons: [WEAPONS.rapier], items: [] };
  return { ...start, house, hero, coins: 9, left: 120, twists: { ...BASE, ...twists }, ...more };
}
