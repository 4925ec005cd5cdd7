import { describe, expect, it } from 'vitest';
import {
  ENEMIES,
  type Fight,
  ITEMS,
  MANOR_FOES,
  stepFight,
  viewFight,
  WEAPONS,
} from '../../../src/engine/combat/index.js';
import { intentsOf } from '../../../src/engine/combat/names.js';
import { blowOf } from '../../../src/engine/combat/odds.js';
import { hashSeed } from '../../../src/engine/dice.js';
import { STUDIES } from '../../../src/games/manor/content/rooms/studies.js';
import { BASE } from '../../../src/games/manor/content/twists.js';
import { fightIn } from '../../../src/games/manor/rules/foes.js';
import { killerIn } from '../../../src/games/manor/rules/guest-book.js';
import { bestCycleWins } from '../../bench/manor/cycles.js';
import { dullFightMove } from '../../bench/policies/dull.js';
import { carefulFightMove } from '../../bench/policies/fight.js';
import { RELICS } from '../../../src/games/manor/content/relics.js';
import { inTheDark } from './play.js';

const ARMS = ['rapier', 'axe', 'crossbow', 'candlestick', 'scythe', 'sword'];
const start = inTheDark('masters');

/** The study's fight, for a hero such as a careful player brings to it. */
function inStudy(foes: string[], weapon = 'rapier', seed = 0, twists = BASE): Fight {
  const { study, rooms } = start.house;
  const house = { ...start.house, enemies: MANOR_FOES, rooms: rooms.with(study, { ...rooms[study], foes }) };
  const weapons = [WEAPONS[weapon], WEAPONS.stick];
  const items = [ITEMS.tonic, ITEMS.brandy, ITEMS.firebomb, ITEMS.smoke];
  const hero = { hp: 30, maxHp: 34, aim: 5, might: 1, armour: 0, weapons, items };
  return fightIn({ ...start, house, hero, twists, dice: hashSeed(`${weapon} ${seed}`) }, study);
}

function fightsWith(foes: string[], twists = BASE): Fight[] {
  return ARMS.flatMap((weapon) => [0, 1, 2].map((seed) => inStudy(foes, weapon, seed, twists)));
}

/** The share of fights that a way of playing wins, over several weapons and seeds. */
function wins(foes: string[], choose: (fight: Fight, turn: number) => string, twists = BASE): number {
  const fights = fightsWith(foes, twists);
  const won = fights.filter((fight) => {
    for (let turn = 0; !fight.outcome; turn++) fight = stepFight(fight, choose(fight, turn));
    return fight.outcome === 'won';
  });
  return won.length / fights.length;
}

const play = (fight: Fight, ...moves: string[]): Fight => moves.reduce(stepFight, fight);
const panel = (fight: Fight, at = 0): string => viewFight(fight, 'Ada').panels![at]!.text;
const poised = (fight: Fight): Fight => ({ ...fight, condition: { ...fight.condition, poised: 1 } });

/** The same fight, with the first foe about to make the move of that name. */
function facing(fight: Fight, name: string): Fight {
  const [foe, ...rest] = fight.foes;
  return { ...fight, foes: [{ ...foe!, step: foe!.enemy.pattern.findIndex((move) => move.name === name) }, ...rest] };
}

describe.each(STUDIES.map(({ lair }) => ({ foes: lair!.packs[0]! })))('$foes', ({ foes }) => {
  it('is not beaten by repeating one move or two', () => {
    expect(bestCycleWins(fightsWith(foes))).toBe(0);
  });

  it('is not beaten so by a hero whom its blows cannot hurt much', () => {
    expect(bestCycleWins(fightsWith(foes, { ...BASE, ...RELICS.eiderdown.twists, ...RELICS.whistle.twists }))).toBe(0);
  });

  it('is not beaten by only guarding with the Briar Cuff', () => {
    expect(wins(foes, () => 'guard', { ...BASE, ...RELICS.cuff.twists })).toBe(0);
  });

  it('beats a rule of thumb, and loses to a player who reads the card', () => {
    expect(wins(foes, (fight) => dullFightMove({ heading: 'Study', ...viewFight(fight, 'Ada') }))).toBeLessThan(0.3);
    expect(wins(foes, carefulFightMove)).toBeGreaterThan(0.6);
  });

  it('changes twice, each time at the health that the card gave', () => {
    let fight = inStudy(foes);
    for (const { deed } of [0, 1].map((at) => fight.foes[0]!.enemy.phases![at]!)) {
      const health = Number(/changes at (\d+)/.exec(panel(fight))![1]);
      const at = (hp: number): Fight => {
        const hero = { ...fight.hero, hp: 99 };
        return play({ ...fight, hero, foes: fight.foes.with(0, { ...fight.foes[0]!, hp }) }, 'guard');
      };
      expect(viewFight(at(health + 1), '').text).not.toContain(deed);
      fight = at(health);
      expect(viewFight(fight, '').text).toContain(deed);
    }
  });
});

