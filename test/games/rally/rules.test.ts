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

it.each([
  [999, 'right', ['PONG!', 'pong, a thousand!']],
  [999, 'wrong', ['ping pong', 'pingpong', '1,000', '１０００', '1001', '1,000 🎉', 'ping at last']],
  [999, 'late', ['999', '7', '999 at last']],
  [999, 'chat', ['is it ping?', 'p', '0', '1 2', 'lol', '', '9'.repeat(400), 'ping pong is fun']],
  [1, 'right', ['2 here we go', '2 🎉', '2🎉', '2, go Bob', '2 <:party:123>', '2だよ', '2 more days till Friday']],
  [1, 'late', ['1 here we go', '1 🎉']],
  [1, 'wrong', ['3', 'ping 🎉', 'ping here we go']],
  [1, 'chat', ['5 is wrong lol', 'ping me later', '100 🔥', '2.5', '2:30 works', '2 + 2', '2nd', '20 here we go']],
  [1, 'chat', ['100%', '8)', '<3', ':3', '+1', '$2', '<@123456>', 'ping the mods']],
  [2, 'right', ['Ping!! your turn', 'ping 🏓']],
  [2, 'wrong', ['3 🎉', '3 here we go', 'pong I think']],
  [2, 'chat', ['4 more days till Friday', 'ping me later', 'pinged you', 'ping pong anyone?']],
])('after %i calls, reads as %s: %j', (count, verdict, texts) => {
  const state = { ...rally.start('c0ffee'), count };
  expect(texts.map((text) => readCall(state, text)?.is ?? 'chat')).toEqual(texts.map(() => verdict));
});
