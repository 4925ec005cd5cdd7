import { describe, expect, it } from 'vitest';
import { chanceFrom } from '../../../src/engine/chance.js';
import { OMENS } from '../../../src/games/manor/content/omens.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { deedOf, ROOMS } from '../../../src/games/manor/content/rooms/index.js';
import { BASE } from '../../../src/games/manor/content/twists.js';
import { chartOf } from '../../../src/games/manor/view/map.js';
import { houseFor, journalOf, manor, manorRecord } from '../../../src/games/manor/index.js';
import { imagine } from '../../bench/policies/imagine.js';
import { turnsOf } from '../../bench/policies/play.js';
import { rotePlayer } from '../../bench/policies/simple.js';
import { inTheDark, named, play } from './play.js';
import { before } from './rooms.js';

const SEEDS = Array.from({ length: 40 }, (_, seed) => `${seed}`);

const deeds = (kind: string, ...ids: string[]) => ({ deeds: ids.map((id) => deedOf(kind, id)) });
const moveOf = (state, id: string) => manor.view(state).moves.find((move) => move.id === id);

describe('the clock', () => {
  it('is on every card, and charges what the card said', () => {
    const start = before('studio', deeds('studio', 'varnish'));
    const [, room] = /a new room takes (\d+)/.exec(manor.view(start).status!)!;
    const inside = play(start, 'go:1');
    const [, deed] = /(\d+) min each/.exec(manor.view(inside).panels![0].title)!;
    expect([inside.left, play(inside, 'deed:varnish').left]).toEqual([120 - +room, 120 - +room - +deed]);
    expect(play(inside, 'go:0', 'go:1').left).toBe(inside.left);
    for (const { scene } of turnsOf(manor.start('clock'), rotePlayer()))
      expect(scene.ending ? scene.panels![0].text : scene.status).toMatch(/\d+:\d\d/);
  });

  it('warns of midnight, after which rooms hurt without killing, score nothing, and foes grow', () => {
    expect(manor.view(play(before('studio', {}, { left: 20 }), 'go:1')).text).toContain('Midnight heals the master');
    const late = before('studio', {}, { left: 0, hp: 3 });
    expect(play(late, 'go:1')).toMatchObject({ hero: { hp: 1 }, tally: late.tally });
    const twists = { roomMinutes: 8, foeHealth: -15, foeDamage: 0, tierDamage: 2.25, lairDamage: 0 };
    const foe = (left) =>
      manor.view(play(before('cistern', { foes: ['troll'], deeds: [] }, { left, twists }), 'go:1')).panels![0];
    expect([foe(60), foe(0)].map(({ title, text }) => `${title.split('/')[1]} ${/\*\*(\d+)/.exec(text)![1]}`)).toEqual([
      '19 11',
      '25 14',
    ]);
  });
});

describe('no filler', () => {
  it('picks up what is free, in no time', () => {
    const inside = play(before('coal', deeds('coal', 'shake')), 'go:1');
    expect([inside.hero.aim, inside.left]).toEqual([104, 120 - BASE.roomMinutes!]);
  });

  it('starts a fight that has no alternative, and asks where there is one', () => {
    expect(play(before('kennels', deeds('kennels', 'fetch')), 'go:1').mode.is).toBe('fight');
    expect(play(before('kennels', deeds('kennels', 'sit')), 'go:1').mode.is).toBe('room');
  });

  it('lets the first foes fall to one hit, for one of two prizes', () => {
    const fight = play(before('scullery', { loot: ['net', 'salt'] }), 'go:1', 'guard');
    expect([0, 1].map((slot) => play(fight, `attack:${slot}`).hero.items.map(({ id }) => id))).toEqual([
      ['net'],
      ['salt'],
    ]);
  });

  it('keeps every cleared room one move away', () => {
    for (const { state, scene } of turnsOf(manor.start('rooms'), rotePlayer())) {
      if (!scene.moves.some(({ id }) => id === 'pack')) continue;
      const visited = state.memories.flatMap(({ seen }, at) => (seen && at !== state.at ? `go:${at}` : []));
      expect(scene.moves.map(({ id }) => id)).toEqual(expect.arrayContaining(visited));
    }
  });

  it('remembers every room on the map however long the walk', () => {
    let state = play(before('studio'), 'go:1', 'go:0');
    state = {
      ...state,
      route: [0, 2, 0, 1, 0],
      memories: state.memories.with(2, { seen: true, foes: 'beaten', picked: true }),
    };
    for (let steps = 0; steps < 100; steps++) state = play(state, 'go:1', 'go:0');
    expect([state.route.length <= 120, new Set(chartOf(state).route).size]).toEqual([true, 3]);
  });
});

describe('a choice', () => {
  it('is not offered to heal the unhurt, or to sell a weapon that is carried', () => {
    const healer = (hp) => play(before('studio', deeds('studio', 'retouch'), { hp }), 'go:1');
    expect([moveOf(healer(30), 'deed:retouch')!.disabled, moveOf(healer(28), 'deed:retouch')!.disabled]).toEqual([
      true,
      undefined,
    ]);
    expect(manor.view(play(healer(28), 'deed:retouch')).text).toContain('Heal 2');
    const pedlar = (weapon) =>
      play(before('lumber', { deeds: [{ id: 'weapon', price: { coins: 6 }, gain: { weapon } }] }), 'go:1');
    expect(['rapier', 'axe'].map((id) => moveOf(pedlar(id), 'deed:weapon')!.disabled)).toEqual([true, undefined]);
  });

  it('hides a thing in every hiding place', () => {
    const finds = SEEDS.flatMap((seed) => houseFor(seed).rooms).flatMap(({ kind, deeds: dealt }) =>
      dealt.filter(({ id }) => deedOf(kind, id).gain.find),
    );
    expect(finds.length).toBeGreaterThan(100);
    expect(finds.filter(({ gain }) => !gain.keepsake && !gain.item)).toEqual([]);
  });

  it('of relics gives one, which bends the rules from then on', () => {
    const offer = (['boots', 'bat'] as const).map((relic) => ({ relic, twists: RELICS[relic].twists }));
    const taken = play(before('studio', { offer }), 'go:1', 'pick:0');
    expect([taken.relics, moveOf(taken, 'pick:1')]).toEqual([['boots'], undefined]);
    expect(manor.view(taken).status).toContain(`a new room takes ${BASE.roomMinutes! - 2}`);
  });
});

