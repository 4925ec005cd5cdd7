import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import type { Input } from '../../../src/engine/game.js';
import { manorKind } from '../../../src/games/manor/kind.js';
import { optionsOf } from '../../../src/games/manor/rules/step.js';
import { readHouse, upgrade } from '../../../src/games/manor/upgrade.js';
import { packagePath } from '../../../src/paths.js';
import { turnsOf } from '../../bench/policies/play.js';
import { rotePlayer } from '../../bench/policies/simple.js';
import { slowIt } from '../../support/sweep.js';

interface OldGame {
  seed: string;
  /** The house, as its edition stores it. */
  text: string;
  /** Each input and what it led to. A fight shows no coins. */
  turns: { input: Input; health: number; coins?: number; score: number }[];
  /** States as they were saved, by the number of inputs before them. */
  saves: Record<string, any>;
  ending: string;
}

// Played by commit 6a1473d. Never regenerate it.
const GAMES: OldGame[] = JSON.parse(
  gunzipSync(readFileSync(packagePath('test/fixtures/manor/6a1473d-games.json.gz'))).toString(),
);

const SAVES = GAMES.flatMap((old) => Object.entries(old.saves).map(([at, save]) => ({ ...old, at: Number(at), save })));
const move = (id: string) => ({ kind: 'move', id }) as const;

describe('a first-season save', () => {
  it('keeps its room, health, kit and score, and ranks in season 1', () => {
    for (const { text, turns, at, save } of SAVES) {
      const { health, score } = turns[at - 1];
      const { items, weapons } = save.mode.fight?.hero ?? save.hero;
      const kept = { at: save.at, coins: save.coins, keys: save.keys, hero: { hp: health, items, weapons } };
      expect(upgrade(save, readHouse(text))).toMatchObject(kept);
      const scene = manorKind.load(text).view(save);
      expect(scene).toMatchObject({ score, season: 1 });
      expect(JSON.stringify(scene)).not.toMatch(/undefined|NaN/);
    }
  });

  it('plays the button that was pressed next, with the same health after it', () => {
    for (const { text, turns, at, save } of SAVES) {
      const next: any = manorKind.load(text).step(save, turns[at].input);
      expect([next.hero.hp, next.house]).toEqual([turns[at].health, undefined]);
    }
  });

  slowIt('plays on to an ending, with the clock stopped and no points for time', () => {
    for (const { text, save } of SAVES) {
      const { state, scene } = [...turnsOf(upgrade(save, readHouse(text)), rotePlayer())].at(-1)!;
      expect([Boolean(scene.ending), scene.season, state.left, state.tally.time]).toEqual([true, 1, 120, undefined]);
    }
  });

  it('loses nothing by a button that opened a menu', () => {
    const { text, save } = SAVES.find((old) => old.save.mode.is === 'fight')!;
    const game = manorKind.load(text);
    for (const id of ['item', 'weapon', 'back']) expect(game.view(game.step(save, move(id)))).toEqual(game.view(save));
  });

  it('hurries to the study, and can still fight if it was saved facing the master', () => {
    const { text, save } = SAVES.find((old) => old.save.mode.is === 'room')!;
    const [game, house] = [manorKind.load(text), readHouse(text)];
    const inStudy: any = game.step({ ...save, keys: 3 }, move('hurry'));
    expect([inStudy.at, inStudy.mode.is]).toEqual([house.study, 'fight']);
    const facing = { ...inStudy, mode: { is: 'room' } };
    expect(game.view(facing).moves.map(({ id }) => id)).toContain('fight');
    expect(optionsOf(upgrade(facing, house))).toContain('fight');
  });

  it('goes on holding its own house, if its edition has none', () => {
    const { text, turns, at, save } = SAVES[0];
    const game = manorKind.load('');
    const next = game.step({ ...save, house: JSON.parse(text) }, turns[at].input);
    expect(game.view(next)).toEqual(manorKind.load(text).view(manorKind.load(text).step(save, turns[at].input)));
  });

  it('is refused if a later version wrote it', () => {
    const { text, save } = SAVES[0];
    expect(() => manorKind.load(text).view({ ...save, version: 2 })).toThrow('version 2');
  });
});

it('a first-season house can be begun, and announces its stopped clock', () => {
  const game = manorKind.load(GAMES[0].text);
  const scene = game.view(game.step(game.start('seed'), { kind: 'answer', value: 'Ada' }));
  expect(scene).toMatchObject({ heading: 'Dark Room', season: 1, text: expect.stringContaining('A Stopped Clock') });
});
