/** A story gets each answer as it was typed. Only its comparisons are forgiving, so it needs no change. */

import { NativeFunctionCall } from 'inkjs/engine/NativeFunctionCall';
import type { Story } from 'inkjs/engine/Story';
import { BoolValue, StringValue } from 'inkjs/engine/Value';
import { fold, foldLetters } from '../../text/fold.js';
import { sameAnswer } from '../../engine/typing/answer.js';
import type { InkJson } from './ink-json.js';
import { parseTag } from './tags.js';

const EQUALS = ['==', '!='];
const CONTAINS = ['?', '!?'];

/** Makes `==`, `!=`, `?` and `!?` compare a typed answer in its folded form. Returns a function that gives the answers held just now. */
export function forgiveAnswers(story: Story, json: InkJson): () => string[] {
  const { variables, expected } = survey(json);
  const answers = (): string[] =>
    [...variables].map((name) => story.variablesState.$(name)).filter((value) => typeof value === 'string');
  if (variables.size === 0) return answers;

  function compare(operator: string, left: string, right: string): boolean | undefined {
    const typed = answers();
    if (!typed.includes(left) && !typed.includes(right)) return undefined;
    if (CONTAINS.includes(operator)) {
      const part = typed.includes(right) ? fold(right) : '';
      return foldLetters(left).includes(foldLetters(right)) || (part !== '' && fold(left).includes(part));
    }
    // A story that expects both "polish" and "Polish" means to tell them apart.
    return expected.has(left) && expected.has(right) ? left === right : sameAnswer(left, right);
  }

  const perform = story.PerformLogicAndFlowControl.bind(story);
  story.PerformLogicAndFlowControl = (content) => {
    const operator = content instanceof NativeFunctionCall ? content.name : '';
    if (!EQUALS.includes(operator) && !CONTAINS.includes(operator)) return perform(content);
    const [left, right] = story.state.evaluationStack.slice(-2);
    if (!(left instanceof StringValue && right instanceof StringValue)) return perform(content);
    const holds = compare(operator, left.value ?? '', right.value ?? '');
    if (holds === undefined) return perform(content);
    story.state.PopEvaluationStack(2);
    story.state.PushEvaluationStack(new BoolValue(holds !== operator.startsWith('!')));
    return true;
  };
  return answers;
}

/** The variables that take typed text, and the strings after an `==` or `!=`. In compiled ink, text starts with ^. */
function survey(json: InkJson): { variables: Set<string>; expected: Set<string> } {
  const found = { variables: new Set<string>(), expected: new Set<string>() };
  function visit(node: unknown): void {
    if (typeof node !== 'object' || !node) return;
    const items: unknown[] = Object.values(node);
    items.forEach((item, at) => {
      if (typeof item !== 'string' || !item.startsWith('^')) return visit(item);
      const tag = items[at - 1] === '#' ? parseTag(item.slice(1)) : undefined;
      if (tag?.type === 'input' && tag.kind !== 'number') found.variables.add(tag.variable);
      if (items[at + 1] === '/str' && EQUALS.some((operator) => operator === items[at + 2])) {
        found.expected.add(item.slice(1));
      }
    });
  }
  visit(json.root);
  return found;
}
