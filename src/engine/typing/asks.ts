// Replies that ask for something, and make no move.
import type { Say } from '../../locales/index.js';
import type { Query } from '../game.js';
import { isFiller, isIn, means, termsOf, type Term } from './terms.js';

export interface Ask {
  topic: Exclude<Query['topic'], 'other'> | 'help' | 'undo' | 'again' | 'restart';
  /** The whole reply, or for `examine` the thing that it names. */
  text: string;
}

/** By the sense of the word that asks. */
const TOPICS: Record<string, Ask['topic']> = {
  pockets: 'inventory',
  map: 'map',
  score: 'score',
  hint: 'hint',
  help: 'help',
  undo: 'undo',
  again: 'again',
  restart: 'restart',
};

export function readAsk(reply: string, say: Say): Ask | undefined {
  const isTopic = (term: Term): boolean => means(term, ...Object.keys(TOPICS));
  const terms = termsOf(reply, say).filter(
    (term) => isTopic(term) || isIn(say, 'pronouns', term) || !isFiller(term.text, say),
  );
  if (terms.some((term) => isIn(say, 'negations', term))) return undefined;
  const isLooking = (term: Term | undefined): boolean => means(term, 'look', 'examine');
  const rest = terms.filter(
    (term) =>
      isTopic(term) ||
      (!isLooking(term) && !(['particles', 'pronouns', 'questions'] as const).some((name) => isIn(say, name, term))),
  );
  // "show me the map" and "open inventory".
  const nouns = rest.filter(
    (term, at) => at > 0 || rest.length === 1 || !means(term, 'show', 'open', 'take', 'search'),
  );
  const asked = Object.keys(TOPICS).find((sense) => nouns.length > 0 && nouns.every((term) => means(term, sense)));
  const topic = asked && TOPICS[asked];
  if (topic) return { topic, text: reply };

  // Japanese and German put the verb last.
  const verb = [terms[0], say.language === 'en' ? undefined : terms.at(-1)].find(isLooking);
  if (!verb) return undefined;
  const pronoun = terms.find((term) => isIn(say, 'pronouns', term));
  const isRoom = rest.every((term) => means(term, 'room'));
  if (isRoom && (rest.length > 0 || !pronoun)) return { topic: 'look', text: reply };
  return { topic: 'examine', text: isRoom ? (pronoun?.text ?? '') : rest.map(({ text }) => text).join(' ') };
}