describe('guests and omens', () => {
  it('let the burglar sneak off with a key, but not the weapons', () => {
    const lair = before('kennels', { key: true, ...deeds('kennels', 'sneak') }, { twists: { sneak: 100 } });
    const past = play(lair, 'go:1', 'deed:sneak');
    expect([past.keys, past.coins, moveOf(past, 'pick:0')]).toEqual([1, 9, undefined]);
  });

  it('let the doctor rest, even where nothing else heals', () => {
    const tired = before('studio', {}, { hp: 10, twists: { rest: 12, healing: -100 } });
    expect(play(tired, 'rest')).toMatchObject({ hero: { hp: 22 }, left: 115 });
  });

  it('send the butler after the player once, with a key', () => {
    const hunted = before('studio', {}, { left: 62, twists: { hunt: 60, might: 99 } });
    const after = play(hunted, 'go:1', 'guard', 'attack:0');
    expect([after.keys, play(after, 'go:0').mode.is]).toEqual([1, 'room']);
  });

  it('are fixed and announced in a shared house, which has no nights', () => {
    const daily = named('daily', { isShared: true, found: ['night:5'], level: 4 });
    expect([daily.mode.is, daily.night]).toEqual(['room', 1]);
    expect(manor.view(daily).text).toContain(OMENS[daily.house.rules.omen.id].blurb);
  });
});

describe('nights', () => {
  it('go one past the highest won, in the same house and with the same hero', () => {
    const [first, third] = [{}, { found: ['night:1', 'night:2'], level: 9 }].map((setup) =>
      play(named('nights', setup), 'guest:0'),
    );
    expect([first.night, third.night]).toEqual([1, 3]);
    expect([third.hero, third.house.rooms]).toEqual([first.hero, first.house.rooms]);
    expect(third.twists).not.toEqual(first.twists);
    expect(play(named('nights', { found: ['night:2'] }), 'night:3', 'guest:0').twists).toEqual(third.twists);
  });

  it('are offered by a win, and kept in the journal', () => {
    const start = manor.start('win');
    const { scene } = [
      ...turnsOf({ ...start, hero: { ...start.hero, might: 99, hp: 999, maxHp: 999 } }, rotePlayer()),
    ].at(-1)!;
    expect(manorRecord(scene).next).toEqual({ level: 2, label: 'Night 2' });
    expect(journalOf(scene.ending!.found!)[0].text).toMatch(/night won: \*\*1\*\*[^]*Foes: \*\*[1-9]/);
  });
});

it('there are at least 24 relics, 20 omens, six masters and five hardest lairs', () => {
  const count = (role: string) => ROOMS.filter((kind) => kind.role === role).length;
  expect([Object.keys(RELICS).length >= 24, Object.keys(OMENS).length >= 20, count('study'), count('terror')]).toEqual([
    true,
    true,
    6,
    5,
  ]);
});

it('no lock shows its answer, even to one who has read it on a wall', () => {
  for (const seed of SEEDS) {
    const start = inTheDark(seed);
    for (const [room, { lock }] of start.house.rooms.entries()) {
      if (!lock) continue;
      const { text } = manor.view({
        ...start,
        news: [],
        memories: start.memories.map(() => ({ seen: true })),
        mode: { is: 'lock', room },
      });
      const shown = lock.kind === 'word' ? text : [...text.matchAll(/\*\*(.*?)\*\*/g)].join(' ');
      expect(shown).not.toMatch(new RegExp(`\\b${lock.answer}\\b`, 'i'));
    }
  }
});

it("the benchmark's players imagine the same game whatever the dice and the unseen rooms hold", () => {
  const real = inTheDark('secrets');
  const rooms = real.house.rooms.map((room, at) =>
    at === 0 ? room : { ...room, deeds: [], spoils: {}, foes: ['bear' as const] },
  );
  const other = { ...real, dice: 5, house: { ...real.house, rooms } };
  expect(imagine(other, chanceFrom(1))).toEqual(imagine(real, chanceFrom(1)));
});

it('a weapon that is picked goes in hand, and one that is carried is not offered', () => {
  const offer = [{ weapon: 'rapier' }, { weapon: 'poker' }];
  const inside = play(before('studio', { offer }), 'go:1');
  expect(manor.view(inside).moves.map(({ label }) => label)).toEqual(['Poker', 'Keep your rapier']);
  expect(play(inside, 'pick:0').hero.weapons[0].id).toBe('poker');
  const declined = play(inside, 'decline');
  expect([declined.hero, moveOf(declined, 'pick:0')]).toEqual([inside.hero, undefined]);
});

it('the study is one move away from anywhere, with three keys', () => {
  for (const seed of SEEDS) {
    const ready = { ...inTheDark(seed), keys: 3 };
    expect(manor.view(play(ready, `go:${ready.house.study}`)).heading).toBe('Study');
  }
});
