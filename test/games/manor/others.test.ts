import { describe, expect, it } from 'vitest';
import { tellFallen } from '../../../src/games/manor/rules/guest-book.js';
import { MAX_MARKS, summarise, trailOf } from '../../../src/games/manor/rules/log.js';
import { compare } from '../../../src/games/manor/rules/decisions.js';
import { manor, manorRecord } from '../../../src/games/manor/index.js';
import { sayIn } from '../../../src/locales/index.js';
import { countCharacters } from '../../../src/text/cut.js';
import { turnsOf } from '../../bench/policies/play.js';
import { randomPlayer, rotePlayer } from '../../bench/policies/simple.js';
import { named } from './play.js';

const SEEDS = Array.from({ length: 12 }, (_, seed) => `${seed}`);
const daily = (seed: string) => named(seed, { isShared: true });
const scenesOf = (start, policy = rotePlayer()) => [...turnsOf(start, policy)].map(({ scene }) => scene);
const unbeatable = (start) => ({ ...start, hero: { ...start.hero, might: 99, hp: 999, maxHp: 999 } });

describe('a shared run', () => {
  it('is told in order, and loses its least telling marks to fit a line', () => {
    expect(trailOf(['won', 'key', 'bled', 'solved', 'key'])).toBe('⚔️🗝️🩸🧩🗝️');
    expect(trailOf(['key', 'lucky', 'won', ...Array(11).fill('bled'), 'won'])).toBe(`🗝️${'🩸'.repeat(11)}⚔️`);
    for (const seed of SEEDS) {
      const { state, scene } = [...turnsOf(daily(seed), rotePlayer())].at(-1)!;
      expect(countCharacters(summarise(scene))).toBeLessThanOrEqual(MAX_MARKS + 1);
      expect(summarise(scene).split('🗝️')).toHaveLength(state.keys + 1);
    }
  });

  it('tells apart two wins that entered the same rooms', () => {
    const rote = rotePlayer('', { leavesAt: -999 });
    const forcing: typeof rote = (scene) => (scene.question ? { kind: 'move', id: 'force' } : rote(scene));
    const [one, other] = [rote, forcing].map((policy) => scenesOf(unbeatable(daily('0')), policy).at(-1)!);
    expect(new Set(manorRecord(one).chart!.route).size).toBe(new Set(manorRecord(other).chart!.route).size);
    expect([summarise(one), summarise(other)]).toEqual([
      expect.stringMatching(/🧩.*🏆$/u),
      expect.stringMatching(/🔨.*🏆$/u),
    ]);
  });
});

describe('turning points', () => {
  const say = sayIn();
  const own = {
    'scullery:foes': 'fought:rat',
    'kitchen:foes': 'chose:stock',
    'kitchen:offer': 'weapon:axe',
    'crypt:lock': 'solved',
    'boudoir:lock': 'forced',
    'attic:offer': 'relic:drum',
  };

  it('are the three where the player stood most apart, among those who got there', () => {
    const others = [
      { ...own, 'kitchen:foes': 'fought:cook', 'boudoir:lock': 'solved' },
      { ...own, 'kitchen:foes': 'fought:cook', 'boudoir:lock': 'solved', 'kitchen:offer': 'weapon:whip' },
      { 'kitchen:foes': 'chose:stock', 'kitchen:offer': 'weapon:axe' },
      { 'scullery:foes': 'fought:rat' },
    ];
    expect(compare(own, others, say)!.text.split('\n')).toEqual([
      '**Kitchen** · 2 of 3 fought the cook. You chose “Offer the bone”.',
      '**Kitchen** · 2 of 3 took “Axe”. So did you.',
      '**Boudoir** · 2 of 2 solved the lock. You forced it.',
    ]);
  });

  it('leave out a fight that everyone had, and a point that nobody else came to', () => {
    expect(compare(own, [{ 'scullery:foes': 'fought:rat', 'chapel:foes': 'chose:sneak' }], say)).toBeUndefined();
  });

  it('all have words, and are noted only in a shared house', () => {
    for (const seed of SEEDS) {
      const { decisions = {} } = [...turnsOf(daily(seed), randomPlayer(seed))].at(-1)!.state;
      for (const [key, mine] of Object.entries(decisions))
        expect(compare({ [key]: mine }, [{ [key]: 'solved' }], say)!.text).toMatch(/^\*\*.+ · 1 of 1 .+\.$/);
    }
    expect(manorRecord(scenesOf(manor.start('own')).at(-1)!).decisions).toBeUndefined();
  });
});

describe('the guest book', () => {
  it('has at most two pages in a game, and one in any that is won', () => {
    for (const seed of SEEDS) {
      const scenes = scenesOf(unbeatable(manor.start(seed)));
      const pages = scenes.flatMap((scene) => manorRecord(scene).guestBook?.page ?? []);
      expect(pages).toEqual([0, 1].slice(0, pages.length));
      expect([scenes.at(-1)!.ending!.outcome, pages.length > 0]).toEqual(['win', true]);
    }
  });

  it('gives name, cause and progress in many wordings, and nobody twice', () => {
    const fate = { cause: 'the cook', room: 'Kitchen', progress: 'two keys' };
    const fallen = [{ name: 'Ada', fate }];
    const lines = new Set(Array.from({ length: 100 }, (_, pick) => tellFallen({ page: 0, pick }, fallen)!));
    expect(lines.size).toBe(12);
    for (const line of lines) expect(line).toMatch(/^(?=.{0,95}$).*Ada.*two keys.*the cook/iu);
    expect(tellFallen({ page: 1, pick: 0 }, fallen)).toBeUndefined();
  });
});
