// What the Manor says to typed words that are no move. Nothing here changes the state.
import type { Answer, Query } from '../../../engine/game.js';
import { type Say, sayIn } from '../../../locales/index.js';
import { lockOn, opens } from '../rules/locks.js';
import { newsText } from '../rules/narration.js';
import { scoreSheet } from '../rules/score.js';
import type { ManorState } from '../state.js';
import { examine } from './examine.js';
import { hint } from './hint.js';
import { inventory } from './inventory.js';
import { look } from './look.js';
import { drawMap } from './map.js';
import { answerOther } from './other.js';

export function answer(state: ManorState, query: Query, say: Say = sayIn()): Answer | undefined {
  const { mode } = state;
  if (mode.is === 'over') return undefined;
  // The right word comes first, since it may also be a command, as "pocket" is. Examining would be guessing for nothing.
  const lock = mode.is === 'lock' && lockOn(state, mode.room);
  if (lock && lock.kind === 'word' && query.topic !== 'examine' && opens(lock, query.text, say))
    return { input: { kind: 'answer', value: lock.answer } };
  const reply = answerTopic(state, query, say);
  // `newsText` fills in the player's name.
  return reply && 'text' in reply ? { ...reply, text: newsText({ ...state, news: [reply.text] }) } : reply;
}

function answerTopic(state: ManorState, { topic, text }: Query, say: Say): Answer | undefined {
  switch (topic) {
    case 'look':
      return { text: look(state, say) };
    case 'examine':
      return examine(state, text, say);
    case 'inventory':
      return { text: inventory(state) };
    case 'score':
      return { text: scoreSheet(state) };
    case 'map':
      return { text: drawMap(state) };
    case 'hint':
      return { text: hint(state) };
    case 'other':
      return answerOther(state, text, say);
  }
}
