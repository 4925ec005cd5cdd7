// Tries each option in games of its own imagining, played out by the careful player, and takes the best on average.
import { hashSeed } from '../../../src/engine/dice.js';
import { ENDINGS } from '../../../src/games/manor/content/endings.js';
import { scoreOf } from '../../../src/games/manor/rules/score.js';
import { optionsOf, step } from '../../../src/games/manor/rules/step.js';
import type { ManorState } from '../../../src/games/manor/index.js';
import { carefulMove, carefulPlayer, weigh } from './careful.js';
import { ITEM_WORTH } from './fight.js';
import { guestFor, move, type Policy } from './policy.js';

/** Trials of each option in each heat. The worse half drops out between heats. */
const HEATS = { offer: [8, 8], room: [3, 4], fight: [4, 8] };
const LONGEST_TRIAL = 150;
/** In points, beyond what a win scores. */
const WIN = 500;

export function plannerPlayer(seed = '', guest = guestFor(seed)): Policy {
  const careful = carefulPlayer(seed, guest);
  return (scene, imagine) => {
    if (scene.question || scene.moves[0]?.id === 'guest:0') return careful(scene, imagine);
    const state = imagine();
    const { mode } = state;
    const isFight = mode.is === 'fight';
    const habit = carefulMove(state);
    const others = isFight
      ? optionsOf(state).filter((id) => !id.startsWith('weapon'))
      : weigh(state)
          .flatMap(({ id, worth }) => (worth > -250 ? id : []))
          .slice(0, 4);
    let rivals = [...new Set([habit, ...others])].map((id) => ({ id, total: 0 }));
    for (const trials of isFight ? HEATS.fight : habit.startsWith('pick') ? HEATS.offer : HEATS.room) {
      if (rivals.length === 1) break;
      for (let trial = 0; trial < trials; trial++) {
        // Every option meets the same house and dice, so that luck cancels out.
        const world = isFight ? reroll(state, trial + trials * 100) : imagine();
        for (const rival of rivals)
          rival.total += playOut(step(world, move(rival.id)), isFight && world.at !== world.house.study);
      }
      rivals = rivals.sort((a, b) => b.total - a.total).slice(0, Math.max(2, Math.ceil(rivals.length / 2)));
    }
    return move(rivals[0]!.id);
  };
}

function reroll(state: ManorState, trial: number): ManorState {
  const dice = hashSeed(`${state.dice} ${trial}`);
  return state.mode.is === 'fight'
    ? { ...state, dice, mode: { ...state.mode, fight: { ...state.mode.fight, dice } } }
    : state;
}

/** In points. A lesser fight is judged by what is left after it, and anything else by how the game ends. */
function playOut(start: ManorState, isSkirmish: boolean): number {
  let [state, masterLeft] = [start, 1];
  for (let moves = 0; state.mode.is !== 'over' && moves < LONGEST_TRIAL; moves++) {
    const { mode, hero } = state;
    if (isSkirmish && mode.is !== 'fight') {
      const kit = hero.items.reduce((sum, { id }) => sum + ITEM_WORTH[id], 0);
      const hasFled = state.memories.some(({ foes }) => foes === 'fled');
      return WIN + 15 * (hero.hp + kit) + 6 * state.left + scoreOf(state) - (hasFled ? 200 : 0);
    }
    const master = mode.is === 'fight' && state.at === state.house.study ? mode.fight.foes[0]! : undefined;
    if (master) masterLeft = master.hp / master.enemy.maxHp;
    state = step(state, mode.is === 'lock' ? { kind: 'answer', value: 0 } : move(carefulMove(state)));
  }
  const isWon = state.mode.is === 'over' && ENDINGS[state.mode.ending].outcome === 'win';
  // Health to spare, or a near miss, says how luck might have gone otherwise.
  return scoreOf(state) + (isWon ? WIN + 6 * Math.min(state.hero.hp, 25) : 300 * (1 - masterLeft));
}
