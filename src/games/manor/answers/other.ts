// Replies that ask for nothing: a secret, an idle verb, talk at a lock, or a miss.
import type { Answer } from '../../../engine/game.js';
import { bareAnswer, findNamed, isChat, isQuestion, opensWith, saysSurely } from '../../../engine/typing/index.js';
import type { Say } from '../../../locales/index.js';
import { wordsOf } from '../../../text/fold.js';
import { HINTS, WAITING_FOR_A_NUMBER, WAITING_FOR_A_WORD } from '../content/answers/house.js';
import { IDLE_VERBS, type IdleVerb, MISSES } from '../content/answers/idle.js';
import { lockOn } from '../rules/locks.js';
import { SECRET_MOVE, secretHere, unfoundSecret } from '../rules/secrets.js';
import { type ManorState, offerHere } from '../state.js';
import { describeThing } from './examine.js';
import { fightHere, fixturesHere, lineFor } from './here.js';

/** Besides the words that examine anywhere. These are also the verbs of some moves, which come first. */
const LOOKING = ['read', 'search', 'study', 'peek', 'peer'];

/** Undefined for words that answer the scene's question. */
export function answerOther(state: ManorState, text: string, say: Say): Answer | undefined {
  const { mode } = state;
  if (mode.is === 'naming') return undefined;
  const lock = mode.is === 'lock' ? lockOn(state, mode.room) : undefined;
  if (lock?.kind === 'word') return isGuess(text, say) ? undefined : { text: lineFor(state, text, WAITING_FOR_A_WORD) };

  const secret = secretHere(state);
  if (secret && saysSurely(secret.phrases, text, say))
    return unfoundSecret(state)
      ? { input: { kind: 'move', id: SECRET_MOVE } }
      : { text: `You have found that already: 🔎 **${secret.name}**. The house does not do encores.` };

  const [verb = '', ...object] = wordsOf(text);
  const about = isQuestion(text, say) ? text : LOOKING.includes(verb) ? object.join(' ') : '';
  const described = about && describeThing(state, about, say);
  if (described) return { text: described };

  const idle = IDLE_VERBS.find((one) => opensWith(one.verbs, text, say) && applies(state, one, text, say));
  const reminder = offerHere(state) ? `\n-# ${HINTS.offer}` : '';
  if (idle) return { text: lineFor(state, text, idle.lines) + reminder };
  const miss = lineFor(state, text, lock ? WAITING_FOR_A_NUMBER : MISSES);
  return { text: miss + reminder, isMiss: true };
}

/** Every riddle's answer is one word, which may be spelled out. */
function isGuess(text: string, say: Say): boolean {
  const words = wordsOf(bareAnswer(text, say));
  return !isChat(text, say) && (words.length === 1 || words.every(({ length }) => length === 1));
}

function applies(state: ManorState, { needs }: IdleVerb, text: string, say: Say): boolean {
  if (needs === 'peace') return !fightHere(state);
  if (needs !== 'fixture') return true;
  const [, ...object] = wordsOf(text);
  return object.length === 0 || findNamed(fixturesHere(state), object.join(' '), say) !== undefined;
}
