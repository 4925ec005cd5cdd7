import { CHIMES, TOLLS } from '../content/remarks.js';
import { added, type Twists } from '../content/twists.js';
import { type Draft, type ManorState, twist } from '../state.js';
import { mark } from './log.js';
import { pickForHouse, pickLine } from './narration.js';

export const TOLL = 5;
export const REST_MINUTES = 5;
/** The minutes left at eleven. */
export const ELEVEN = 60;
const WARNING = 15;
/** After midnight, foes gain a point of damage and a tenth more health each time this many minutes pass. */
const LATE_STEP_MINUTES = 4;

export function isLate({ left }: ManorState): boolean {
  return left <= 0;
}

export function minutesFor(state: ManorState, what: 'room' | 'deed' | 'round'): number {
  return Math.max(0, twist(state, `${what}Minutes`));
}

/** Negative minutes turn the clock back, though never back past midnight. */
export function advanceClock(draft: Draft, minutes: number): void {
  if (minutes > 0 || !isLate(draft)) draft.left -= minutes;
}

/** Time spent outside a fight. After midnight it costs health too, though never the player's last. */
export function spendTime(draft: Draft, minutes: number): void {
  const toll = isLate(draft) ? Math.min(TOLL, draft.hero.hp - 1) : 0;
  if (toll > 0) {
    draft.hero = { ...draft.hero, hp: draft.hero.hp - toll };
    draft.news.push(`${pickLine(draft, TOLLS)} **−${toll}** ❤️`);
  }
  advanceClock(draft, minutes);
}

function describeMidnight(state: ManorState): string {
  if (twist(state, 'deadline')) return 'At midnight you die, unless the master has.';
  return twist(state, 'lateFights')
    ? `Midnight heals the master. After it, each room, choice and round costs ${TOLL} ❤️.`
    : `After midnight, foes grow ever stronger, and rooms and choices cost ${TOLL} ❤️ and score nothing.`;
}

export function twistsNow(state: ManorState): Twists {
  if (!isLate(state)) return state.twists;
  const steps = 1 + Math.floor(-state.left / LATE_STEP_MINUTES);
  return added(state.twists, { foeDamage: steps, foeHealth: 10 * steps, fatigue: TOLL * twist(state, 'lateFights') });
}

/** Announces eleven, the warning or midnight, if the clock has passed it since `before`. */
export function announceTime(before: ManorState, draft: Draft): void {
  const passed = (left: number): boolean => before.left > left && draft.left <= left;
  if (passed(0)) mark(draft, 'midnight');
  if (passed(0)) draft.news.push(`🕛 ${pickForHouse(draft, CHIMES.midnight)} **The house has turned on you.**`);
  else if (passed(WARNING)) draft.news.push(`⚠️ ${pickForHouse(draft, CHIMES.warning)} **${describeMidnight(draft)}**`);
  else if (passed(ELEVEN)) draft.news.push(`🕚 ${pickForHouse(draft, CHIMES.eleven)}`);
}

export function clockFace(left: number): string {
  const minutes = (((12 * 60 - left) % 720) + 720) % 720;
  const hour = Math.floor(minutes / 60) || 12;
  const face =
    left > 0 && left <= WARNING ? '⚠️' : String.fromCodePoint(0x1f550 + hour - 1 + (minutes % 60 >= 30 ? 12 : 0));
  return `${face} ${hour}:${String(minutes % 60).padStart(2, '0')}`;
}
