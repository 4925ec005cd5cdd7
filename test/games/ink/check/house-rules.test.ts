import { expect, it } from 'vitest';
import { explore } from './explore.js';
import { slowIt } from '../../../support/sweep.js';

const SEVEN = [1, 2, 3, 4, 5, 6, 7];
const KEEPS_ALL = `# score: points
${SEVEN.map((n) => `# ending: e${n} = Ending ${n}`).join('\n')}
VAR points = 0
VAR player = ""
VAR door = 0
Who is there?
* [Name? # input: name player]
- (hall) Hello, {player}.
+ [Wait] -> hall
+ [Walk]
+ [Run]
- Doors.
* [Which? # input: number door 1 to 7]
- ${SEVEN.map((n) => `{door == ${n}: -> e${n}}`).join('\n')}
-> END
${SEVEN.map((n) => `=== e${n}\nBye. # ending: e${n}\n-> END`).join('\n')}`;

const broken = (source: string) =>
  explore(source, { houseRules: true })
    .houseRules.filter(({ ok }) => !ok)
    .map(({ rule }) => rule);

it('passes a story that keeps every rule', () => {
  expect(broken(KEEPS_ALL)).toEqual([]);
});

slowIt.each([
  ['Three questions on every path', '+ [Run]', '+ [Run] -> e1'],
  ['Seven endings', 'door == 7', 'door == 8'],
  ['A question with more than two answers', '+ [Run]\n', ''],
  ['A loop', '[Wait] -> hall', '[Wait]'],
  ['Number input', '* [Which? # input: number door 1 to 7]', SEVEN.map((n) => `* [${n}]\n~ door = ${n}`).join('\n')],
  ["The player's name used", 'Hello, {player}', 'Hello'],
  ['A score reported', '# score: points\n', ''],
])('fails "%s" alone', (rule, from, to) => {
  expect(broken(KEEPS_ALL.replace(from, to))).toEqual([rule]);
});

it('fails "Text input", and with it the name', () => {
  const source = KEEPS_ALL.replace('* [Name? # input: name player]', '* [Me]\n* [You]');
  expect(broken(source)).toEqual(['Text input', "The player's name used"]);
});

slowIt('does not count a lone "Continue" as a question', () => {
  expect(broken(KEEPS_ALL.replace('+ [Run]', '+ [Run]\n+ + [Continue] -> e1'))).toEqual([
    'Three questions on every path',
  ]);
});
