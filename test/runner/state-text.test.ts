import { expect, it } from 'vitest';
import { manor } from '../../src/adventure/manor/index.js';
import { decodeState, encodeState } from '../../src/runner/state-text.js';

it('a state is plain JSON and comes back the same, whether or not its house is remembered', () => {
  const states = [{ ink: 'a\nb' }, ...Array.from({ length: 260 }, (_, seed) => manor.start(`${seed}`))];
  const plain = states.map((state) => JSON.parse(JSON.stringify(state)));
  for (const at of [...states.keys(), 1, 260]) {
    const text = encodeState(states[at]);
    expect([JSON.parse(text), decodeState(text), decodeState(JSON.stringify(states[at]))]).toEqual(
      Array(3).fill(plain[at]),
    );
    expect(encodeState(decodeState(text) as object)).toBe(text);
  }
});