it.each([16, 22, 30])('no move of any foe does all of %i health, however late or angry', (maxHp) => {
  for (const enemy of Object.values(MANOR_FOES)) {
    const fight = inStudy([enemy.id]);
    const frail = { ...fight, hero: { ...fight.hero, hp: maxHp, maxHp } };
    for (const intent of intentsOf(enemy).filter((each) => each.kind === 'strike')) {
      const { damage, hits } = blowOf(frail, { ...fight.foes[0]!, fury: 20 }, intent);
      expect(damage * hits, `${enemy.name}: ${intent.name}`).toBeLessThan(maxHp);
    }
  }
});

it('a heavy blow leaves the unhurt standing, and the card warns anyone whom it would kill', () => {
  const fight = facing(inStudy(['master']), 'Coup de grâce');
  const at = (hp: number): Fight => ({ ...fight, hero: { ...fight.hero, hp, maxHp: 24 } });
  expect(panel(at(24))).toContain('100% for **23**');
  expect(play(at(24), 'attack:0').hero.hp).toBe(1);
  expect(viewFight(at(23), '').text).toContain('This round could kill you.** A guard would save you.');
});

it('a feint lands only on a guard, as the card and the button say', () => {
  const fight = facing(inStudy(['master']), 'Flourish');
  const damage = Number(/for \*\*(\d+)\*\*, \*\*only if you guard/.exec(panel(fight))![1]);
  expect(viewFight(fight, '').moves.find(({ id }) => id === 'guard')!.label).toContain(`costs ${damage}`);
  expect([play(fight, 'guard').hero.hp, play(fight, 'attack:0').hero.hp]).toEqual([30 - damage, 30]);
  expect(viewFight({ ...fight, hero: { ...fight.hero, hp: damage } }, '').text).toContain('But only if you guard.');
  expect(panel(facing(fight, 'Coup de grâce'))).toContain('then a feint');
});

it('attacking a bait makes a master worse for good, and an opening doubles a hit', () => {
  const bait = facing(inStudy(['dowager']), 'Anecdote');
  expect([play(bait, 'attack:0').foes[0]!.fury, play(bait, 'guard').foes[0]!.fury]).toEqual([5, undefined]);
  expect(viewFight(facing(bait, 'The vapours'), '').moves[0]!.label).toContain('12–14');
});

it.each([
  ['attack:0', 'guard', 'a guard costs you 12', 'an attack costs you 24'],
  ['guard', 'attack:0', 'an attack costs you 12', 'a guard costs you 24'],
  ['attack:0', 'attack:0', 'an attack costs you 12', 'an attack costs you 24'],
])('a master fines the routine of %s and %s from its fourth move, as the card says', (one, other, fourth, fifth) => {
  const aunts = inStudy(['prudence', 'patience'], 'stick');
  const fight = { ...aunts, hero: { ...aunts.hero, hp: 999, maxHp: 999 } };
  const fines = (...moves: string[]) =>
    play(fight, ...moves).events.flatMap((event) => (event.type === 'rebuked' ? event.amount : []));
  expect(panel(fight)).toContain('punishes 4 moves in a pattern');
  expect(panel(play(fight, one, other, one))).toContain(fourth);
  expect(panel(play(fight, one, other, one, other))).toContain(fifth);
  expect(fines(one, other, one)).toEqual([]);
  expect(fines(one, other, one, other)).toEqual([12]);
  expect(fines(one, other, one, other, one)).toEqual([24]);
  expect(fines(one, other, one, other === 'guard' ? 'attack:0' : 'guard')).toEqual([]);
  expect(fines(one, other, one, 'item:smoke', other)).toEqual([]);
});

it('the Bishop fines a repeated move, unless an item comes between', () => {
  const fight = facing(play(facing(inStudy(['bishop']), 'Sermon'), 'guard'), 'Silent prayer');
  expect(panel(fight)).toContain('a guard costs you 3');
  const after = [['guard'], ['attack:0'], ['item:smoke', 'guard']].map((moves) => play(fight, ...moves).hero.hp);
  expect(after).toEqual([27, 30, 30]);
});

it('a guest who dies of a fine is killed by the master', () => {
  const fight = facing(play(facing(inStudy(['bishop']), 'Sermon'), 'guard'), 'Silent prayer');
  const lost = play({ ...fight, hero: { ...fight.hero, hp: 3 } }, 'guard');
  expect([lost.outcome, killerIn(lost)]).toEqual(['lost', 'the Bishop']);
});

it('a keg does the Colonel more harm the longer it has fizzed', () => {
  const harm = (fight: Fight): number => fight.foes[0]!.hp - play(poised(fight), 'attack:1').foes[0]!.hp;
  const fresh = inStudy(['colonel', 'keg']);
  const ripe = play(fresh, 'guard', 'guard');
  expect([harm(fresh), harm(ripe)]).toEqual([2, 14]);
  expect(panel(ripe, 1)).toContain('14 to its allies');
});

it('still has a name for every move that stories and saved games know', () => {
  for (const enemy of Object.values(ENEMIES)) {
    const names = (foe) => intentsOf(foe).map(({ name }) => name);
    expect(names(MANOR_FOES[enemy.id])).toEqual(expect.arrayContaining(names(enemy)));
  }
});
