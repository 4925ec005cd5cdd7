import { describe, expect, it } from 'vitest';
import { ENEMIES } from '../../../src/engine/combat/index.js';
import { startTeamFight, stepTeamFight } from '../../../src/engine/combat/team.js';
import { newRaider } from '../../../src/games/raid/heroes.js';
import { raid } from '../../../src/games/raid/kind.js';
import { prizesOf } from '../../../src/games/raid/rules.js';
import { raidLines } from '../../bench/manor/cards.js';
import { attackers, helpers, raidOf } from '../../bench/raid/teams.js';
import { sweep } from '../../support/sweep.js';

/** A doctor and a burglar against a foe that will surely strike seat 1 for 12. */
function facing({ pins = false, armour = 0, hp = 30 } = {}) {
  const blow = { kind: 'strike', name: 'Club', deed: '', chance: 100, damage: 12, heavy: true, pins } as const;
  const allies = [newRaider(1, 'doctor'), newRaider(2, 'burglar')];
  allies[0].hero.hp = hp;
  return { ...startTeamFight(allies, [{ ...ENEMIES.clock, maxHp: 99, armour, pattern: [blow] }], 1, 7), marks: [[1]] };
}
const round = (team, first, second) =>
  stepTeamFight(
    team,
    new Map([
      [1, first],
      [2, second],
    ]),
  );
const healths = ({ allies }) => allies.map(({ hero }) => hero.hp);
const HIT = { is: 'attack', foe: 0 };

describe('a round', () => {
  it.each([
    ['nobody helps', {}, HIT, HIT, [18, 30]],
    ['whoever has not chosen guards', {}, undefined, HIT, [27, 30]],
    ['a guard is no use when pinned', { pins: true }, { is: 'guard' }, HIT, [18, 30]],
    ['a friend covers', { pins: true }, HIT, { is: 'cover', friend: 1 }, [30, 27]],
    ['a friend mends first', { hp: 10 }, HIT, { is: 'mend', friend: 1 }, [7, 30]],
  ])('when %s', (_, setup, first, second, left) => expect(healths(round(facing(setup), first, second))).toEqual(left));

  it('reports help that could not be given, and credits it to nobody', () => {
    const setUp = { is: 'setup', friend: 1 };
    expect(round(facing(), { is: 'guard' }, setUp).reports[0]).toEqual({ is: 'wasted', seat: 2 });
    expect(round(facing(), HIT, setUp).reports.map(({ is }) => is)).not.toContain('wasted');

    const fight = [...raidOf('wasted', 2, helpers)][1];
    const team = [
      { seat: 1, move: 'guard' },
      { seat: 2, move: 'setup:1' },
    ];
    const next = raid.step(fight, { kind: 'move', id: 'round', team });
    expect(raid.view(next).text).toContain('{seat:2} helps in vain.');
    expect(next.deeds[2]).toBeUndefined();
  });

  it('tells who hit whom, and warns of no snare, since nobody can flee', () => {
    const spider = {
      ...ENEMIES.spider,
      pattern: ENEMIES.spider.pattern.filter((move) => 'rider' in move && move.rider === 'snare'),
    };
    const team = round(startTeamFight(facing().allies, [{ ...spider, maxHp: 99 }], 1, 7), HIT, {
      is: 'setup',
      friend: 1,
    });
    const { text, panels } = raid.view({ ...raid.start('web'), phase: 'fight', team } as never);
    expect(text).toMatch(/\{seat:1\} \d+ → Spider/);
    expect(panels![0].text).toMatch(/Web: \d+% for \*\*\d+\*\*\n/);
  });

  it('tells of a fall once, and of haunting after it', () => {
    const told = (team) => raid.view({ ...raid.start('fall'), phase: 'fight', team } as never).text;
    const fell = round(facing({ hp: 1 }), HIT, HIT);
    expect(told(fell)).toContain('**{seat:1} falls.** Now set up, or Hit to haunt');
    expect(told(round(fell, HIT, HIT))).toMatch(/^\{seat:1\} haunts [^👻]*$/u);
  });

  it('puts a blow that is set up through armour', () => {
    const dealt = 99 - round(facing({ armour: 50 }), HIT, { is: 'setup', friend: 1 }).foes[0].hp;
    expect(dealt >= 3 + 7 && dealt <= 5 + 7).toBe(true);
  });

  it('lets the fallen haunt, set up a blow, and be revived while bandages last', () => {
    const down = { ...facing({ hp: 0 }), marks: [[2]] };
    expect(healths(round(down, HIT, HIT))).toEqual([0, 20]);
    expect(round(down, { is: 'setup', friend: 2 }, HIT).reports[0]).toEqual({ is: 'setup', seat: 1, friend: 2 });
    const mend = { is: 'mend', friend: 1 };
    expect(round(down, undefined, mend)).toMatchObject({ bandages: 0, allies: [{ hero: { hp: 9 } }, {}] });
    expect(healths(round({ ...down, bandages: 0 }, undefined, mend))).toEqual([0, 27]);
  });
});

it('a prize that two want goes to whoever has had fewer, and the raid goes on without one who left', () => {
  const state = [...raidOf('spoils', 3, helpers)].find(({ phase }) => phase === 'spoils')!;
  state.team.allies[0].spoils = 1;
  const [prize] = prizesOf(state);
  const next = raid.step(state, {
    kind: 'move',
    id: 'round',
    team: [1, 2].map((seat) => ({ seat, move: `take:${prize}` })),
  });
  expect([next.taken, next.team.allies.length]).toEqual([[{ seat: 2, prize }], 2]);
});

it('every raid ends, reads whole, and plays the same from a save', () => {
  for (let seed = 0; seed < sweep(10, 100); seed++) {
    const states = [...raidOf(`${seed}`, 2 + (seed % 5), seed % 2 ? helpers : attackers)];
    for (const state of states) {
      const scene = raid.view(state);
      expect(JSON.stringify(scene)).not.toMatch(/undefined|NaN/);
      expect(scene.moves.filter(({ menu }) => menu).length).toBeLessThanOrEqual(25);
      expect(raid.view(JSON.parse(JSON.stringify(state)))).toEqual(scene);
    }
    expect(raid.view(states.at(-1)!).ending).toBeDefined();
  }
});

it.each([
  ['33', helpers],
  ['148', helpers],
  ['40', attackers],
  ['69', attackers],
  ['115', attackers],
])('the crowded cards of seed %s keep to 24 lines for six', (seed, team) => {
  for (const state of raidOf(seed, 6, team))
    expect(raidLines(raid.view(state), state.phase === 'fight' ? team(state) : undefined).length).toBeLessThanOrEqual(
      24,
    );
});
