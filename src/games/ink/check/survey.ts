import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall';
import type { InkObject } from 'inkjs/engine/Object';
import type { Story } from 'inkjs/engine/Story';
import { IntValue, StringValue } from 'inkjs/engine/Value';
import { VariableReference } from 'inkjs/engine/VariableReference';
import { isCommand, placeOf } from '../ink-command.js';
import type { ChoiceSite } from '../../../engine/stories/report.js';

const { CommandType } = ControlCommand;

/** What can be read from a compiled story without playing it. */
export interface Survey {
  /** The choices that a player can see, so no fallback choices. */
  choices: Map<string, ChoiceSite>;
  /** Constants, with those that the story compares first. */
  numbers: number[];
  strings: string[];
  usesDice: boolean;
  hasFights: boolean;
}

/** A list of instructions: each container's content, in the order that it runs. */
export function* blocksOf(container: Container): Generator<InkObject[]> {
  yield container.content;
  for (const child of [...container.content, ...(container.namedOnlyContent?.values() ?? [])]) {
    if (child instanceof Container) yield* blocksOf(child);
  }
}

export function isOperator(item: InkObject | undefined, ...names: string[]): boolean {
  return item instanceof NativeFunctionCall && names.includes(item.name);
}

export const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];

/** A story fresh from the compiler knows its files and lines; one loaded from JSON does not. */
export function surveyStory(story: Story): Survey {
  const survey: Survey = { choices: new Map(), numbers: [], strings: [], usesDice: false, hasFights: false };
  const uncompared: Pick<Survey, 'numbers' | 'strings'> = { numbers: [], strings: [] };

  for (const block of blocksOf(story.mainContentContainer)) {
    for (const [at, item] of block.entries()) {
      if (item instanceof ChoicePoint && !item.isInvisibleDefault) {
        const site = siteOf(item, block, at);
        survey.choices.set(site.id, site);
      } else if (item instanceof IntValue && item.value !== null) {
        (isCompared(block, at) ? survey : uncompared).numbers.push(item.value);
      } else if (item instanceof StringValue && item.value) {
        survey.hasFights ||= isCommand(block[at - 1], CommandType.BeginTag) && /^\s*fight\s*:/i.test(item.value);
        const isConstant =
          isCommand(block[at - 1], CommandType.BeginString) && isCommand(block[at + 1], CommandType.EndString);
        const isLabel = block[at + 3] instanceof ChoicePoint;
        if (isConstant && !isLabel) (isCompared(block, at + 1) ? survey : uncompared).strings.push(item.value);
      }
      survey.usesDice ||= isCommand(item, CommandType.Random, CommandType.ListRandom, CommandType.SequenceShuffleIndex);
    }
  }
  survey.numbers = [...new Set([...survey.numbers, ...uncompared.numbers])];
  survey.strings = [...new Set([...survey.strings, ...uncompared.strings])];
  survey.usesDice ||= survey.hasFights;
  return survey;
}

/** ink writes `x > 5` as `x 5 >`, and `5 < x` as `5 x <`. */
function isCompared(block: InkObject[], at: number): boolean {
  const operator = block[at + 1] instanceof VariableReference ? block[at + 2] : block[at + 1];
  return isOperator(operator, ...COMPARISONS, '?', '!?');
}

function siteOf(choice: ChoicePoint, block: InkObject[], at: number): ChoiceSite {
  return {
    id: String(choice.pathOnChoice),
    label: labelOf(choice, block, at),
    ...placeOf(choice),
  };
}

/** The fixed words of a label: those before its brackets are kept in a container named `s`. */
function labelOf(choice: ChoicePoint, block: InkObject[], at: number): string {
  const start = choice.hasStartContent && choice.parent instanceof Container && choice.parent.namedContent.get('s');
  const opening = block.findLastIndex((item, index) => index < at && isCommand(item, CommandType.EvalStart));
  const items = [...(start instanceof Container ? start.content : []), ...block.slice(Math.max(opening, 0), at)];
  const tag = items.findIndex((item) => isCommand(item, CommandType.BeginTag));
  const words = (tag < 0 ? items : items.slice(0, tag)).map((item) => (item instanceof StringValue ? item.value : ''));
  return words.join('').trim() || '…';
}
