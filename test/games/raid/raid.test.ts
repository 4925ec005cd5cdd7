import { describe, expect, it } from 'vitest';
import { ENEMIES } from '../../../src/engine/combat/index.js';
import { startTeamFight, stepTeamFight } from '../../../src/engine/combat/team.js';
import { newRaider } from '../../../src/games/raid/heroes.js';
import { raid, raidAt } from '../../../src/games/raid/kind.js';
import { OMEN_IDS, omenAt } from '../../../src/games/raid/omens.js';
import { prizesOf, roundOf, scoreOf } from '../../../src/games/raid/rules.js';
import { describeOmen } from '../../../src/games/raid/view.js';
import { LANGUAGES, sayIn } from '../../../src/locales/index.js';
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
    new Map(
      [
        [1, first],
        [2, second],
      ].filter(([, order]) => order) as any,
    ),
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
    expect(panels![0].text).toMatch(/Web: \d+% for \*\*\d+\*\*$/);
  });

  it('tells of a fall once, and of haunting after it', () => {
    const told = (team) => raid.view({ ...raid.start('fall'), phase: 'fight', team } as never).text;
    const fell = round(facing({ hp: 1 }), HIT, HIT);
    expect(told(fell)).toContain('**{seat:1} falls.** Now set up, or Hit to haunt a foe: it deals 2 less.');
    expect(told(round(fell, HIT, HIT))).toMatch(/^\{seat:1\} haunts [^👻]*$/u);
  });

  it('poises whoever guards or helps, for one sure hit', () => {
    const poised = round(facing(), { is: 'guard' }, { is: 'cover', friend: 1 });
    expect(poised.allies.map(({ condition }) => condition.poised)).toEqual([2, 2]);
    expect(round(poised, HIT, HIT).allies.map(({ condition }) => condition.poised)).toEqual([undefined, undefined]);
  });

  it("gives a Chemist's second foe none of a set-up", () => {
    const allies = [newRaider(1, 'chemist'), newRaider(2, 'burglar')];
    const dealt = Array.from({ length: 40 }, (_, dice) => {
      const team = startTeamFight(allies, [facing().foes[0].enemy, facing().foes[0].enemy], 0, dice);
      return round(team, HIT, { is: 'setup', friend: 1 }).foes.map(({ hp }) => 99 - hp);
    });
    expect(new Set(dealt.map(([first]) => first))).toEqual(new Set([9, 10, 11]));
    expect(new Set(dealt.map(([, second]) => second))).toEqual(new Set([0, 2, 3, 4]));
  });

  it('shows the odds of the whole team on its buttons', () => {
    const labels = (team) =>
      raid
        .view({ ...raid.start('odds'), phase: 'fight', team } as never)
        .moves.map(({ label, detail }) => detail ?? label);
    expect(labels(facing())).toEqual([
      'Hit Clock 80% · 3–5',
      'Guard (block up to 9)',
      expect.stringContaining('Blocks 9.'),
      expect.stringContaining('100%, +6,'),
      expect.stringContaining('100%, +4,'),
    ]);
    expect(labels(facing({ pins: true }))[1]).toBe('Guard (blocks nothing)');
    expect(labels(round(facing(), { is: 'guard' }, HIT))[0]).toBe('Hit Clock 80–100% · 3–7');
  });

  it('puts a blow that is set up through armour', () => {
    const dealt = 99 - round(facing({ armour: 50 }), HIT, { is: 'setup', friend: 1 }).foes[0].hp;
    expect(dealt >= 3 + 6 && dealt <= 5 + 6).toBe(true);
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

describe('a card', () => {
  const shown = (team, phase = 'fight') => raid.view({ ...raid.start('card'), phase, team } as never);
  const GUARD = { is: 'guard' };

  it('marks whoever could fall, and says what would save them', () => {
    expect(JSON.stringify(shown(facing({ hp: 13 })))).not.toContain('☠️');
    expect(shown(facing({ hp: 12 })).text).toMatch(/could fall.*A guard would save you/);
    const { text, record, moves } = shown(facing({ hp: 12, pins: true }));
    expect(text).toMatch(/could fall.*Guard is not enough.*Cover.*menu/);
    expect((record as any).team.lines.map((line) => line.text.startsWith('☠️'))).toEqual([true, false]);
    expect(moves.find(({ id }) => id === 'guard')!.tone).not.toBe('helpful');
  });

  it('advises no guard against a counter, which only an attack sets off', () => {
    const team = facing({ hp: 5 });
    const pattern = [{ kind: 'counter', amount: 9, name: 'Stance', deed: 'waits' }];
    const foes = team.foes.map((foe) => ({ ...foe, step: 0, enemy: { ...foe.enemy, pattern } }));
    expect(shown({ ...team, foes }).text).toMatch(/could fall.*Only if you hit a foe that shows ↩️/);
  });

  it('names each foe that hurt someone, and its move', () => {
    const { allies, foes } = facing();
    const team = startTeamFight(allies, [foes[0].enemy, { ...ENEMIES.spider, pattern: foes[0].enemy.pattern }], 0, 7);
    expect(shown(round({ ...team, marks: [[1], [2]] }, GUARD, GUARD)).text).toContain(
      '🩸 Clock (Club) → {seat:1} −3\n🩸 Spider (Club) → {seat:2} −3',
    );
  });

  it('tells the round that felled the team', () => {
    const team = { ...facing({ hp: 5, pins: true }), marks: [[1, 2]] };
    team.allies[1].hero.hp = 7;
    const { text } = shown(round(team, GUARD, GUARD), 'lost');
    expect(text).toContain(
      'Clock (Club) → {seat:1} −5, {seat:2} −7\n👻 **{seat:1}, {seat:2} fall.**\nYou are labelled',
    );
  });

  it('offers no cover when nobody stands to give it', () => {
    const { moves } = shown({ ...facing({ hp: 0 }), marks: [[2]] });
    expect(moves.map(({ id }) => id)).toEqual(['attack:0', 'guard', 'mend:1', 'setup:2']);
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

it('has one omen from Monday to Sunday, which the team keeps once it has set off', () => {
  const [monday, week] = [Date.UTC(2027, 0, 4), 7 * 86_400_000];
  expect(omenAt(monday + week - 1)).toBe(omenAt(monday));
  expect(omenAt(monday - 1)).not.toBe(omenAt(monday));
  expect(new Set(OMEN_IDS.map((_, at) => omenAt(monday + at * week))).size).toBe(OMEN_IDS.length);

  const team = [{ seat: 1 }, { seat: 2 }];
  const state = raid.step(raid.start('omen'), roundOf(team, 'wake'));
  expect(state.team.allies[0].hero.maxHp).toBe(24);
  expect(raid.step(state, roundOf(team, 'frost')).omen).toBe('wake');
  for (const language of LANGUAGES)
    for (const id of OMEN_IDS) expect(describeOmen(id, sayIn(language))).not.toMatch(/[{$]/);
});

it('scores the worst win above the best of an easier raid', () => {
  const won = (level: number, rounds: number, hp: number) =>
    scoreOf({
      ...raidAt(level).start('score'),
      phase: 'won',
      depth: 3,
      rounds,
      team: { allies: [{ hero: { hp } }] },
    } as never);
  for (const level of [2, 3]) expect(won(level, 99, 1)).toBeGreaterThan(won(level - 1, 3, 42));
});

it("shows a boss's portrait once", () => {
  const states = [...raidOf('portrait', 3, helpers, { level: 1 })];
  expect(states.flatMap((state) => (raid.view(state).record as any).portrait ?? [])).toEqual([states[0].boss]);
});

it('every raid ends, reads whole, and plays the same from a save', () => {
  for (let seed = 0; seed < sweep(10, 100); seed++) {
    const states = [...raidOf(`${seed}`, 2 + (seed % 5), seed % 2 ? helpers : attackers)];
    for (const state of states) {
      const scene = raid.view(state);
      const translated = raid.view(state, sayIn(LANGUAGES[seed % LANGUAGES.length]));
      expect(JSON.stringify([scene, translated])).not.toMatch(/undefined|NaN|Infinity|raid-/);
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
  ['900017', helpers],
])('the crowded cards of seed %s keep to 24 lines for six', (seed, team) => {
  for (const state of raidOf(seed, 6, team))
    expect(raidLines(raid.view(state), state.phase === 'fight' ? team(state) : undefined).length).toBeLessThanOrEqual(
      24,
    );
});
