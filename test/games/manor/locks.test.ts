import { expect, it } from 'vitest';
import { manor } from '../../../src/games/manor/index.js';
import { inTheDark } from './play.js';
import { shield } from '../../../src/text/shield.js';

/** Standing at a word lock whose answer is "candle". */
function atTheDoor(hp = 10) {
  const start = inTheDark('locks');
  const room = start.house.rooms.findIndex(({ lock }) => lock?.kind === 'word');
  const lock = { kind: 'word', puzzle: 'What am I?', hint: 'Wax.', answer: 'candle' } as const;
  const rooms = start.house.rooms.with(room, { ...start.house.rooms[room], lock });
  const mode = { is: 'lock', room } as const;
  return { room, state: { ...start, house: { ...start.house, rooms }, hero: { ...start.hero, hp }, mode, news: [] } };
}

const say = (state, words) => manor.step(state, { kind: 'answer', value: shield(words) });

it.each(['candle', 'A Candle!', 'candles', ' c a n d l e ', '**CANDLE**', "it's a candle"])('opens to %j', (words) => {
  const { room, state } = atTheDoor();
  expect(say(state, words)).toMatchObject({ at: room, tally: { locks: 40 } });
});

it.each(['can', 'candlestick', 'a', '!!!'])('stays shut to %j, then gives a hint and half the points', (words) => {
  const { room, state } = atTheDoor();
  const refused = say(state, words);
  expect(manor.view(state).text).not.toContain('Hint');
  expect(manor.view(refused).text).toContain('Hint: Wax.');
  expect(say(refused, 'candle')).toMatchObject({ at: room, tally: { locks: 20 } });
});

it.each([
  [10, 7],
  [2, 1],
  [1, 1],
])('can be forced, taking %i health to %i, for no points', (before, after) => {
  const { room, state } = atTheDoor(before);
  const forced = manor.step(state, { kind: 'move', id: 'force' });
  expect([forced.at, forced.hero.hp, forced.tally.locks]).toEqual([room, after, undefined]);
});
