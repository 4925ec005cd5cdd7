import { describe, expect, it } from 'vitest';
import { dayAt, startOf, weekOf } from '../../src/features/calendar/index.js';
import { groupOf, partOf } from '../../src/features/case/mystery/cast.js';
import { formOf, type Clue } from '../../src/features/case/mystery/clues.js';
import { searchMystery } from '../../src/features/case/mystery/generate.js';
import { reasonOut } from '../../src/features/case/mystery/reasoning.js';
import { answersTo, keyOf } from '../../src/features/case/mystery/solve.js';
import { tellClues, tellSteps } from '../../src/features/case/mystery/words.js';
import { LANGUAGES, sayIn } from '../../src/locales/index.js';
import { sweep } from '../support/sweep.js';

describe.each(
  sweep(
    ['s4'],
    Array.from({ length: 25 }, (_, at) => `s${at}`),
  ),
)('the case of seed %s', (seed) => {
  it('is left open by three clues, settled by seven, and told in whole sentences', () => {
    let mystery;
    for (mystery of searchMystery(seed)) if (mystery) break;
    const { cast, clues, answer } = mystery;
    expect(new Set(clues.map((clue) => JSON.stringify(clue))).size).toBe(10);
    expect(answersTo(cast, clues.slice(0, 3)).size).toBeGreaterThan(2);
    for (const count of [7, 10]) expect([...answersTo(cast, clues.slice(0, count))]).toEqual([keyOf(answer)]);
    expect(clues.slice(0, 7).filter((clue) => formOf(clue).startsWith('writer'))).toHaveLength(2);

    // No world fits a step's clues, the steps before it, and the opposite of what it says.
    const steps = reasonOut(mystery);
    for (const [at, { clues: cited, fact }] of steps.entries()) {
      const premises = [...cited.map((number) => clues[number - 1]), ...steps.slice(0, at).map((step) => step.fact)];
      const others = cast[partOf(fact.is[0])].filter((id) => id !== fact.is[0] && groupOf(id) !== fact.is[0]);
      expect([...answersTo(cast, [...premises, { subject: fact.subject, is: others }])]).toEqual([]);
    }
    const ofWriter = steps.flatMap(({ fact }) => (fact.subject === 'writer' ? fact.is : []));
    expect(ofWriter).toEqual(expect.arrayContaining(Object.values(answer)));

    for (const say of LANGUAGES.map((language) => sayIn(language)))
      for (const line of [...tellClues(clues, say), ...tellSteps(steps, say)])
        expect(line).toMatch(/^[^{}$\p{Ll}][^{}$]+[.。](\*\*)?$/u);
  });
});

it('makes no joke twice in a case', () => {
  const clues: Clue[] = [
    { subject: 'attic', is: ['servant'] },
    { subject: 'cook', is: ['poker', 'sabre'] },
    { subject: 'belfry', is: ['servant'] },
    { subject: 'aunt', is: ['fork', 'ladle'] },
  ];
  expect(tellClues(clues, sayIn())).toEqual([
    'Whoever was in the Attic dusted it, so it was a servant.',
    'The Cook had either the poker or the sabre. It was dark.',
    'Whoever was in the Belfry was a servant.',
    'The Great-Aunt had either the toasting fork or the ladle.',
  ]);
});

it.each([
  ['2027-03-14', 'America/Los_Angeles', '2027-03-14T08:00Z'],
  ['2027-03-15', 'America/Los_Angeles', '2027-03-15T07:00Z'],
  ['2027-09-05', 'America/Santiago', '2027-09-05T04:00Z'],
  ['2027-01-01', 'Pacific/Kiritimati', '2026-12-31T10:00Z'],
  ['2027-01-01', 'Etc/GMT+12', '2027-01-01T12:00Z'],
  ['2027-01-01', 'Asia/Kathmandu', '2026-12-31T18:15Z'],
])('%s begins in %s at %s', (day, zone, start) => {
  expect(startOf(day, zone)).toBe(Date.parse(start));
  expect(dayAt(Date.parse(start), zone)).toBe(day);
});

it('a week runs from Monday to Sunday', () => {
  expect(['2027-02-28', '2027-03-01', '2027-03-07'].map(weekOf)).toEqual(['2027-02-22', '2027-03-01', '2027-03-01']);
});
