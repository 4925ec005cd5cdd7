// What is around the player.
import type { Fight } from '../../../engine/combat/index.js';
import { hashSeed } from '../../../engine/dice.js';
import { OUTSIDE } from '../content/answers/house.js';
import { SCENERY } from '../content/scenery/index.js';
import type { Fixture } from '../content/types.js';
import { fightIn } from '../rules/foes.js';
import { isGuarded, type ManorState, roomAt } from '../state.js';

export function isOutside({ mode }: ManorState): boolean {
  return mode.is === 'naming' || mode.is === 'guest';
}

export function fixturesHere(state: ManorState): Fixture[] {
  return isOutside(state) ? OUTSIDE : (SCENERY[roomAt(state).kind]?.fixtures ?? []);
}

/** The fight that is on, or that the room's foes are waiting for. */
export function fightHere(state: ManorState): Fight | undefined {
  if (state.mode.is === 'fight') return state.mode.fight;
  return isGuarded(state) ? fightIn(state) : undefined;
}

/** The same words get the same line until the game moves on. */
export function lineFor({ dice, left, at }: ManorState, typed: string, lines: string[]): string {
  return lines[hashSeed(`${dice} ${left} ${at} ${typed}`) % lines.length] ?? '';
}
