// A mystery in a language. Each clue is a whole sentence of that language's file.
import type { MessageId, Say } from '../../../locales/index.js';
import { listOf } from '../../../text/list.js';
import { groupOf, partOf, type Group, type Person, type Thing } from './cast.js';
import { formOf, type Clue } from './clues.js';
import type { Step } from './reasoning.js';

/** As in a list or a menu. */
export function nameOf(id: Thing, say: Say): string {
  return say(`case-${id}`);
}

/** As in a sentence: "the Cook", "in the Library", and an object as it follows "had". */
function inSentence(id: Thing, say: Say): string {
  return say(`case-${id}.said`);
}

export function tellClue(clue: Clue, say: Say): string {
  const ids = [clue.subject, ...('is' in clue ? clue.is : [clue.apartFrom])].filter((id) => id !== 'writer');
  const facts: Record<string, string> = {};
  for (const id of ids) {
    const name = isGroup(id) ? { suspect: 'rank', room: 'floor', object: 'edge' }[partOf(id)] : partOf(id);
    facts[name in facts ? 'other' : name] = isGroup(id) ? id : inSentence(id, say);
  }
  return sentence(say(`case-clue-${formOf(clue)}` as MessageId, facts), say);
}

export function tellAnswer({ suspect, room, object }: Person, say: Say): string {
  const facts = { suspect: inSentence(suspect, say), room: inSentence(room, say), object: inSentence(object, say) };
  return sentence(say('case-answer', facts), say);
}

export function tellStep({ clues, part, left }: Step, say: Say): string {
  const [one = '', other = ''] = left.map((id) => inSentence(id, say));
  return say(`case-step-${part}`, { clues: listOf(say, clues.map(String), 'long'), count: left.length, one, other });
}

function isGroup(id: Thing | Group): id is Group {
  return groupOf(id) === id;
}

function sentence(text: string, { language }: Say): string {
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}
