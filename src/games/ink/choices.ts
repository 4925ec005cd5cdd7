import type { Story } from 'inkjs/engine/Story';
import { type Say, sayIn } from '../../locales/index.js';
import type { Move, Question } from '../../engine/game.js';
import { givingUpLast } from '../../engine/give-up.js';
import { labelBlanks } from './blank-labels.js';
import { isUnclickable } from './common-tags.js';
import { StoryFault } from '../../engine/stories/fault.js';
import { findFoe } from './fight.js';
import { fromHtml } from './html.js';
import type { Own } from './own/index.js';
import { parseTag, type FightTag, type InputTag } from './tags.js';

export interface Choices {
  /** Each id is the index of its ink choice. */
  moves: Move[];
  typed?: { question: Question; variable: string; index: number };
}

/** Sorts ink's current choices into moves and at most one typed question. */
export function readChoices(story: Story, say: Say = sayIn(), own?: Own, answers: string[] = []): Choices {
  const choices: Choices = { moves: [] };
  const labels = story.currentChoices.map(({ text }) => fromHtml(text, { plain: true, typed: answers }).trim());
  const blanks = story.currentChoices.filter(
    ({ tags }, at) => !labels[at] && !tags?.some((tag) => parseTag(tag)?.type === 'input'),
  );
  const standIns = labelBlanks(blanks, say);
  for (const { index, tags: texts } of story.currentChoices) {
    const tags = (texts ?? []).map(parseTag);
    const label = labels[index] ?? '';
    const input = tags.find((tag) => tag?.type === 'input');
    const disabled = isUnclickable(texts ?? []);
    if (input && !disabled) {
      if (choices.typed) throw new StoryFault('error', 'it asks two typed questions at once');
      choices.typed = { question: toQuestion(input, label || say('ink-your-answer')), variable: input.variable, index };
      continue;
    }
    const letter = tags.find((tag) => tag?.type === 'shortcut')?.letter;
    const shortcut = choices.moves.some((move) => move.shortcut === letter) ? undefined : letter;
    const foes = fightOn(story, index, own)?.enemies.flatMap((id) => findFoe(id, own)?.name ?? []);
    const phrases = [...tags.flatMap((tag) => (tag?.type === 'words' ? tag.phrases : [])), ...(foes ? ['attack'] : [])];
    choices.moves.push({
      id: String(index),
      label: label || (standIns.get(index) ?? say('ink-continue')),
      ...(shortcut && { shortcut }),
      ...(disabled && { disabled }),
      ...(phrases.length > 0 && { words: { phrases: [label, ...phrases], objects: foes ?? [] } }),
      ...(foes && { tone: 'hostile' }),
      ...(tags.some((tag) => tag?.type === 'give-up') && { tone: 'hostile', givesUp: true }),
    });
  }
  return { ...choices, moves: givingUpLast(choices.moves) };
}

/** A tag that names an unknown foe may be meant for another ink player, and starts no fight. */
export function fightOn(story: Story, index: number, own?: Own): FightTag | undefined {
  const fights = story.currentChoices[index]?.tags?.map(parseTag).filter((tag) => tag?.type === 'fight');
  return fights?.find(({ enemies }) => enemies.every((id) => findFoe(id, own)));
}

function toQuestion(input: InputTag, prompt: string): Question {
  return input.kind === 'number'
    ? { kind: 'number', prompt, min: input.min, max: input.max }
    : { kind: input.kind, prompt, maxLength: input.maxLength };
}
