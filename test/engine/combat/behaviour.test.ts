import { describe, expect, it } from 'vitest';
import {
  ENEMIES,
  healed,
  healthBar,
  newHero,
  recountFight,
  WEAPONS,
  withWeapon,
} from '../../../src/engine/combat/index.js';
import { aFight, card, healths, hit, offers, play, use } from './play.js';

const next = (fight, slot = 0) => card(fight).panels[slot].text;

describe('enemies', () => {
  it.each(['rat', 'moth'])('the %s falls to any hit', (id) => expect(hit(aFight([id]), 0, 1).outcome).toBe('won'));
  it('rats bite harder in company', () => {
    expect(next(aFight(['rat']))).toContain('**1**');
    expect(next(aFight(['rat', 'rat']))).toContain('**2**');
  });
  it('the moth blinds', () => expect(card(hit(aFight(['clock', 'moth']), 0, 1)).moves[0].label).toContain('55%'));
  it('the spider poisons, then snares', () => {
    const fight = hit(hit(aFight(['spider']), 0, 1), 0, 1);
    expect(fight.events).toContainEqual({ type: 'poisoned', amount: 1 });
    expect(offers(fight, 'flee')).toBe(false);
  });
  it('the footman shields an ally, and fights when alone', () => {
    expect(healths(hit(play(aFight(['footman', 'clock']), 'guard'), 1, 5))[1]).toBe(13);
    expect(next(aFight(['footman']))).toContain('Tray');
  });
  it('cutlery loses hits as it is hurt', () => expect(next(hit(aFight(['cutlery']), 0, 3))).toContain('×2'));
  it('the magpie drops its loot if felled, and otherwise leaves with it', () => {
    const robbed = hit(aFight(['magpie'], { items: ['tonic'] }), 0, 1);
    expect(hit(robbed, 0, 9).hero.items).toHaveLength(1);
    expect(play(robbed, 'guard', 'guard')).toMatchObject({ outcome: 'won', hero: { items: [] } });
  });
  it('the wisp bursts and is gone', () =>
    expect(hit(hit(aFight(['wisp']), 0, 1), 0, 1)).toMatchObject({ outcome: 'won', hero: { hp: 23 } }));
  it('the goblin runs when an ally falls', () => expect(hit(aFight(['rat', 'goblin']), 0, 1).outcome).toBe('won'));
  it('the portrait rallies its allies', () =>
    expect(play(aFight(['portrait', 'hound']), 'guard').foes[1].fury).toBe(2));
  it('the portrait has nobody to rally once its ally falls', () =>
    expect(recountFight(hit(aFight(['portrait', 'rat']), 1, 1))).toContain('nobody left to help'));
  it('armour blunts all but piercing weapons', () => {
    expect(healths(hit(aFight(['armour']), 0, 5))).toEqual([6]);
    expect(healths(hit(aFight(['armour'], { weapons: ['poker'] }), 0, 5))).toEqual([4]);
  });
  it('the cook heals an ally', () => expect(healths(play(hit(aFight(['cook', 'clock']), 1, 6), 'guard'))[1]).toBe(13));
  it('the hound avenges an ally', () => expect(hit(aFight(['hound', 'rat']), 1, 1).foes[0].fury).toBe(3));
  it('the maid is hard to hit, and drains', () => {
    expect(card(aFight(['maid'])).moves[0].label).toContain('55%');
    expect(healths(hit(aFight(['maid']), 0, 4))).toEqual([5]);
  });
  it('the gargoyle is stone for a round', () =>
    expect(healths(hit(hit(aFight(['gargoyle']), 0, 5), 0, 5))).toEqual([5]));
  it('the reflection copies the last hit', () => expect(next(hit(aFight(['reflection']), 0, 7))).toContain('**7**'));
  it('ivy grows', () => expect(play(aFight(['ivy']), 'guard', 'guard').foes[0].fury).toBe(2));
  it('the clock counts down, and a lost move delays it', () => {
    expect(next(play(aFight(['clock']), 'guard'))).toContain('Midnight next round');
    expect(next(play(aFight(['clock'], { ambush: true }), 'guard'))).toContain('Midnight in 2 rounds');
  });
  it('the orc is interrupted by the damage shown, and no less', () => {
    const wound = play(aFight(['orc']), 'guard');
    expect(next(wound)).toContain('deal 7');
    expect([hit(wound, 0, 7).hero.hp, hit(wound, 0, 6).hero.hp]).toEqual([30, 19]);
  });
  it('the butler counters', () =>
    expect(hit(play(aFight(['butler']), 'guard'), 0, 1).events).toContainEqual({
      type: 'countered',
      foe: 0,
      amount: 4,
    }));
  it('the troll regrows only when left alone', () => {
    const hurt = hit(aFight(['troll']), 0, 6);
    expect([healths(hurt), healths(play(hurt, 'guard'))]).toEqual([[16], [19]]);
  });
  it('the master summons, changes at half health, and takes his servants with him', () => {
    const half = Math.ceil(ENEMIES.master.maxHp / 2);
    const turned = hit(play(aFight(['master']), 'guard'), 0, half);
    expect(card(turned).panels.map(({ title }) => title.split(' ▰')[0])).toEqual(['🧛 Lord Ashgrave', '🐀 Rat', 'Ada']);
    expect(next(turned)).toContain('Thirst');
    expect(hit(turned, 0, half).outcome).toBe('won');
  });
});

