import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  ENEMIES,
  ITEMS,
  newHero,
  recountFight,
  startFight,
  stepFight,
  viewFight,
  WEAPONS,
} from '../../../src/adventure/combat/index.js';

const anyOf = <T>(table: Record<string, T>) => fc.constantFrom(...Object.values(table));
const setups = fc.record({
  enemies: fc.array(anyOf(ENEMIES), { minLength: 1, maxLength: 3 }),
  weapons: fc.uniqueArray(anyOf(WEAPONS), { minLength: 1, maxLength: 3 }),
  items: fc.array(anyOf(ITEMS), { maxLength: 14 }),
  hp: fc.integer({ min: 1, max: 30 }),
  dice: fc.nat(),
  canFlee: fc.boolean(),
  picks: fc.infiniteStream(fc.nat()),
});

/** Checks every step of many random fights. */
function everyStep(check: (before, moveId: string, after) => void) {
  fc.assert(
    fc.property(setups, ({ weapons, items, hp, picks, ...setup }) => {
      let fight = startFight({ ...setup, hero: { ...newHero(), weapons, items, hp } });
      while (!fight.outcome) {
        const moves = viewFight(fight, 'Pat').moves.filter(({ disabled }) => !disabled);
        const { id } = moves[picks.next().value % moves.length];
        const next = stepFight(fight, id);
        check(fight, id, next);
        fight = next;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
}

describe('any fight', () => {
  it('is the same after a save, and a step never changes its input', () => {
    everyStep((before, id, after) => {
      const saved = JSON.stringify(before);
      expect(JSON.stringify(stepFight(JSON.parse(saved), id))).toBe(JSON.stringify(after));
      stepFight(before, id);
      expect(JSON.stringify(before)).toBe(saved);
    });
  });

  it('warns before every death, and keeps health in bounds', () => {
    everyStep((before, _, after) => {
      if (after.outcome === 'lost') expect(viewFight(before, 'Pat').text).toContain('could kill you');
      expect(after.hero.hp === 0).toBe(after.outcome === 'lost');
      expect(after.hero.hp).toBeLessThanOrEqual(after.hero.maxHp);
      expect(recountFight(after)).not.toContain('undefined');
    });
  });

  it('deals the damage that the button showed', () => {
    everyStep((before, id, after) => {
      if (!id.startsWith('attack:')) return;
      const { label } = viewFight(before, 'Pat').moves.find((move) => move.id === id)!;
      const [, chance, min, max = min] = /(\d+)% · (\d+)(?:–(\d+))?/.exec(label)!;
      const { damage } = after.events[0].blows.find(({ foe }) => id === `attack:${foe}`);
      if (damage === undefined) expect(chance).not.toBe('100');
      else expect(damage >= Number(min) && damage <= Number(max), `${damage} for ${label}`).toBe(true);
    });
  });

  it('keeps each button in its place, and fits the card', () => {
    const places = (fight) => {
      const { moves } = viewFight(fight, 'Pat');
      return moves.map(
        ({ id, row }) => `${id} ${row} ${moves.filter((move) => move.row === row).findIndex((move) => move.id === id)}`,
      );
    };
    everyStep((before, _, after) => {
      expect(viewFight(before, 'Pat').moves.length).toBeLessThanOrEqual(12);
      if (!before.menu && !after.menu && !after.outcome)
        expect(places(after)).toEqual(expect.arrayContaining(places(before)));
    });
  });
});

describe('the rules', () => {
  const fightWith = (ids: string[], hero = {}, dice = 1) =>
    startFight({
      hero: { ...newHero(), aim: 100, ...hero },
      enemies: ids.map((id) => ENEMIES[id]),
      dice,
      canFlee: true,
    });
  const after = (fight, ...moves: string[]) => moves.reduce(stepFight, fight);
  const eventsOver = (ids: string[], moves: string[], hero = {}) =>
    [1, 2, 3, 4, 5, 6].flatMap((dice) => {
      let fight = fightWith(ids, { hp: 99, maxHp: 99, ...hero }, dice);
      return moves.flatMap((move) =>
        fight.outcome ? [] : (fight = stepFight(fight, move)).events.map(({ type }) => type),
      );
    });

  it('hits as often as it says, on both sides', () => {
    const rounds = Array.from({ length: 2000 }, (_, dice) =>
      after(fightWith(['hound'], { aim: 0 }, dice * 7919), 'attack:0'),
    );
    expect(rounds.filter(({ foes }) => foes[0].hp < ENEMIES.hound.maxHp).length / 2000).toBeCloseTo(0.8, 1);
    expect(rounds.filter(({ hero }) => hero.hp < hero.maxHp).length / 2000).toBeCloseTo(0.7, 1);
  });

  it('lets the first foes fall to one hit of the first weapon', () => {
    const first = Object.values(ENEMIES).filter(({ tier }) => tier === 0);
    expect(Math.max(...first.map(({ maxHp }) => maxHp))).toBeLessThanOrEqual(WEAPONS.stick.damage[0]);
  });

  it('strikes several foes with a sweeping weapon', () => {
    const { foes } = after(fightWith(['orc', 'cook', 'hound'], { weapons: [WEAPONS.scythe] }), 'guard', 'attack:0');
    expect(foes.filter(({ hp, enemy }) => hp < enemy.maxHp)).toHaveLength(3);
  });

  it('ends even if the hero only guards', () => {
    let fight = fightWith(['rat'], { armour: 9 });
    while (!fight.outcome && fight.round < 100) fight = stepFight(fight, 'guard');
    expect(fight.outcome).toBe('lost');
  });

  it('uses an item up, and refuses a move that is not on offer', () => {
    const fight = after(fightWith(['orc'], { hp: 5, items: [ITEMS.bandage] }), 'item', 'item:bandage');
    expect(fight.hero).toMatchObject({ hp: 13, items: [] });
    expect(() => stepFight(fight, 'item')).toThrow('not on offer');
  });

  it.each([
    ['poisoned', ['troll', 'spider'], ['attack:0', 'attack:0'], {}],
    ['stole', ['magpie', 'troll'], ['attack:1'], { items: [ITEMS.net] }],
    ['left', ['rat', 'goblin'], ['attack:0'], {}],
    ['enraged', ['rat', 'hound'], ['attack:0'], {}],
    ['countered', ['butler'], ['guard', 'attack:0'], {}],
    ['regrew', ['troll'], ['attack:0', 'guard'], {}],
    ['interrupted', ['orc'], ['guard', 'attack:0'], { weapons: [WEAPONS.sword] }],
    ['phased', ['master'], ['attack:0'], { might: 20 }],
    ['revived', ['cutlery'], ['attack:0'], { hp: 1, items: [ITEMS.feather] }],
  ])('brings about "%s" against %j', (event, ids, moves, hero) => {
    expect(eventsOver(ids, moves, hero)).toContain(event);
  });

  it('has enemies that differ in behaviour, not just in numbers', () => {
    const behaviours = Object.values(ENEMIES).map((enemy) => {
      const { id: _, ...rest } = enemy;
      const isBehaviour = (key, value) => key === 'kind' || key === 'rider' || typeof value !== 'string';
      return JSON.stringify(rest, (key, value) =>
        typeof value === 'number' ? 0 : isBehaviour(key, value) ? value : undefined,
      );
    });
    expect(new Set(behaviours).size).toBe(behaviours.length);
    expect(behaviours.length).toBeGreaterThanOrEqual(16);
  });
});
