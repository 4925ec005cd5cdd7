import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { MessageFlags, SlashCommandBuilder } from 'discord.js';
import { expect } from 'vitest';
import { commands } from '../../commands/index.js';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from './folders.js';
import { startParlor } from './parlor.js';
import { isPrivate, textOf, type Player } from './player.js';
import { makeMove, savedScene } from './saved.js';

// Made by commit 6a1473d. Never regenerate them: they stand for what people have on their disks and in their channels.
// The Manor's figures below are what that commit went on to show, given the same INPUTS.
const fixture = (name: string) => readFileSync(packagePath('test/fixtures/saves', name));
const FROZEN_AT = Date.parse('2026-12-20T12:00:00Z');
const { messages } = JSON.parse(fixture('6a1473d.json').toString()) as {
  messages: Record<string, { id: string; isPrivate: boolean; components: unknown[] }>;
};

/** The moves that the release made next, by id. The first of each is a button that it had already posted. */
const INPUTS = {
  storyFight: 'attack:0',
  fight: 'guard guard attack:0 attack:0',
  afterFight: 'deed:lost go:8 deed:hand',
  daily: `go:4 go:9 4 deed:effects go:4 go:7 fight attack:1 item:pepper attack:0 attack:0 attack:0 guard
    attack:0 attack:0 attack:0 deed:float go:8 deed:hand`,
};

/** A line from each story's scenes: the two before its save, the saved one, and the one after its first move. */
const STORIES = {
  'time-machine': ['A mall car park', 'Zoë\\_\\*! Splendid', "It's 1900", 'Six horses give it everything'],
  kitchen: ['Closed a hotel', 'Lost his taste buds', 'Bored since birth', '4 kilos of **pumpkin**'],
  'mountain-road': ['the larder door', 'Hot end towards them', "up to a man's waist", 'The mead is heather-gold'],
  'relic-hunt': ['put it in verse', 'I woke him gently', 'inked the clues', 'kept at gas mark four'],
};

const postOld = {
  data: new SlashCommandBuilder()
    .setName('old')
    .setDescription('Posts the buttons of an old message')
    .addStringOption((option) => option.setName('name').setDescription('Which message')),
  example: '/old',
  async execute(interaction) {
    const message = messages[interaction.options.getString('name')];
    const flags = message.isPrivate ? MessageFlags.Ephemeral : undefined;
    await interaction.reply({ content: 'An old message', components: message.components, flags });
  },
};

const old = (player: Player, name: string) => player.run('old', { name });
const move = (place: number) => new RegExp(`^move:.*:${place}$`);
const board = async (player: Player, story?: string) => textOf(await player.run('leaderboard', story ? { story } : {}));
const earlierBoard = async (player: Player) =>
  textOf(await player.press('Earlier scores', await player.run('leaderboard', { story: 'manor' })));
const ranking = (...rows: [score: number, name: string][]) =>
  new RegExp(rows.map(([score, name]) => `\\b${score}\\W+${name}\\b`).join('[^]*'));

function expectShown(message, ...parts: (string | RegExp)[]) {
  for (const part of parts) expect(textOf(message)).toMatch(part);
  return message;
}

async function play(player: Player, databaseUrl: string, card, steps: string) {
  for (const step of steps.split(/\s+/)) {
    const scene = await savedScene(databaseUrl, card);
    card = await (scene.question ? answer(player, card, step) : makeMove(player, card, scene, step));
  }
  return card;
}

async function answer(player: Player, card, text: string) {
  return player.submit(await player.openModal('Answer', card), text);
}

/** The path of a copy of the release's SQLite database, removed after the test. */
export function oldDatabase(): string {
  return join(tempFolder({ 'old.db': gunzipSync(fixture('6a1473d.db.gz')) }), 'old.db');
}

/** Starts the bot on the release's data, an hour later, and carries on with everything that was under way. */
export async function playOldReleaseOn(databaseUrl: string) {
  const parlor = await startParlor({
    commands: [...commands, postOld],
    env: { DATABASE_URL: databaseUrl },
    now: () => FROZEN_AT + 3_600_000,
  });
  // The loopback numbers people in the order that they join, so these have the ids in the database.
  const [cy, di, ed] = ['Cy', 'Di', 'Ed'].map((name) => parlor.join(name));
  const people = { ada: parlor.ada, bob: parlor.bob, cy, di, ed };
  for (const part of [results, stories, manors, dailies, upload, parties, openers, pages])
    await part(people, databaseUrl);
}

type People = Record<'ada' | 'bob' | 'cy' | 'di' | 'ed', Player>;

async function results({ ada }: People) {
  expect(await board(ada)).toMatch(ranking([365, 'Ada']));
  expect(await board(ada, 'time-machine')).toMatch(ranking([80, 'Ada'], [20, 'Bob']));
  expect(await earlierBoard(ada)).toMatch(ranking([450, 'Ed']));
  expect(await board(ada, 'chest')).toMatch(ranking([1, 'Di']));
  const endings = ['Checked Out', 'A Permanent Guest', 'A Soft Landing'];
  expectShown(await ada.run('profile'), '3 games', '2-day streak', /\b695\b/, ...endings);
}

