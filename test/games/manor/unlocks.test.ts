import { expect, it } from 'vitest';
import { DOORSTEPS } from '../../../src/games/manor/content/doorsteps.js';
import { GUESTS } from '../../../src/games/manor/content/guests.js';
import { ENDINGS } from '../../../src/games/manor/content/endings.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { SCENERY } from '../../../src/games/manor/content/scenery/index.js';
import { houseFor, manor, startIn } from '../../../src/games/manor/index.js';
import { UNLOCKS } from '../../../src/games/manor/unlocks/deeds.js';
import { listUnlocks, lockedFor, lockedIn, seedFor, tellUnlocks } from '../../../src/games/manor/unlocks/index.js';
import { wordingOf } from '../../../src/games/manor/unlocks/wordings.js';
import { sweep } from '../../support/sweep.js';

const ALL = [
  ...ROOMS.map(({ id }) => `room:${id}`),
  ...Object.keys(RELICS).map((id) => `relic:${id}`),
  ...Object.keys(GUESTS).map((id) => `guest:${id}`),
];
const contentOf = ({ rooms, rules }) => [
  ...rooms.flatMap(({ kind, offer = [] as any[] }) => [`room:${kind}`, ...offer.map(({ relic }) => `relic:${relic}`)]),
  ...rules.guests.map(({ guest }) => `guest:${guest}`),
];

it('a new player has about two thirds, and their houses hold nothing else', () => {
  const locked = lockedFor([]);
  expect(ALL).toEqual(expect.arrayContaining([...locked]));
  expect(1 - locked.size / ALL.length).toBeCloseTo(2 / 3, 1);
  for (let at = 0; at < sweep(30, 2000); at++) {
    const house = houseFor(seedFor(at.toString(16).padStart(8, '0'), []));
    expect(contentOf(house).filter((id) => locked.has(id))).toEqual([]);
  }
});

it('every deed can be done with what the ones before it give', () => {
  const found: string[] = [];
  for (const { deed, room } of UNLOCKS) {
    const [type, id] = deed.split(':');
    expect({ secret: SCENERY[id]?.secret, ending: ENDINGS[id], won: GUESTS[id], night: id }[type], deed).toBeDefined();
    expect([`room:${room}`, `guest:${id}`].filter((each) => lockedFor(found).has(each))).toEqual([]);
    found.push(deed);
  }
  expect(seedFor('0123abcd', found)).toBe('0123abcd');
});

it('a seed carries what is locked, less what was met before there were unlocks', () => {
  const found = ['won:doctor', 'kept:relic:timer', 'relic:mask'];
  const locked = lockedIn(seedFor('0123abcd', found));
  expect(locked).toEqual(lockedFor(found));
  expect(['relic:bat', 'relic:timer', 'relic:mask'].map((id) => locked.has(id))).toEqual([false, false, true]);
  expect(lockedIn('my.seed').size).toBe(0);
});

it('a last card tells what was gained and what is nearest, and the whole list fits a field', () => {
  const seed = seedFor('0123abcd', []);
  expect(tellUnlocks(['secret:dark'], seed, [])).toEqual([
    '🎉 Unlocked for your next house: 2 rooms.',
    expect.stringMatching(/^🔓 Beat a master, and strike out your name → 🧐 Antiquary/),
  ]);
  expect(listUnlocks([]).join('\n').length).toBeLessThanOrEqual(1024);
});

it('a house prefers wordings that were not read, and is otherwise the same', () => {
  const first = houseFor('same');
  const again = houseFor('same', { found: [wordingOf(first.rooms[0])] });
  expect(wordingOf(again.rooms[0])).not.toBe(wordingOf(first.rooms[0]));
  expect({ ...again, rooms: again.rooms.with(0, first.rooms[0]) }).toEqual(first);
});

it('a player reads every doorstep before any repeats', () => {
  const found: string[] = [];
  const read = DOORSTEPS.map((_, game) => {
    const house = houseFor(`${game}`, { found });
    found.push(wordingOf(house.rooms[0]));
    return manor.view(startIn(house, `${game}`)).text.split('\n')[0];
  });
  expect(read.toSorted()).toEqual(DOORSTEPS.toSorted());
});
