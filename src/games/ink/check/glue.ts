import type { Story } from 'inkjs/engine/Story';
import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { Glue } from 'inkjs/engine/Glue';
import type { InkObject } from 'inkjs/engine/Object';
import { StringValue } from 'inkjs/engine/Value';
import type { Problem } from '../../../engine/stories/problem.js';
import { isCommand, placeOf } from '../ink-command.js';
import { after, enter, stopsFlow, targetOf } from '../outline.js';
import { blocksOf } from './survey.js';

const { CommandType } = ControlCommand;
const MOST = { warnings: 20, steps: 60 };
const FIX =
  'A tag comes between this <> and the text that it joins, so ink runs all the later lines of the turn together. ' +
  'Remove the <>, or move the tag after that text.';

/** ink drops glue once text follows it, but looks back no further than a tag. Glue before a tag therefore stays on. */
export function findStuckGlue(story: Story, file: string): Problem[] {
  const problems: Problem[] = [];
  for (const block of blocksOf(story.mainContentContainer)) {
    for (const item of block) {
      if (item instanceof Glue && problems.length < MOST.warnings && isStuck(item, story))
        problems.push({ file, ...placeOf(item), message: FIX, warning: true });
    }
  }
  return problems;
}

/** Follows the story from the glue to its next words, through diverts too. */
function isStuck(glue: Glue, story: Story): boolean {
  let tag: 'none' | 'open' | 'passed' = 'none';
  let at: InkObject | undefined = glue;
  for (let steps = 0; at && steps < MOST.steps; steps++) {
    if (isCommand(at, CommandType.BeginTag)) tag = 'open';
    else if (isCommand(at, CommandType.EndTag)) tag = 'passed';
    else if (at instanceof ChoicePoint || isCommand(at, CommandType.BeginString)) return false;
    else if (tag !== 'open') {
      const prints = at instanceof StringValue ? at.isNonWhitespace : isCommand(at, CommandType.EvalOutput);
      if (prints) return tag === 'passed';
    }
    at = stopsFlow(at) ? targetOf(at, story) : at instanceof Container ? enter(at) : after(at);
  }
  return false;
}