async function stories({ ada, bob, cy, di, ed }: People, url: string) {
  for (const [story, [earlier, previous, saved, next]] of Object.entries(STORIES)) {
    const moved = expectShown(await ada.pressId(move(0), await old(ada, `${story}, Ada`)), next);
    // That move ends the Time Machine.
    if (story !== 'time-machine') expectShown(await ada.pressId(/^undo:/, moved), saved);

    const undone = expectShown(await bob.pressId(/^undo:/, await old(bob, `${story}, Bob`)), previous);
    const again = expectShown(await bob.pressId(/^undo:/, undone), earlier);
    if (story === 'time-machine') expectShown(await answer(bob, again, 'Marty'), 'Marty! Splendid');
  }

  expectShown(
    await play(cy, url, await old(cy, 'story fight'), INPUTS.storyFight),
    'as its new owner',
    /Health\W+23\b/,
  );
  expectShown(await di.pressId(/^myname:/, await old(di, 'name question')), 'Di! Splendid');
  const secret = expectShown(await answer(ed, await old(ed, 'private game'), '1999'), 'You arrive in 1999', 'be Ed.');
  expect(isPrivate(secret)).toBe(true);

  expectShown(await cy.pressId(/^page:/, await old(cy, 'restart question')), "It's 1960");
  expectShown(await cy.pressId(/^discard:/, await old(cy, 'restart question')), 'A mall car park');
}

async function manors({ ada, bob, cy, ed }: People, url: string) {
  const refusal = await bob.pressId(move(0), await old(bob, 'manor fight'));
  expect([isPrivate(refusal), textOf(refusal)]).toEqual([true, expect.stringContaining(ada.id)]);
  const won = await play(ada, url, await old(ada, 'manor fight'), INPUTS.fight);
  expectShown(won, "Butler's Pantry", '29/32', '🪙 14', /\b535\b/);
  expectShown(await play(ada, url, won, INPUTS.afterFight), 'Midnight at Last', /\b901\b/);
  expect(await earlierBoard(ada)).toMatch(ranking([901, 'Ada'], [450, 'Ed']));

  expectShown(await answer(bob, await old(bob, 'manor lock'), '90'), 'Crypt', '30/30', '🪙 15', /\b365\b/);
  expectShown(await cy.pressId(move(1), await old(cy, 'manor room')), 'Dark Room', '24/30', '🪙 5');
  const { attachments } = await ed.pressId(/^map:/, await old(ed, 'manor ending'));
  expect(attachments[0].description).toContain('Dark Room');
}

async function dailies({ ada, bob }: People, url: string) {
  const shared = await ada.pressId(/^share:/, await old(ada, 'finished daily'));
  expectShown(bob.current(shared.id), 'Ada', '2026-12-20', `${'🟪'.repeat(11)}⬛💀`, '365 points', '52 moves', '2-day');
  expectShown(await ada.run('daily'), 'A Permanent Guest', /\b365\b/);

  const last = await play(bob, url, await old(bob, 'running daily'), INPUTS.daily);
  expect(isPrivate(expectShown(last, 'Midnight at Last', '41/41', '🪙 20', /\b892\b/))).toBe(true);
  expect(await board(bob)).toMatch(ranking([892, 'Bob'], [365, 'Ada']));
}

async function upload({ bob, cy }: People) {
  expectShown(await bob.reply('chest', { replyTo: messages.upload.id }), 'Bob has 3 coins');
  // The reply has made that card's buttons stale, so this adds no coin.
  const card = expectShown(await bob.pressId(move(0), await old(bob, 'upload')), 'Bob has 3 coins');
  expectShown(await bob.pressId(move(2), card), 'Home Again');
  expect(await board(bob, 'chest')).toMatch(ranking([3, 'Bob'], [1, 'Di']));
  expectShown(await answer(cy, await cy.start('chest'), 'Cy'), 'Cy has 0 coins');
}

async function parties({ ada, bob, cy, di, ed }: People) {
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

async function openers({ ada, di }: People) {
  const picker = await old(di, 'picker');
  expectShown(await di.pressId(/^open:.*time-machine/, picker), 'Di! Splendid');
  expectShown(await di.pressId(/^open:.*mountain-road/, picker), 'Draw in to the fire');
  expectShown(await ada.pressId(/^again:/, await old(ada, 'ending')), 'A mall car park');
}

async function pages({ ada }: People) {
  expectShown(await ada.pressId(/^pp-next:/, await old(ada, 'pingpong')), '169, 170, Tick, 172, 173, Tick, Tock');
  expectShown(await ada.pressId(/^pp-last:/, await old(ada, 'pingpong')), 'Tock, 995, Tick, 997, 998, Tick, 1000');
  expectShown(await ada.pressId(/^pr-down:/, await old(ada, 'primes')), /\b73\W+146\W+219\b/);
  expectShown(await ada.pressId(/^pr-right:/, await old(ada, 'primes')), /\b31\W+899\W+961\b/);
}