describe('the hero', () => {
  it('guards a heavy blow down to a quarter, and ripostes', () => {
    const fight = play(aFight(['clock']), 'guard', 'guard', 'guard');
    expect(fight.hero.hp).toBe(27);
    expect(card(fight).moves[0].label).toBe('Hit Clock 100% · 7–9');
  });
  it('is not poisoned through a guard', () =>
    expect(play(aFight(['spider']), 'guard').condition.poison).toBeUndefined());
  it.each([
    ['broom', [10, 11, 11]],
    ['whip', [10, 11, 15]],
  ])('strikes several with the %s', (id, left) => {
    expect(healths(hit(aFight(['clock', 'clock', 'clock'], { weapons: [id] }), 0, 5))).toEqual(left);
  });
  it('reloads by guarding', () => {
    const fired = play(aFight(['troll'], { weapons: ['crossbow'] }), 'attack:0');
    expect([offers(fired, 'attack:0'), offers(play(fired, 'guard'), 'attack:0')]).toEqual([false, true]);
  });
  it('changes weapon for free, once a round', () => {
    const fight = play(aFight(['orc'], { weapons: ['stick', 'axe'] }), 'weapon:axe');
    expect([fight.round, fight.hero.weapons[0].id, offers(fight, 'weapon:stick')]).toEqual([1, 'axe', false]);
  });
  it('is refused a move that is not on offer', () =>
    expect(() => play(aFight(['rat'], { canFlee: false }), 'flee')).toThrow('not on offer'));
  it('keeps every weapon, once', () => {
    const hero = ['axe', 'pan', 'axe', 'sword'].reduce((armed, id) => withWeapon(armed, WEAPONS[id]), newHero());
    expect(hero.weapons.map(({ id }) => id)).toEqual(['sword', 'axe', 'stick', 'pan']);
  });
  it('never heals past full', () => expect(healed(newHero(), 5).hp).toBe(30));
  it('never looks dead or unhurt by rounding', () =>
    expect([healthBar(1, 99), healthBar(98, 99)]).toEqual(['▰▱▱▱▱▱▱▱', '▰▰▰▰▰▰▰▱']));
});

describe('items', () => {
  it.each([
    ['bandage', { round: 2, hero: { hp: 13 } }],
    ['tonic', { hero: { hp: 20 } }],
    ['firebomb', { foes: [{ hp: 2 }, { hp: 0 }] }],
    ['salt', { foes: [{ hp: 7 }, { hp: 0 }] }],
    ['pepper', { round: 1, foes: [{ stunned: 1 }, { stunned: 1 }] }],
    ['net', { hero: { hp: 8 }, foes: [{ stunned: 2 }, {}] }],
    ['whetstone', { round: 1, condition: { might: 2 } }],
    ['brandy', { hero: { hp: 15 }, condition: { might: 3, aim: -15 } }],
    ['bell', { foes: [{ hp: 0 }, { hp: 7 }] }],
    ['mirror', { hero: { hp: 10 }, foes: [{ hp: 7 }, { hp: 5 }] }],
  ])('%s does what it says, once', (id, expected) => {
    const fight = use(aFight(['hound', 'maid'], { items: [id], hp: 10 }), id);
    expect(fight).toMatchObject(expected);
    expect(fight.hero.items).toEqual([]);
  });
  it('smoke makes flight sure', () =>
    expect(card(use(aFight(['hound'], { items: ['smoke'] }), 'smoke')).moves.at(-1).label).toBe('Flee 100%'));
  it('the feather raises the fallen', () => {
    const fight = hit(aFight(['hound'], { items: ['feather'], hp: 1 }), 0, 1);
    expect(fight.hero).toMatchObject({ hp: 10, items: [] });
    expect(recountFight(fight)).toContain('you rise');
  });
});

