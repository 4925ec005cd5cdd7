// A mystery in a language. Each clue is a whole sentence of that language's file.
import type { MessageId, Say } from '../../../locales/index.js';
import { listOf } from '../../../text/list.js';
import { isGroup, kindOf, partOf, type Group, type Person, type Thing } from './cast.js';
import { formOf, type Clue } from './clues.js';
import type { Fact, Step } from './reasoning.js';

/** As in a list or a menu. */
export function nameOf(id: Thing, say: Say): string {
  return say(`case-${id}`);
}

/** As in a sentence: "the Cook", "in the Library", and an object as it follows "had". A group only picks a variant. */
function inSentence(id: Thing | Group, say: Say): string {
  return isGroup(id) ? id : say(`case-${id}.said`);
}

/** A clue whose joke an earlier one has made is told without it. */
export function tellClues(clues: Clue[], say: Say): string[] {
  const jokes = clues.map(jokeOf);
  return clues.map((clue, at) => {
    const isRepeat = jokes.indexOf(jokeOf(clue)) < at;
    if (!isRepeat || !('is' in clue)) return tellClue('case-clue', clue, say);
    return clue.is.length > 1 ? tellClue('case-plain-clue', clue, say) : tellFact(clue as Fact, say);
  });
}

/** Each form has a joke for each group that it can name. */
function jokeOf(clue: Clue): string {
  return [formOf(clue), ...idsIn(clue).filter(isGroup)].join(' ');
}

function tellClue(message: 'case-clue' | 'case-plain-clue', clue: Clue, say: Say): string {
  const facts: Record<string, string> = {};
  for (const id of idsIn(clue)) facts[kindOf(id) in facts ? 'other' : kindOf(id)] = inSentence(id, say);
  return sentence(say(`${message}.${formOf(clue)}` as MessageId, facts), say);
}

function tellFact({ subject, is: [id] }: Fact, say: Say): string {
  const who =
    subject === 'writer'
      ? say('case-who.writer')
      : say(`case-who.${partOf(subject)}`, { what: inSentence(subject, say) });
  return sentence(say(`case-fact.${kindOf(id)}`, { who, what: inSentence(id, say) }), say);
}

export function tellAnswer({ suspect, room, object }: Person, say: Say): string {
  const facts = { suspect: inSentence(suspect, say), room: inSentence(room, say), object: inSentence(object, say) };
  return sentence(say('case-answer', facts), say);
}

/** A line for each step, with the three parts of the answer in bold. */
export function tellSteps(steps: Step[], say: Say): string[] {
  return steps.map(({ clues, fact }, at) => {
    const text = tellFact(fact, say);
    return say(at === 0 ? 'case-first-step' : 'case-step', {
      clues: listOf(say, clues.map(String), 'long'),
      count: clues.length,
      fact: fact.subject === 'writer' && !isGroup(fact.is[0]) ? `**${text}**` : text,
    });
  });
}

function idsIn(clue: Clue): (Thing | Group)[] {
  return [clue.subject, ...('is' in clue ? clue.is : [clue.apartFrom])].filter((id) => id !== 'writer');
}

function sentence(text: string, { language }: Say): string {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}
