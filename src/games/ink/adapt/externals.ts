import type { Story } from 'inkjs/engine/Story';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import { StringValue } from 'inkjs/engine/Value';
import { LOST } from '../../../engine/stories/problem.js';
import { blocksOf } from '../check/survey.js';
import { isCommand, placeOf } from '../ink-command.js';

const { CommandType } = ControlCommand;
const MOST_NAMED = 5;

/** Each EXTERNAL that has no ink function, and what it gives instead: 0, or nothing. */
export type Externals = [name: string, result: 0 | null][];

/** What a story does with a call's result, from least to most. */
const USES = ['none', 'printed', 'computed'] as const;
type Use = (typeof USES)[number];

type Loss = { message: string; file?: string; line?: number };

/** Parlor binds no function of a game's own, and ink refuses to start a story that calls one with no fallback. */
export function standInFor(story: Story): { externals: Externals; losses: Loss[] } {
  const root = story.mainContentContainer;
  const calls = new Map<string, { use: Use; call: Divert }>();
  for (const block of blocksOf(root)) {
    for (const [at, call] of block.entries()) {
      if (!(call instanceof Divert) || !call.isExternal) continue;
      const name = call.targetPathString ?? '';
      if (root.namedContent.has(name)) continue;
      const use = useOf(block, at);
      const known = calls.get(name);
      if (!known || USES.indexOf(use) > USES.indexOf(known.use)) calls.set(name, { use, call });
    }
  }

  const losses: Loss[] = [];
  const idle: string[] = [];
  for (const [name, { use, call }] of calls) {
    if (use === 'none') {
      idle.push(name);
      continue;
    }
    const result = use === 'printed' ? 'is printed, but is blank here' : 'is used, but is always 0 (false) here';
    const fix = `Add an ink function that returns a value: === function ${name}(${call.externalArgs ? '…' : ''}) ===`;
    losses.push({ ...placeOf(call), message: `${LOST.logic}: the result of EXTERNAL ${name} ${result}. ${fix}` });
  }
  if (idle.length > 0) {
    const names = idle.slice(0, MOST_NAMED).join(', ');
    const more = idle.length > MOST_NAMED ? ` and ${idle.length - MOST_NAMED} more` : '';
    const fix = 'An ink function of the same name would run instead.';
    losses.push({ message: `${LOST.decoration}: calls to EXTERNAL ${names}${more} do nothing here. ${fix}` });
  }
  return { externals: Array.from(calls, ([name, { use }]) => [name, use === 'computed' ? 0 : null]), losses };
}

function useOf(block: InkObject[], at: number): Use {
  if (isCommand(block[at + 1], CommandType.PopEvaluatedValue)) return 'none';
  if (!isCommand(block[at + 1], CommandType.EvalOutput)) return 'computed';
  // {fade()} on a line of its own is a common way to write ~ fade().
  return hasWordsBeside(block, at, -1) || hasWordsBeside(block, at, 1) ? 'printed' : 'none';
}

/** Looks along the call's line. Strings inside { } are arguments, not words. */
function hasWordsBeside(block: InkObject[], from: number, step: 1 | -1): boolean {
  let isLogic = true;
  for (let at = from + step; block[at]; at += step) {
    const item = block[at];
    if (isCommand(item, CommandType.EvalStart, CommandType.EvalEnd)) isLogic = !isLogic;
    else if (isCommand(item, CommandType.BeginTag, CommandType.EndTag)) return false;
    else if (item instanceof StringValue && !isLogic && (item.isNewline || item.isNonWhitespace))
      return !item.isNewline;
  }
  // A line that ends inside logic is a choice's label or a string.
  return isLogic;
}
