// A move's words, as the terms that a reply is compared with.
import { LRUCache } from 'lru-cache';
import type { Say } from '../../locales/index.js';
import type { Move, Words } from '../game.js';
import type { Wording } from './hits.js';
import { withoutSmallPrint, wordsOfMove } from './labels.js';
import { isIn, means, termsOf, type Term } from './terms.js';

// The same moves come round again and again, and stemming their words is most of the work of reading a reply.
const known = new LRUCache<string, Wording[]>({ max: 1000 });

export function wordingsOf(move: Move, say: Say): Wording[] {
  const words = wordsOfMove(move, say);
  const key = JSON.stringify([say.language, move.tone, words]);
  const wordings = known.get(key) ?? stem(words, move, say);
  known.set(key, wordings);
  return wordings;
}

function stem({ phrases = [], names = [], verbs = [], objects = [] }: Words, move: Move, say: Say): Wording[] {
  const read = (text: string, isLoose = false): Term[] =>
    termsOf(withoutSmallPrint(text), say, { isLoose }).filter((term, at) => at === 0 || !isIn(say, 'pronouns', term));

  const commands = phrases.flatMap((phrase) => {
    const [verb] = read(phrase, move.tone === 'hostile');
    const terms = read(phrase).slice(1);
    if (!verb) return [];
    const whole = [{ ...verb, senses: verb.senses.filter((sense) => sense !== 'handle') }, ...terms];
    // "Go and plate up" is also "plate up".
    return means(verb, 'go') && /^\S+ and /.test(phrase) ? [whole, terms] : [whole];
  });
  const named = names.map((name) => read(name));
  const others = [
    ...objects.flatMap((object) => read(object)),
    ...named.flat(),
    ...commands.flatMap((terms) => terms.slice(1)),
  ];
  const nameVerbs = verbs.flatMap((verb) => termsOf(verb, say));
  return [
    ...named.map((terms) => ({ verbs: nameVerbs, terms, isName: true, objects: others })),
    ...commands.map((terms, at) => ({
      verbs: terms.slice(0, 1),
      terms: terms.slice(1),
      isName: false,
      isMain: at === 0,
      objects: others,
    })),
  ];
}
