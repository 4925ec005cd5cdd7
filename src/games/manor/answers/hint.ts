import { present } from '../../../engine/combat/index.js';
import { HINTS, LOCK_LINES } from '../content/answers/house.js';
import { lockOn } from '../rules/locks.js';
import { unfoundSecret } from '../rules/secrets.js';
import { isGuarded, KEYS_NEEDED, type ManorState, memoryOf, offerHere, wordFor } from '../state.js';

export function hint(state: ManorState): string {
  const { mode } = state;
  if (mode.is === 'naming' || mode.is === 'guest' || mode.is === 'fight') return HINTS[mode.is];
  if (mode.is === 'lock') return nudge(state, mode.room);
  return present([nextAim(state), unfoundSecret(state) && HINTS.secret]).join(' ');
}

/** Never the lock's own hint, which costs a wrong answer. */
function nudge(state: ManorState, index: number): string {
  const { kind } = lockOn(state, index);
  return present([
    LOCK_LINES[kind].nudge,
    wordFor(state, index) && HINTS.wordNoted,
    memoryOf(state, index).wrongAnswers ? HINTS.hintGiven : 'A wrong answer earns a better hint, at a price.',
  ]).join(' ');
}

function nextAim(state: ManorState): string {
  if (offerHere(state)) return HINTS.offer;
  if (isGuarded(state)) return HINTS.guarded;
  if (state.at === state.house.study) return HINTS.finale;
  const missing = KEYS_NEEDED - state.keys;
  if (missing <= 0) return HINTS.study;
  return `Find ${missing === 1 ? 'one more silver key' : `${missing} silver keys`}, then the study. A door marked 🗝️ has one behind it.`;
}
