import { TEST_NAME } from './answers.js';
import { choicesIn, isFighting } from './options.js';
import type { Verdict } from '../../../engine/stories/report.js';
import { stagesOf, type Trail } from './trail.js';
import type { Spot } from './walker.js';

export const FEWEST_QUESTIONS = 3;
const FEWEST_ENDINGS = 7;

export interface Referee {
  notice(spot: Spot): void;
  verdicts(endingsReached: number): Verdict[];
}

/** Judges the rules that the built-in stories keep, by what is seen in play rather than by what the source declares. */
export function createReferee(): Referee {
  const seen = new Set<'text' | 'number' | 'name' | 'loop' | 'scored' | 'unscored'>();
  let widest = 0;
  let briefest: Trail | undefined;

  function notice(spot: Spot): void {
    if (isFighting(spot.state)) return;
    const { text, moves, question, ending, score } = spot.state.scene;
    widest = Math.max(widest, moves.length);
    if (question) seen.add(question.kind === 'number' ? 'number' : 'text');
    if (text.includes(TEST_NAME)) seen.add('name');
    if (!seen.has('loop') && offersAgain(spot)) seen.add('loop');
    if (!ending) return;
    seen.add(score === undefined ? 'unscored' : 'scored');
    if (!briefest || spot.trail.questions < briefest.questions) briefest = spot.trail;
  }

  function verdicts(endings: number): Verdict[] {
    const sighting = (rule: string, ok: boolean, fix: string): Verdict => ({ rule, ok, detail: ok ? 'seen' : fix });
    return [
      {
        rule: 'Three questions on every path',
        ok: briefest !== undefined && briefest.questions >= FEWEST_QUESTIONS,
        detail: briefest ? `the fewest found is ${briefest.questions}` : 'no path came to an ending',
      },
      { rule: 'Seven endings', ok: endings >= FEWEST_ENDINGS, detail: `${endings} declared and reached` },
      { rule: 'A question with more than two answers', ok: widest > 2, detail: `the most is ${widest}` },
      sighting('A loop', seen.has('loop'), 'no choice is ever offered twice; divert back to an earlier one'),
      sighting('Text input', seen.has('text'), 'add a choice tagged "# input: text VARIABLE"'),
      sighting('Number input', seen.has('number'), 'add a choice tagged "# input: number VARIABLE 1 to 10"'),
      sighting("The player's name used", seen.has('name'), 'ask with "# input: name player", then print {player}'),
      sighting('A score reported', seen.has('scored') && !seen.has('unscored'), 'add "# score: VARIABLE" at the top'),
    ];
  }

  return { notice, verdicts };
}

function offersAgain({ trail, options }: Spot): boolean {
  const earlier = new Set(stagesOf(trail).flatMap(({ offered = [] }) => offered));
  return choicesIn(options).some((choice) => earlier.has(choice));
}
