// What every release's fixture holds, under the same names and at the same point of play.
import { expect } from 'vitest';
import { answer, board, expectShown, move, ranking, type Reopened } from './old-release.js';
import { isPrivate } from './player.js';

/** A line from each story's scenes: the two before its save, the saved one, and the one after its first move. */
const STORIES = {
  'time-machine': ['A mall car park', 'Zoë\\_\\*! Splendid', "It's 1900", 'Six horses give it everything'],
  kitchen: ['Closed a hotel', 'Lost his taste buds', 'Bored since birth', '4 kilos of **pumpkin**'],
  'mountain-road': ['the larder door', 'Hot end towards them', "up to a man's waist", 'The mead is heather-gold'],
  'relic-hunt': ['put it in verse', 'I woke him gently', 'inked the clues', 'kept at gas mark four'],
};

export async function playCommonPartsOn(world: Reopened) {
  for (const part of [stories, upload, parties, openers, pages]) await part(world);
}

async function stories({ ada, bob, cy, di, ed, old }: Reopened) {
  for (const [story, [earlier, previous, saved, next]] of Object.entries(STORIES)) {
    const moved = expectShown(await ada.pressId(move(0), await old(ada, `${story}, Ada`)), next);
    // That move ends the Time Machine.
    if (story !== 'time-machine') expectShown(await ada.pressId(/^undo:/, moved), saved);

    const undone = expectShown(await bob.pressId(/^undo:/, await old(bob, `${story}, Bob`)), previous);
    const again = expectShown(await bob.pressId(/^undo:/, undone), earlier);
    if (story === 'time-machine') expectShown(await answer(bob, again, 'Marty'), 'Marty! Splendid');
  }

  expectShown(await cy.pressId(move(0), await old(cy, 'story fight')), 'as its new owner', /Health\W+23\b/);
  expectShown(await di.pressId(/^myname:/, await old(di, 'name question')), 'Di! Splendid');
  const secret = expectShown(await answer(ed, await old(ed, 'private game'), '1999'), 'You arrive in 1999', 'be Ed.');
  expect(isPrivate(secret)).toBe(true);

  expectShown(await cy.press('Keep playing', await old(cy, 'restart question')), "It's 1960");
  expectShown(await cy.pressId(/^discard:/, await old(cy, 'restart question')), 'A mall car park');
}

async function upload({ bob, cy, old, messages }: Reopened) {
  expectShown(await bob.reply('chest', { replyTo: messages.upload.id }), 'Bob has 3 coins');
  // The reply has made that card's buttons stale, so this adds no coin.
  const card = expectShown(await bob.pressId(move(0), await old(bob, 'upload')), 'Bob has 3 coins');
  expectShown(await bob.pressId(move(2), card), 'Home Again');
  expect(await board(bob, 'chest')).toMatch(ranking([3, 'Bob'], [1, 'Di']));
  expectShown(await answer(cy, await cy.start('chest'), 'Cy'), 'Cy has 0 coins');
}

async function parties({ ada, bob, cy, di, ed, old }: Reopened) {
  // Ada has voted for Biff and Bob for Griff, so one more vote decides it.
  const griff = expectShown(await cy.pressId(move(1), await old(cy, 'party vote')), 'Got a job tonight, Ada');
  expectShown(await ada.pressId(move(1), await bob.pressId(move(1), griff)), 'The Family Tradition');
  expectShown(await cy.run('profile'), 'The Family Tradition');

  expectShown(await di.pressId(/^second:/, await old(di, 'party proposal')), '\\*Zed\\* has 0 coins');

  const lobby = await old(ed, 'party lobby');
  expectShown(await ed.pressId(/^join:/, lobby), /\bCy\b/, /\bDi\b/, /\bEd\b/);
  expect(isPrivate(expectShown(await di.pressId(/^begin:/, lobby), cy.id))).toBe(true);
  expectShown(await cy.pressId(/^begin:/, lobby), 'What is your name?');
}

async function openers({ ada, di, old }: Reopened) {
  const picker = await old(di, 'picker');
  expectShown(await di.pressId(/^open:.*time-machine/, picker), 'Di! Splendid');
  expectShown(await di.pressId(/^open:.*mountain-road/, picker), 'Draw in to the fire');
  expectShown(await ada.pressId(/^again:/, await old(ada, 'ending')), 'A mall car park');
}

async function pages({ ada, old }: Reopened) {
  expectShown(await ada.pressId(/^pp-next:/, await old(ada, 'pingpong')), '169, 170, Tick, 172, 173, Tick, Tock');
  expectShown(await ada.pressId(/^pp-last:/, await old(ada, 'pingpong')), 'Tock, 995, Tick, 997, 998, Tick, 1000');
  expectShown(await ada.pressId(/^pr-down:/, await old(ada, 'primes')), /\b73\W+146\W+219\b/);
}
