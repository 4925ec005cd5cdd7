import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decide } from '../../../src/features/party/tally.js';

/** A letter for each member's vote, and a dot for none. The first is the host. */
const party = (votes: string) => ({
  hostId: '0',
  hostSeenAt: 0,
  started: true,
  members: votes.split('').map((vote, id) => ({ id: `${id}`, name: '', vote: vote === '.' ? undefined : vote })),
});

describe('deciding a vote', () => {
  it.each([
    ['a', 'a'],
    ['a.', undefined],
    ['.aa', 'a'],
    ['aa..', undefined],
    ['ba', 'b'],
    ['bcaa', 'a'],
    ['caabb', undefined],
    ['', undefined],
  ])('%j gives %s', (votes, winner) => {
    expect(decide(party(votes))).toBe(winner);
  });

  it.each([
    ['.a..', 'a'],
    ['ba..', 'b'],
    ['.ab.', undefined],
    ['....', undefined],
  ])('closed, %j gives %s', (votes, winner) => {
    expect(decide(party(votes), { isClosed: true })).toBe(winner);
  });

  it('never picks an option that another has more votes than', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[abc.]{1,9}$/), fc.boolean(), (votes, isClosed) => {
        const count = (letter) => votes.split(letter).length - 1;
        const winner = decide(party(votes), { isClosed });
        fc.pre(winner !== undefined);
        expect(count(winner)).toBe(Math.max(...['a', 'b', 'c'].map(count)));
      }),
      { seed: 1 },
    );
  });
});
