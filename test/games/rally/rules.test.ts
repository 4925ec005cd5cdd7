import { expect, it } from 'vitest';
import { parseRallyRules, seedFor } from '../../../src/games/rally/calls.js';
import { rally, readCall } from '../../../src/games/rally/kind.js';
import { sayIn } from '../../../src/locales/index.js';
import { term } from '../../../src/pingpong/count.js';

const say = sayIn();
const parse = (typed: string): any => parseRallyRules(typed, say);

it.each(['3=Ping, 5=Pong', '2=Fizz 3=Buzz 5=Big Bazz', '1=🏓', '7=*x*; 2=y!'])(
  'under %s, one button in the same row of buttons is right at every number',
  (typed) => {
    const { rules } = parse(typed);
    let state = rally.start(seedFor(rules) ?? 'c0ffee');
    const words = rally.view(state).moves.slice(1);
    expect(words).toHaveLength(2 ** rules.length - 1);
    for (let n = 1; n <= 60; n++) {
      const { moves } = rally.view(state);
      expect(moves).toEqual([{ id: '0', label: String(n) }, ...words]);
      const right = moves.filter(({ id }) => !rally.view(rally.step(state, { kind: 'move', id })).ending);
      expect(right.map(({ label }) => label)).toEqual([term(n, rules)]);
      state = rally.step(state, { kind: 'move', id: right[0].id });
    }
  },
);

it.each([
  ['2=a, 3=b, 5=c, 7=d', 'the most is 3'],
  ['3=Ping, 5=ping!', 'a button of its own'],
  ['2=a, 3=b, 5=a-b', 'a button of its own'],
  ['3=4', 'a button of its own'],
  [`2=${'🏓'.repeat(20)}, 3=${'🎾'.repeat(20)}`, 'do not fit'],
])('refuses %s', (typed, reason) => expect(parse(typed).explanation).toContain(reason));

it('takes a reply for a call only if it is nothing else', () => {
  const state = { ...rally.start('c0ffee'), count: 999 };
  const read = (text: string) => {
    const reading: any = readCall(state, text, say);
    return reading ? (reading.input?.id ?? reading.input?.value ?? 'chat') : 'late';
  };
  expect(['PONG!', 'ping pong', 'pingpong', '1,000', '１０００', '1001', '999'].map(read)).toEqual([
    'Pong',
    'Ping-Pong',
    'Ping-Pong',
    1000,
    1000,
    1001,
    'late',
  ]);
  for (const chat of ['is it ping?', 'p', '0', '1 2', 'lol', '', '9'.repeat(400)]) expect(read(chat)).toBe('chat');
});
