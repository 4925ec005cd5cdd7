// Monday's reasoning: the way from the clues to the answer, in steps small enough to follow.
import { groupOf, PARTS, type Group, type Thing } from './cast.js';
import { ENOUGH, type Mystery } from './generate.js';
import { whatFollows, type Cast } from './solve.js';

/** A step that needs more clues than this is split, where some fact lies half way. */
const EASY = 2;

export interface Fact {
  subject: Thing | 'writer';
  is: [Thing | Group];
}

/** A fact, and the clues, numbered from 1, that give it when added to the steps before. */
export interface Step {
  clues: number[];
  fact: Fact;
}

export function reasonOut({ cast, clues, answer }: Mystery): Step[] {
  const steps: Step[] = [];
  const given = (numbers: number[], more: Fact[] = []): ((fact: Fact) => boolean) =>
    whatFollows(cast, [
      ...clues.filter((_, at) => numbers.includes(at + 1)),
      ...steps.map(({ fact }) => fact),
      ...more,
    ]);
  const needed = (goal: Fact, numbers: number[], more?: Fact[]): number[] =>
    numbers.reduce((kept, n) => (given(without(kept, n), more)(goal) ? without(kept, n) : kept), numbers);

  const all = Array.from({ length: ENOUGH }, (_, at) => at + 1);
  const saidOutright = clues.slice(0, ENOUGH).map((clue) => whatFollows(cast, [clue]));
  const worthSaying = factsAbout(cast)
    .filter(given(all))
    .filter((fact) => !saidOutright.some((follows) => follows(fact)));

  /** Of the facts that fewer clues give, the one that leaves the least to do. */
  const halfWay = (goal: Fact, numbers: number[]): Step | undefined => {
    const isKnown = given([]);
    const fewer = numbers.map((n) => ({ some: without(numbers, n), follows: given(without(numbers, n)) }));
    const ways = worthSaying.flatMap((fact) => {
      const some = !isKnown(fact) && fewer.find(({ follows }) => follows(fact))?.some;
      const left = some ? needed(goal, numbers, [fact]).length : Infinity;
      if (!some || left >= numbers.length) return [];
      const cited = needed(fact, some);
      return { fact, clues: cited, cost: left ** 2 + cited.length ** 2 };
    });
    return ways.sort((a, b) => a.cost - b.cost)[0];
  };
  const explain = ({ fact, clues: numbers }: Step): void => {
    const first = numbers.length > EASY && halfWay(fact, numbers);
    if (!first) return void steps.push({ fact, clues: numbers });
    explain(first);
    if (!steps.some((step) => isSame(step.fact, fact))) explain({ fact, clues: needed(fact, numbers) });
  };

  const goals = PARTS.map((part): Fact => ({ subject: 'writer', is: [answer[part]] }));
  for (;;) {
    const [easiest] = goals
      .filter((goal) => !steps.some(({ fact }) => isSame(fact, goal)))
      .map((fact) => ({ fact, clues: needed(fact, all) }))
      .sort((a, b) => a.clues.length - b.clues.length);
    if (!easiest) return steps;
    explain(easiest);
  }
}

/** All that could be said, true or not, and each in one way only. */
function factsAbout(cast: Cast): Fact[] {
  const each = (subjects: Fact['subject'][], ids: (Thing | Group)[]): Fact[] =>
    subjects.flatMap((subject) => ids.map((id): Fact => ({ subject, is: [id] })));
  const groups = (things: Thing[]): Group[] => [...new Set(things.map(groupOf))];
  const { suspect, room, object } = cast;
  return [
    ...each(['writer'], [...suspect, ...room, ...object, ...groups([...suspect, ...room, ...object])]),
    ...each(suspect, [...room, ...object, ...groups([...room, ...object])]),
    ...each(object, [...room, ...groups([...suspect, ...room])]),
    ...each(room, groups([...suspect, ...object])),
  ];
}

function isSame(one: Fact, other: Fact): boolean {
  return one.subject === other.subject && one.is[0] === other.is[0];
}

function without(numbers: number[], n: number): number[] {
  return numbers.filter((other) => other !== n);
}
