import { describe, expect, it } from 'vitest';
import { ITEMS, WEAPONS } from '../../../src/engine/combat/index.js';
import { describeHardship, HARDSHIPS } from '../../../src/games/manor/content/nights.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { BASE } from '../../../src/games/manor/content/twists.js';
import { houseFor, manor } from '../../../src/games/manor/index.js';
import { fightIn } from '../../../src/games/manor/rules/foes.js';
import { readHouse } from '../../../src/games/manor/upgrade.js';
import { play } from './play.js';
import { before } from './rooms.js';

const offerOf = (...ids: string[]) => ids.map((relic) => ({ relic, twists: RELICS[relic].twists }));
const quiet = (twists, more = {}, room = {}) => before('studio', { deeds: [], ...room }, { twists, ...more });
const lair = (twists, more = {}) =>
  before('kennels', { foes: ['rat'], deeds: [], offer: undefined, spoils: {}, key: true }, { twists, ...more });
const inStudy = (state) => play({ ...state, keys: 3 }, `go:${state.house.study}`) as any;
const masterOf = (state) => fightIn(state, state.house.study).foes[0];
const labelOf = (state, id: string) => manor.view(state).moves.find((move) => move.id === id)!.label;

/** Both doors of the dark room lead to peace. */
function betweenQuietRooms(twists) {
  const start = quiet(twists);
  const { x, y, doors } = start.house.rooms[2];
  const rooms = start.house.rooms.with(2, { ...start.house.rooms[1], x, y, doors });
  return play({ ...start, house: { ...start.house, rooms } }, 'go:1');
}

describe('a night', () => {
  it('gives the master health for each room of foes unbeaten', () => {
    const start = lair({ muster: 5, might: 99, ambush: 1 });
    expect(masterOf(start).hp - masterOf(play(start, 'go:1', 'attack:0')).hp).toBe(5);
  });

  it('charges for walking back, and for peace twice running, as the door says', () => {
    const here = betweenQuietRooms({ walkMinutes: 1, boredom: 3 });
    expect(labelOf(here, 'go:2')).toMatch(/^Far: .* \(\+1 min, −3 ❤️\)$/);
    expect(play(here, 'go:2')).toMatchObject({ left: here.left - 1 - BASE.roomMinutes!, hero: { hp: 27 } });
  });

  it('takes remedies at the study door, and nothing else', () => {
    const start = quiet({ frisk: 1 });
    const hero = { ...start.hero, items: [ITEMS.tonic, ITEMS.net] };
    expect(inStudy({ ...start, hero }).hero.items).toEqual([ITEMS.net]);
  });

  it('makes foes outside the study hit harder for each key', () => {
    const start = lair({ jangle: 1 }, { keys: 2 });
    const extra = (index: number) => fightIn(start, index).twists!.foeDamage! - BASE.foeDamage!;
    expect([extra(1), extra(start.house.study)]).toEqual([2, 0]);
  });

  it('hides the relics at eleven', () => {
    const start = quiet({ curfew: 1, rest: 1 }, { hp: 9, left: 61 }, { offer: offerOf('bat') });
    expect([labelOf(start, 'go:1'), labelOf(play(start, 'rest'), 'go:1')]).toEqual(['Left door ✨', 'Left door']);
  });

  it('breaks the weapon that wins a key, unless it is the last', () => {
    const start = lair({ brittle: 1, ambush: 1 });
    const after = (...weapons) => play({ ...start, hero: { ...start.hero, weapons } }, 'go:1', 'attack:0').hero.weapons;
    expect([after(WEAPONS.axe, WEAPONS.stick), after(WEAPONS.axe)]).toEqual([[WEAPONS.stick], [WEAPONS.axe]]);
  });

  it('pushes out the oldest relic, with all that it and its pair did', () => {
    const start = quiet({ relicLimit: 1, hoard: 1 }, {}, { offer: offerOf('eiderdown', 'pear') });
    const { relics, twists } = play(start, 'go:1', 'pick:0', 'pick:0');
    expect([relics, twists]).toEqual([['pear'], { ...start.twists, ...RELICS.pear.twists }]);
  });

  it('can end at midnight', () => {
    expect(play(quiet({ deadline: 1 }, { left: 1 }), 'go:1').mode).toEqual({ is: 'over', ending: 'death' });
  });

  it('is described by its own rule, in a house of either season', () => {
    expect(HARDSHIPS.map(({ twists }) => describeHardship(twists))).toEqual(HARDSHIPS.map(({ blurb }) => blurb));
    expect(describeHardship({ prices: 50 })).toBe('Prices are half as much again.');
  });
});

it('midnight heals the master once, and then tires the player, but not in a second-season house', () => {
  const woundedAt = (left: number, lateFights: number) => {
    const state = inStudy(quiet({ lateFights, wall: 1, ambush: 1 }, { left }));
    const { fight } = state.mode;
    const foes = fight.foes.with(0, { ...fight.foes[0], hp: 9 });
    const after: any = play({ ...state, mode: { is: 'fight', fight: { ...fight, foes } } }, 'guard');
    return [after.mode.fight.foes[0].hp > 9, after.hero.hp];
  };
  expect([woundedAt(2, 1), woundedAt(0, 1), woundedAt(2, 0), woundedAt(0, 0)]).toEqual([
    [true, 30],
    [false, 25],
    [false, 30],
    [false, 30],
  ]);
});

it('a house that states no season is from the second', () => {
  const { season, ...older } = houseFor('seasons');
  expect([season, readHouse(JSON.stringify(older)).season]).toEqual([3, 2]);
});

it('the antiquary takes two relics of three, and the gamekeeper grows with each fight won', () => {
  const two = play(quiet({ hoard: 1 }, {}, { offer: offerOf('bat', 'foot', 'arm') }), 'go:1', 'pick:0', 'pick:1');
  expect([two.relics, manor.view(two).moves.some(({ id }) => id.startsWith('pick'))]).toEqual([['bat', 'arm'], false]);
  expect(play(lair({ trophy: 1, ambush: 1 }), 'go:1', 'attack:0').hero.might).toBe(1);
});

it('a trick shows disabled, with the health at which it works', () => {
  const start = quiet({});
  const { study, rooms } = start.house;
  const deeds = [{ id: 'cards', facing: true, odds: 15, gain: { ending: 'wager' } }];
  const kind = ROOMS.find((room) => room.master && room.deeds.some(({ id }) => id === 'cards'))!.id;
  const state = inStudy({
    ...start,
    house: { ...start.house, rooms: rooms.with(study, { ...rooms[study], kind, deeds }) },
  });
  expect(manor.view(state).moves.find(({ id }) => id === 'deed:cards')).toMatchObject({
    disabled: true,
    label: expect.stringContaining(`at ${Math.floor(masterOf(state).hp / 3)} ❤️`),
  });
});
