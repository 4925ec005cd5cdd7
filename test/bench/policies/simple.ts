// Players who read the card and follow a rule.
import { between, hashSeed } from '../../../src/engine/dice.js';
import type { Move, Scene } from '../../../src/engine/game.js';
import { guestFor, isNewDoor, move, offered, type Reader } from './policy.js';
import { solve } from './puzzles.js';

/** Presses any button, and types any answer. */
export function randomPlayer(seed: string): Reader {
  const holder = { dice: hashSeed(`random ${seed}`) };
  const below = (bound: number): number => between(holder, 0, bound - 1);
  return (scene) => {
    const moves = offered(scene);
    const chosen = moves[below(moves.length + (scene.question ? 1 : 0))];
    if (chosen) return move(chosen.id);
    return { kind: 'answer', value: scene.question?.kind === 'number' ? below(100) : 'Pat' };
  };
}

/** Guards on 💥 or ↩️, and otherwise hits the first foe. */
export function roteFightMove(scene: Scene): string {
  const attack = offered(scene).find(({ id }) => id.startsWith('attack:'));
  return !attack || scene.panels?.some(({ text }) => /💥|↩️/.test(text)) ? 'guard' : attack.id;
}

export interface Habits {
  /** With three keys, it goes to the study once this few minutes are left. */
  leavesAt?: number;
  fight?: (scene: Scene) => string;
  /** Which of an offer's weapons or relics it takes. */
  pick?: (scene: Scene) => string;
  guest?: number;
}

/**
 * The rule that solved the first Manor: enter every room, take the stat boosts, guard on 💥 or ↩️, otherwise hit the
 * first foe, and use no combat item. Adapted to the clock, it takes doors with keys first and deadly ones last, heals
 * between fights, solves the locks, takes the hardest-hitting weapon, and is in the study before midnight.
 */
export function rotePlayer(seed = '', habits: Habits = {}): Reader {
  const { leavesAt = 30, fight = roteFightMove, pick = hardestHitting, guest = guestFor(seed) } = habits;
  return (scene) => {
    const { question, status = '' } = scene;
    if (question) return { kind: 'answer', value: question.kind === 'name' ? 'Pat' : solve(scene.text) };
    const moves = offered(scene);
    const first = (pattern: RegExp): Move | undefined => moves.find(({ id }) => pattern.test(id));
    if (first(/^guard/)) return move(fight(scene));
    // A player who has not unlocked every guest is offered fewer.
    if (first(/^guest/)) return move(`guest:${guest % moves.filter(({ id }) => id.startsWith('guest')).length}`);
    if (first(/^pick/)) return move(pick(scene));

    const [hp = 0, maxHp = 0] = /❤️ (\d+)\/(\d+)/.exec(status)?.slice(1).map(Number) ?? [];
    const left = Number(/(\d+) min left/.exec(status)?.[1] ?? 0);
    const needsKeys = !status.includes('3/3');
    const lines = scene.panels?.flatMap(({ text }) => text.split('\n')) ?? [];
    const deed = (pattern: RegExp): Move | undefined =>
      moves.find(
        ({ id, label }) =>
          id.startsWith('deed:') &&
          !label.includes('(') &&
          lines.some((line) => line.includes(`**${label}**`) && pattern.test(line)),
      );
    const remedy = moves.find(
      ({ id, label }) => /^(heal|rest)/.test(id) && maxHp - hp >= Number(/heal (\d+)/.exec(label)?.[1]),
    );
    const doors = moves.filter(isNewDoor);
    const study = doors.find(({ label }) => label.includes('Study'));
    const appeal = ({ label }: Move): number =>
      Number(needsKeys && label.includes('🗝️')) - 2 * Number(label.includes('☠️'));
    const [door] = doors.filter((other) => other !== study).sort((a, b) => appeal(b) - appeal(a));
    const chosen =
      first(/^deed:strike/) ??
      remedy ??
      deed(/no fight/) ??
      first(/^fight/) ??
      (left > 10
        ? (deed(/max ❤️|to hit|\+\d damage|\+\d armour/) ?? (maxHp - hp >= 6 ? deed(/heal/) : undefined))
        : undefined) ??
      (left <= leavesAt || door?.label.includes('☠️') ? study : undefined) ??
      door ??
      study;
    return move(chosen?.id ?? 'leave');
  };
}

export function hardestHitting({ panels = [] }: Scene): string {
  // A line in italics is a note, and no choice.
  const lines = panels[0]!.text.split('\n').filter((line) => line.includes('**'));
  const damages = lines.map((line) => {
    const [chance = 0, min = 0, max = 0] = /(\d+)% for (\d+)–(\d+)/.exec(line)?.slice(1).map(Number) ?? [];
    return chance * (min + max) * (line.includes('reload') ? 0.6 : 1);
  });
  return `pick:${damages.indexOf(Math.max(...damages))}`;
}

/** As rote, but in the study it uses every item that it has, and a remedy whenever it is under half health. */
function emptyPockets(scene: Scene): string {
  const rote = roteFightMove(scene);
  const [hp = 0, maxHp = 0] =
    /(\d+)\/(\d+)/
      .exec(scene.panels?.find(({ text }) => text.startsWith('🗡️'))?.title ?? '')
      ?.slice(1)
      .map(Number) ?? [];
  const item = scene.moves.find(
    ({ id, detail = '' }) =>
      id.startsWith('item:') && (detail.includes('cures') ? hp * 2 < maxHp : scene.heading === 'Study'),
  );
  return rote === 'guard' || !item ? rote : item.id;
}

/** Simple rules that were tried in the hope of winning without thought. */
export const DULL_PLAYERS: Record<string, (seed: string) => Reader> = {
  'rote, emptying its pockets at the master': (seed) => rotePlayer(seed, { fight: emptyPockets }),
};
