import { describe, expect, it } from 'vitest';
import {
  ENEMIES,
  ITEMS,
  newHero,
  startFight,
  viewFight,
  WEAPONS,
  withWeapon,
} from '../../../src/engine/combat/index.js';
import { ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { manor } from '../../../src/games/manor/index.js';
import { inTheDark, named } from '../../games/manor/play.js';
import { outcomeOf } from './type-at.js';
import { slowIt } from '../../support/sweep.js';

const type = (state, reply) => outcomeOf(manor.view(state), reply, { game: manor, state, hasUndo: false });

/** The first room made into another kind, with all of that kind's deeds and none of their chance picks. */
function inRoom(kind: string, room = {}, more = {}) {
  const start = inTheDark('typing');
  const deeds = ROOMS.find(({ id }) => id === kind)!.deeds.map(
    ({ gain: { item, weapon, find: _find, ...gain }, ...terms }) => ({
      ...terms,
      gain: { ...gain, ...(item && { item: item[0] }), ...(weapon && { weapon: weapon[0] }) },
    }),
  );
  const rooms = start.house.rooms.with(0, { ...start.house.rooms[0], kind, deeds, ...room });
  const house = { ...start.house, rooms, enemies: ENEMIES, items: ITEMS, weapons: WEAPONS };
  return { ...start, coins: 20, house, ...more } as any;
}

describe('never the wrong move', () => {
  it.each(['attack', 'kill', 'leave', 'back', 'health', 'end'])(
    '%j plays no deed in any room without a foe',
    async (reply) => {
      for (const { id } of ROOMS) {
        const state = inRoom(id, {}, { hero: { ...newHero(), hp: 3 } });
        expect(await type(state, reply), id).toEqual({ said: expect.any(String) });
      }
    },
  );

  it.each(['all right', "that's right", 'read the guest book', 'search coat', 'x boot prints'])(
    '%j takes no door, and offers no move',
    async (reply) => expect((await type(inTheDark('typing'), reply)).said).not.toMatch(/Did you mean|^$/),
  );

  it.each(['run the rat through', 'run it through', 'run at the rat', 'let them run'])(
    '%j does not flee',
    async (reply) => {
      const fight = manor.step(inRoom('scullery', { foes: ['rat'] }), { kind: 'move', id: 'fight' });
      expect(await type(fight, 'run')).toEqual({ move: 'flee' });
      expect(await type(fight, reply)).not.toEqual({ move: 'flee' });
    },
  );

  it('takes a lone letter for the foe that bears it, though "a" is also an article', async () => {
    const fight = manor.step(inRoom('scullery', { foes: ['rat', 'rat'] }), { kind: 'move', id: 'fight' });
    expect([await type(fight, 'a'), await type(fight, 'b')]).toEqual([{ move: 'attack:0' }, { move: 'attack:1' }]);
    expect(await type(inRoom('scullery', { foes: ['rat'] }), 'a')).toEqual({ said: expect.any(String) });
  });

  it('answers a question about the time with the clock', async () => {
    expect((await type(inTheDark('typing'), 'how much time do I have')).said).toContain('120 min left');
  });

  it("a door's hint is asked about, and never played", async () => {
    const start = inTheDark('typing');
    const at = start.house.rooms[0].doors[0];
    const kind = ROOMS.find(({ hint }) => hint.includes('leaves'))!.id;
    const state = {
      ...start,
      house: { ...start.house, rooms: start.house.rooms.with(at, { ...start.house.rooms[at], kind }) },
    };
    for (const reply of ['leave', 'leaves', 'follow the leaves'])
      expect(await type(state, reply)).toEqual({ said: expect.any(String) });
    expect((await type(state, 'follow the leaves')).said).toContain('Did you mean');
  });
});

slowIt('every phrase of every deed plays that deed', async () => {
  const wrong = [];
  for (const { id, deeds, lair } of ROOMS.filter(({ master }) => !master))
    for (const deed of deeds.filter(({ after, needs }) => !after && !needs)) {
      const state = inRoom(id, deed.facing ? { foes: lair?.packs[0] } : {}, {
        twists: { sneak: 70 },
        hero: { ...newHero(), hp: 15 },
      });
      const dealt = state.house.rooms[0].deeds.filter(({ variant }) => !variant || variant === (deed.variant ?? 'a'));
      state.house.rooms[0].deeds = dealt;
      for (const phrase of deed.phrases ?? []) {
        const outcome = await type(state, phrase);
        if (outcome.move !== `deed:${deed.id}`) wrong.push(`${id}: "${phrase}" ${JSON.stringify(outcome)}`);
      }
    }
  expect(wrong).toEqual([]);
});

it.each([
  ["I'm a doctor", 'guest:3'],
  ['duelist', 'guest:0'],
])('at the porch, %j is understood', async (reply, id) => {
  expect(await type(named('typing'), reply)).toEqual({ move: id });
});

it.each([
  ['sneak past the cook', 'kitchen', 'cook', 'deed:sneak'],
  ['give the dog the bone', 'kennels', 'hound', expect.stringMatching(/^deed:(?!sneak)/)],
  ['attack the dog', 'kennels', 'hound', 'fight'],
])('facing a foe, %j is understood', async (reply, kind, foe, id) => {
  const state = inRoom(kind, { foes: [foe] }, { twists: { sneak: 70 }, keepsakes: ['bone'] });
  expect(await type(state, reply)).toEqual({ move: id });
});

it('a reward names its deed or its place in an offer', async () => {
  const shop = ROOMS.find(({ deeds }) => deeds.some(({ price, gain }) => price?.coins && gain.item?.includes('net')))!;
  const deed = shop.deeds.find(({ price, gain }) => price?.coins && gain.item?.includes('net'))!;
  const state = inRoom(shop.id, { deeds: [{ id: deed.id, price: deed.price, gain: { item: 'net' } }] });
  expect(await type(state, 'buy the net')).toEqual({ move: `deed:${deed.id}` });
  expect((await type(state, 'net')).said).toContain('Did you mean');
  const offer = inRoom('library', { offer: [{ weapon: 'axe' }, { weapon: 'sword' }] });
  expect(await type(offer, 'take the sword')).toEqual({ move: 'pick:1' });
  expect(await type(offer, 'pass')).toEqual({ move: 'decline' });
});

it.each([
  [['moth', 'rat'], 'hit the moth with the poker', { move: 'attack:0' }],
  [['maid'], 'hit her', { move: 'attack:0' }],
  [['rat', 'rat'], 'kill the second rat', { move: 'attack:1' }],
  [['rat', 'rat'], 'rat a', { move: 'attack:0' }],
  [['rat', 'rat'], 'attack', { said: expect.stringContaining('Which one?') }],
  [['rat'], 'attack the butler', { said: expect.stringContaining('Did you mean') }],
  [['moth'], 'the moth hit me', { said: expect.any(String) }],
  [['moth'], 'that moth is huge', { said: expect.any(String) }],
])('against %j, %j', async (foes, reply, outcome) => {
  const hero = { ...withWeapon(newHero(), WEAPONS.poker), weapons: [WEAPONS.poker] };
  const fight = startFight({ hero, enemies: foes.map((id) => ENEMIES[id]), dice: 1 });
  expect(await outcomeOf(viewFight(fight, 'Pat'), reply, { hasUndo: false })).toEqual(outcome);
});

it('takes no question about going for one about the walking stick', async () => {
  const state = inTheDark('typing');
  const { said: stick } = await type(state, 'examine the walking stick');
  expect(await type(state, 'what is my cane?')).toEqual({ said: stick });
  expect(await type(state, 'what could go wrong')).not.toEqual({ said: stick });
});

it('offers the move of a clause that another clause does not deny', async () => {
  const offer = inRoom('library', { offer: [{ weapon: 'axe' }, { weapon: 'sword' }] });
  expect((await type(offer, 'not dying today, sword looks good')).said).toMatch(/Did you mean.*sword/);
  expect((await type(offer, 'not the sword')).said).not.toContain('Did you mean');
});
