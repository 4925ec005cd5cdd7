import { expect, it } from 'vitest';
import { convertScene } from '../../src/storage/migrations/scene-records.js';

const chart = { title: '', rooms: [0, 1, 2].map((x) => ({ x, y: 0 })), doors: [], route: [0, 1, 0] };
const ending = { id: 'death', name: '' };

it('keeps the map only in a last scene, and gives one with no trail a square for each room', () => {
  expect(convertScene({ text: '', moves: [], chart })).toEqual({ text: '', moves: [] });
  expect(convertScene({ moves: [], chart, ending })).toMatchObject({ record: { chart, trail: '🟪🟪⬛' } });
  expect(convertScene({ moves: [], chart, ending, trail: '🗝️' })).toMatchObject({ record: { trail: '🗝️' } });
});

it('marks the moves that give up in a scene that was saved without the mark', () => {
  const moves = [
    { id: 'deed:sit', label: 'Sit down for good (the end)', tone: 'hostile' },
    { id: 'deed:burn', label: 'Burn the book (the end)', tone: 'helpful' },
    { id: 'fight', label: 'Fight (risky)', tone: 'hostile' },
  ] as const;
  const converted: any = convertScene({ moves: [...moves] });
  expect(converted.moves.map(({ givesUp }) => givesUp)).toEqual([true, undefined, undefined]);
});
