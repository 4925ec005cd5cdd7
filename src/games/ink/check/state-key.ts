import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import type { Story } from 'inkjs/engine/Story';
import { IntValue } from 'inkjs/engine/Value';
import { VariableReference } from 'inkjs/engine/VariableReference';
import { hashSeed } from '../../../engine/dice.js';
import type { StoryState } from '../game.js';
import { isCommand } from '../ink-command.js';
import { blocksOf, COMPARISONS, isOperator, type Survey } from './survey.js';

const { CommandType } = ControlCommand;

/** Reduces a visit count to the values that one use of it in the story can tell apart. */
type Reader = (visits: number) => number;

const upTo =
  (most: number): Reader =>
  (visits) =>
    Math.min(visits, most);
const EXACT = upTo(Infinity);
const BOOKKEEPING = new Set(['threadIndex', 'threadCounter', 'originalThreadIndex', 'choiceThreads']);

/**
 * Gives states that have the same future the same key. ink counts turns, threads and visits whether or not the
 * story reads them, and with those left in, no loop would ever come back to a known state.
 */
export function createStateKey(story: Story, { hasFights, usesDice }: Survey): (state: StoryState) => string {
  const readers = new Map<string, Reader[]>();
  const add = (path: unknown, reader: Reader): void =>
    void readers.set(String(path), [...(readers.get(String(path)) ?? []), reader]);
  // A fight's dice depend on the turn.
  let readsTurns = hasFights;
  let readsAnyCount = false;

  for (const block of blocksOf(story.mainContentContainer)) {
    for (const [at, item] of block.entries()) {
      if (item instanceof ChoicePoint && item.onceOnly) add(item.pathOnChoice, upTo(1));
      if (item instanceof VariableReference && item.pathForCount)
        add(item.containerForCount?.path, readerAt(block, at));
      if (isCommand(item, CommandType.VisitIndex)) add(item.parent?.path, sequenceAt(block, at));
      readsTurns ||= isCommand(item, CommandType.Turns, CommandType.TurnsSince);
      readsAnyCount ||= isCommand(item, CommandType.ReadCount);
    }
  }

  return ({ ink = {}, headingFor, fight }) => {
    const { visitCounts, turnIdx, turnIndices, flows, storySeed, ...rest } = ink;
    const visits = Object.entries(visitCounts as Record<string, number>).flatMap(([path, count]) => {
      const seen = readsAnyCount ? [count] : (readers.get(path) ?? []).map((read) => read(count));
      return seen.some(Boolean) ? [`${path}=${seen.join()}`] : [];
    });
    const place = JSON.stringify(flows, (name, value: unknown) => {
      // A thread's call stack matters, but not the number that it is filed under.
      if (name === 'choiceThreads') return Object.values(value as object);
      return BOOKKEEPING.has(name) ? undefined : value;
    });
    // A story that restarts itself gets a new seed each time.
    const seed = usesDice && storySeed;
    const text =
      JSON.stringify([headingFor, fight, rest, seed, visits.sort(), readsTurns && [turnIdx, turnIndices]]) + place;
    // 64 bits in place of a save that may run to 100 KB.
    return `${hashSeed(text)} ${hashSeed(` ${text}`)}`;
  };
}

/** `{cellar}` and `{not cellar}` tell 0 from 1, and `{cellar > 2}` counts to 3. */
function readerAt(block: InkObject[], at: number): Reader {
  const [next, then] = [block[at + 1], block[at + 2]];
  const branches = then instanceof ChoicePoint || (then instanceof Container && then.content[0] instanceof Divert);
  if (isOperator(next, '!', '&&', '||') || (isCommand(next, CommandType.EvalEnd) && branches)) return upTo(1);
  if (next instanceof VariableReference && isOperator(then, '&&', '||')) return upTo(1);
  return next instanceof IntValue && isOperator(then, ...COMPARISONS) ? upTo((next.value ?? 0) + 1) : EXACT;
}

/** `{a|b|c}` stops counting at its end, and `{&a|b|c}` starts again. A shuffle never repeats. */
function sequenceAt(block: InkObject[], at: number): Reader {
  const [size, operator] = [block[at + 1], block[at + 2]];
  if (!(size instanceof IntValue) || !size.value) return EXACT;
  const length = size.value;
  if (isOperator(operator, '%')) return (visits) => visits % length;
  return isOperator(operator, 'MIN') ? upTo(length) : EXACT;
}
