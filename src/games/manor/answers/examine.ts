import type { Answer } from '../../../engine/game.js';
import { findNamed } from '../../../engine/typing/index.js';
import type { Say } from '../../../locales/index.js';
import { wordsOf } from '../../../text/fold.js';
import { wordList } from '../../../text/word-lists.js';
import { BRUSH_OFFS, CLOCK, COINS, DOORS_CAN_WAIT, KEYS, LOCK_LINES, SELF } from '../content/answers/house.js';
import { ALL_OMENS } from '../content/omens.js';
import { kindOf } from '../content/rooms/index.js';
import type { Fixture } from '../content/types.js';
import { clockFace, isLate } from '../rules/clock.js';
import { lockOn } from '../rules/locks.js';
import { describeOmen } from '../rules/opening.js';
import { isRevealed } from '../rules/walking.js';
import { KEYS_NEEDED, type ManorState, offerHere, roomAt } from '../state.js';
import { doorMoves } from '../view/doors.js';
import { view } from '../view/view.js';
import { fixturesHere, isOutside, lineFor } from './here.js';
import { describeSetting, look } from './look.js';
import { formerFoes, standingFoes, thingsHeld, thingsOnShow } from './things.js';

/** By the shortcut of a door's move. */
const DIRECTIONS: Record<string, string> = { N: 'north', S: 'south', E: 'east', W: 'west', L: 'left', R: 'right' };

export function examine(state: ManorState, text: string, say: Say): Answer | undefined {
  const line = describeThing(state, text, say) ?? (isInProse(state, text, say) && lineFor(state, text, BRUSH_OFFS));
  return line ? { text: line } : undefined;
}

/** The line of whatever here these words name. */
export function describeThing(state: ManorState, text: string, say: Say): string | undefined {
  const facing = [...standingFoes(state, say), ...lockHere(state)];
  const fixtures = fixturesHere(state);
  // The earlier thing wins a name that two share.
  const things = [
    ...facing,
    ...thingsOnShow(state, say),
    ...fixtures,
    ...thingsHeld(state, say),
    ...(isOutside(state) ? [] : [...formerFoes(state, say), ...doorsHere(state), ...roomItself(state, say)]),
    ...thingsAlwaysThere(state),
  ];
  // The reader counts "me" among its pronouns, but here it names the player.
  const isUnnamed = wordsOf(text).every((word) => wordList(say, 'pronouns').has(word) && word !== 'me');
  const thing = isUnnamed ? (facing[0] ?? fixtures[0]) : findNamed(things, text, say);
  return thing?.text;
}

function isInProse(state: ManorState, text: string, say: Say): boolean {
  const prose = `${view(state, say).text} ${isOutside(state) ? '' : describeSetting(state)}`;
  const names = [...new Set(wordsOf(prose))].filter((word) => word.length > 2);
  return findNamed([{ names }], text, say) !== undefined;
}

function lockHere(state: ManorState): Fixture[] {
  if (state.mode.is !== 'lock') return [];
  const { kind, puzzle } = lockOn(state, state.mode.room);
  const { names, text } = LOCK_LINES[kind];
  return [{ names: ['lock', 'door', 'puzzle', 'riddle', ...names], text: `${text}\n${puzzle}` }];
}

/** All the doors together, then each by its direction. They say no more than the card does. */
function doorsHere(state: ManorState): Fixture[] {
  const all = ['doors', 'exits'];
  const hasNoDoors = state.mode.is === 'fight' || state.at === state.house.study || offerHere(state);
  if (hasNoDoors) return [{ names: [...all, ...Object.values(DIRECTIONS)], text: DOORS_CAN_WAIT }];
  const doors = doorMoves(state).flatMap(({ id, label, shortcut = '' }) => {
    const direction = DIRECTIONS[shortcut];
    if (!direction) return [];
    const to = Number(id.split(':')[1]);
    // The dark room's hints are in its text, and not on its buttons.
    const hint = state.at === 0 && !isRevealed(state, to) ? `: ${kindOf(roomAt(state, to).kind).hint}` : '';
    return { names: [direction, `${direction} door`], text: `🚪 ${label}${hint}` };
  });
  return [{ names: all, text: doors.map(({ text }) => text).join('\n') }, ...doors];
}

function roomItself(state: ManorState, say: Say): Fixture[] {
  return [{ names: ['room', kindOf(roomAt(state).kind).name], text: look(state, say) }];
}

function thingsAlwaysThere(state: ManorState): Fixture[] {
  const { hero, keys, coins, left } = state;
  const health = hero.hp * 3 <= hero.maxHp ? SELF.dying : hero.hp < hero.maxHp ? SELF.hurt : SELF.well;

  const omen = ALL_OMENS[state.house.rules.omen.id];
  const withFigure = ({ names, text }: Fixture, figure: string): Fixture => ({ names, text: `${text}\n> ${figure}` });
  return [
    withFigure({ names: SELF.names, text: health }, `❤️ ${hero.hp}/${hero.maxHp}`),
    withFigure(CLOCK, `${clockFace(left)}${isLate(state) ? '' : ` · ${left} min left`}`),
    withFigure(KEYS, `🗝️ ${Math.min(keys, KEYS_NEEDED)}/${KEYS_NEEDED}`),
    withFigure(COINS, `🪙 ${coins}`),
    ...(state.mode.is === 'naming' ? [] : [{ names: ['omen', omen.name], text: describeOmen(state) }]),
  ];
}
