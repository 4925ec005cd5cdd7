import { mark } from './log.js';
import { CHIMES, TOLLS } from '../content/remarks.js';
import { type Draft, type ManorState, twist } from '../state.js';
import { vary } from './narration.js';
import { added, type Twists } from '../content/twists.js';

export const EVENING = 120;
export const TOLL = 4;
export const REST_MINUTES = 5;
const WARNING = 15;
/** After midnight, foes gain a point of damage and a tenth more health each time this many minutes pass. */
const LATE_STRIDE = 4;
const MIDNIGHT_RULE = `foes grow ever stronger, and rooms and choices cost ${TOLL} ❤️ and score nothing`;

export function isLate({ left }: ManorState): boolean {
  return left !== undefined && left <= 0;
}

export function minutesFor(state: ManorState, what: 'room' | 'deed' | 'round'): number {
  return Math.max(0, twist(state, `${what}Minutes`));
}

/** Negative minutes turn the clock back, though never back past midnight. */
export function tick(draft: Draft, minutes: number): void {
  if (draft.left !== undefined && (minutes > 0 || !isLate(draft))) draft.left -= minutes;
}

/** Time spent outside a fight. After midnight it costs health too, though never the last. */
export function spend(draft: Draft, minutes: number): void {
  const toll = isLate(draft) ? Math.min(TOLL, draft.hero.hp - 1) : 0;
  if (toll > 0) {
    draft.hero = { ...draft.hero, hp: draft.hero.hp - toll };
    draft.news.push(`${vary(draft, TOLLS)} **−${toll}** ❤️`);
  }
  tick(draft, minutes);
}

export function twistsNow(state: ManorState): Twists | undefined {
  if (!isLate(state)) return state.twists;
  const strides = 1 + Math.floor(-(state.left ?? 0) / LATE_STRIDE);
  return added(state.twists, { foeDamage: strides, foeHealth: 10 * strides });
}

/** What the clock has to say of the time since `before`. */
export function chime(before: ManorState, draft: Draft): void {
  const passed = (left: number): boolean => (before.left ?? 0) > left && (draft.left ?? 0) <= left;
  if (passed(0)) mark(draft, 'midnight');
  if (passed(0)) draft.news.push(`🕛 ${vary(draft, CHIMES.midnight)} **The house has turned on you.**`);
  else if (passed(WARNING)) draft.news.push(`⚠️ ${vary(draft, CHIMES.warning)} **After midnight, ${MIDNIGHT_RULE}.**`);
  else if (passed(60)) draft.news.push(`🕚 ${vary(draft, CHIMES.eleven)}`);
}

export function clockFace(left: number): string {
  const minutes = (((12 * 60 - left) % 720) + 720) % 720;
  const hour = Math.floor(minutes / 60) || 12;
  const face =
    left > 0 && left <= WARNING ? '⚠️' : String.fromCodePoint(0x1f550 + hour - 1 + (minutes % 60 >= 30 ? 12 : 0));
  return `${face} ${hour}:${String(minutes % 60).padStart(2, '0')}`;
}