describe('twists', () => {
  const bent = (ids, twists, setup = {}) => aFight(ids, { twists, ...setup });
  const missing = (fight) => play({ ...fight, hero: { ...fight.hero, aim: -99 }, dice: 1 }, 'attack:0');
  const atMidnight = (twists, hp = 20) => play(bent(['clock'], twists, { hp }), 'guard', 'guard', 'guard');

  it.each([
    ['encore', hit(bent(['rat', 'troll'], { encore: 1 }), 0, 1), { round: 1, hero: { hp: 30 } }],
    ['quick', use(bent(['troll'], { quick: 1 }, { items: ['firebomb'] }), 'firebomb'), { round: 1 }],
    ['quick, to the end', use(bent(['rat'], { quick: 1 }, { items: ['salt'] }), 'salt'), { outcome: 'won' }],
    ['potent', use(bent(['troll'], { potent: 100 }, { items: ['firebomb'] }), 'firebomb'), { foes: [{ hp: 6 }] }],
    ['thrift', use(bent(['troll'], { thrift: 100 }, { items: ['net'] }), 'net'), { hero: { items: [{ id: 'net' }] } }],
    ['thorns', atMidnight({ thorns: 1 }), { hero: { hp: 17 }, foes: [{ hp: 6 }] }],
    ['thorns and wall', atMidnight({ thorns: 1, wall: 1 }), { hero: { hp: 20 }, foes: [{ hp: 3 }] }],
    ['breath', atMidnight({ breath: 4 }), { hero: { hp: 21 } }],
    ['no healing', atMidnight({ breath: 4, healing: -100 }), { hero: { hp: 17 } }],
    ['ceiling', atMidnight({ ceiling: 7 }), { hero: { hp: 19 } }],
    ['daze', hit(bent(['troll'], { daze: 100 }), 0, 1), { hero: { hp: 30 } }],
    ['pierce', hit(bent(['armour'], { pierce: 1 }), 0, 5), { foes: [{ hp: 4 }] }],
    ['reach', hit(bent(['clock', 'clock'], { reach: 1 }), 0, 5), { foes: [{ hp: 10 }, { hp: 11 }] }],
    ['holy', hit(bent(['wisp'], { holy: 3 }), 0, 2), { foes: [{ hp: 1 }] }],
    ['desperate', hit(bent(['clock'], { desperate: 50 }, { hp: 15 }), 0, 6), { foes: [{ hp: 6 }] }],
    ['momentum', hit(hit(bent(['clock'], { momentum: 1 }), 0, 2), 0, 2), { foes: [{ hp: 10 }] }],
    [
      'graze and spite',
      missing(bent(['clock'], { graze: 1, spite: 7 })),
      { foes: [{ hp: 12 }], condition: { poised: 7 } },
    ],
    ['breaker', hit(play(bent(['orc'], { breaker: 1 }), 'guard'), 0, 1), { hero: { hp: 30 } }],
    ['bleed', hit(bent(['clock'], { bleed: 2 }), 0, 1), { foes: [{ hp: 12 }] }],
    ['reap', hit(bent(['clock'], { reap: 25 }), 0, 12), { outcome: 'won' }],
    ['feast and dread', hit(bent(['rat', 'troll'], { feast: 3, dread: 1 }, { hp: 9 }), 0, 1), { hero: { hp: 12 } }],
    ['tierDamage', hit(bent(['troll'], { tierDamage: 2, foeDamage: 1 }), 0, 1), { hero: { hp: 19 } }],
  ])('%s', (_, fight, expected) => expect(fight).toMatchObject(expected));

  it('immune', () => expect(hit(bent(['spider'], { immune: 1 }), 0, 1).condition.poison).toBeUndefined());
});
