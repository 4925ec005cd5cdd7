// Up to the study, the Manor's figures are what commit 6a1473d went on to show, given the same INPUTS.
// The master must now be fought before he can be tricked, so the final figures are today's.
import { expect } from 'vitest';
import { playCommonPartsOn } from './old-release-common.js';
import { answer, board, expectShown, move, ranking, reopen, type Reopened } from './old-release.js';
import { isPrivate, textOf, type Player } from './player.js';
import { makeMove, savedScene } from './saved.js';

/** The moves to make next, by id. The first of each is a button that it had already posted. */
const INPUTS = {
  fight: 'guard guard attack:0 attack:0',
  afterFight: 'deed:lost go:8 attack:0 attack:0 guard attack:0 attack:0 attack:0 guard attack:0',
  daily: `go:4 go:9 4 deed:effects go:4 go:7 attack:1 item:pepper attack:0 attack:0 attack:0 guard
    attack:0 attack:0 attack:0 deed:float go:8 attack:0 attack:0 guard attack:0 attack:0 attack:0 guard attack:0
    deed:hand`,
};

const earlierBoard = async (player: Player) =>
  textOf(await player.press('Earlier scores', await player.run('leaderboard', { story: 'manor' })));

async function play(player: Player, databaseUrl: string, card, steps: string) {
  for (const step of steps.split(/\s+/)) {
    const scene = await savedScene(databaseUrl, card);
    card = await (scene.question ? answer(player, card, step) : makeMove(player, card, scene, step));
  }
  return card;
}

/** Carries on with everything that was under way. */
export async function play6a1473dOn(databaseUrl: string) {
  const world = await reopen('6a1473d', databaseUrl);
  for (const part of [results, manors, dailies, primes, playCommonPartsOn]) await part(world);
}

async function results({ ada }: Reopened) {
  expect(await board(ada)).toMatch(ranking([365, 'Ada']));
  expect(await board(ada, 'time-machine')).toMatch(ranking([80, 'Ada'], [20, 'Bob']));
  expect(await earlierBoard(ada)).toMatch(ranking([450, 'Ed']));
  expect(await board(ada, 'chest')).toMatch(ranking([1, 'Di']));
  const endings = ['Checked Out', 'A Permanent Guest', 'A Soft Landing'];
  expectShown(await ada.run('profile'), '3 games', '2-day streak', /\b695\b/, ...endings);
}

async function manors({ ada, bob, cy, ed, old, databaseUrl: url }: Reopened) {
  const refusal = await bob.pressId(move(0), await old(bob, 'manor fight'));
  expect([isPrivate(refusal), textOf(refusal)]).toEqual([true, expect.stringContaining(ada.id)]);
  const won = await play(ada, url, await old(ada, 'manor fight'), INPUTS.fight);
  expectShown(won, "Butler's Pantry", '29/32', '🪙 14', /\b535\b/);
  expectShown(await play(ada, url, won, INPUTS.afterFight), 'A Permanent Guest', /\b643\b/);
  expect(await earlierBoard(ada)).toMatch(ranking([643, 'Ada'], [450, 'Ed']));

  expectShown(await answer(bob, await old(bob, 'manor lock'), '90'), 'Crypt', '30/30', '🪙 15', /\b365\b/);
  expectShown(await cy.pressId(move(1), await old(cy, 'manor room')), 'Dark Room', '24/30', '🪙 5');
  const { attachments } = await ed.pressId(/^map:/, await old(ed, 'manor ending'));
  expect(attachments[0].description).toContain('Dark Room');
}

async function dailies({ ada, bob, old, databaseUrl: url }: Reopened) {
  const shared = await ada.pressId(/^share:/, await old(ada, 'finished daily'));
  expectShown(bob.current(shared.id), 'Ada', '2026-12-20', `${'🟪'.repeat(11)}⬛💀`, '365 points', '52 moves', '2-day');
  expectShown(await ada.run('daily'), 'A Permanent Guest', /\b365\b/);

  const last = await play(bob, url, await old(bob, 'running daily'), INPUTS.daily);
  expect(isPrivate(expectShown(last, 'Midnight at Last', '14/41', '🪙 20', /\b838\b/))).toBe(true);
  expect(await board(bob)).toMatch(ranking([838, 'Bob'], [365, 'Ada']));
}

async function primes({ ada, old }: Reopened) {
  expectShown(await ada.pressId(/^pr-right:/, await old(ada, 'primes')), /\b31\W+899\W+961\b/);
}
