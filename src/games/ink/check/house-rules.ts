import { TEST_NAME } from './answers.js';
import { choicesIn, isFighting } from './options.js';
import type { Verdict } from '../../../engine/stories/report.js';
import { stagesOf, type Trail } from './trail.js';
import type { Position } from './walker.js';

export const FEWEST_QUESTIONS = 3;
const FEWEST_ENDINGS = 7;

export interface HouseRuleChecker {
  notice(position: Position): void;
  verdicts(endingsReached: number): Verdict[];
}

/** Judges the rules that the built-in stories keep, by what is seen in play rather than by what the source declares. */
export function createHouseRuleChecker(): HouseRuleChecker {
  const seen = new Set<'text' | 'number' | 'name' | 'loop' | 'scored' | 'unscored'>();
  let widest = 0;
  let fewestQuestions: Trail | undefined;

  function notice(position: Position): void {
    if (isFighting(position.state)) return;
    const { text, moves, question, ending, score } = position.state.scene;
    widest = Math.max(widest, moves.length);
    if (question) seen.add(question.kind === 'number' ? 'number' : 'text');
    if (text.includes(TEST_NAME)) seen.add('name');
    if (!seen.has('loop') && offersAgain(position)) seen.add('loop');
    if (!ending) return;
    seen.add(score === undefined ? 'unscored' : 'scored');
    if (!fewestQuestions || position.trail.questions < fewestQuestions.questions) fewestQuestions = position.trail;
  }

  function verdicts(endings: number): Verdict[] {
    const requireSeen = (rule: string, ok: boolean, fix: string): Verdict => ({ rule, ok, detail: ok ? 'seen' : fix });
    return [
      {
        rule: 'Three questions on every path',
        ok: fewestQuestions !== undefined && fewestQuestions.questions >= FEWEST_QUESTIONS,
        detail: fewestQuestions ? `the fewest found is ${fewestQuestions.questions}` : 'no path came to an ending',
      },
      { rule: 'Seven endings', ok: endings >= FEWEST_ENDINGS, detail: `${endings} declared and reached` },
      { rule: 'A question with more than two answers', ok: widest > 2, detail: `the most is ${widest}` },
      requireSeen('A loop', seen.has('loop'), 'no choice is ever offered twice; divert back to an earlier one'),
      requireSeen('Text input', seen.has('text'), 'add a choice tagged "# input: text VARIABLE"'),
      requireSeen('Number input', seen.has('number'), 'add a choice tagged "# input: number VARIABLE 1 to 10"'),
      requireSeen("The player's name used", seen.has('name'), 'ask with "# input: name player", then print {player}'),
      requireSeen(
        'A score reported',
        seen.has('scored') && !seen.has('unscored'),
        'add "# score: VARIABLE" at the top',
      ),
    ];
  }

  return { notice, verdicts };
}

function offersAgain({ trail, options }: Position): boolean {
  const earlier = new Set(stagesOf(trail).flatMap(({ offered = [] }) => offered));
  return choicesIn(options).some((choice) => earlier.has(choice));
}
