// Every figure is what commit 889457d went on to show, given the same INPUTS. Nothing here looks behind Discord.
import { expect } from 'vitest';
import { MANAGER } from './managed.js';
import { playCommonPartsOn } from './old-release-common.js';
import { answer, board, expectShown, ranking, reopen, type Reopened } from './old-release.js';
import { buttonOf, eventually, isPrivate, labelsOf, type Player, profileOf, textOf } from './player.js';

/** Part of the label of each button or menu option, or `=` and an answer. */
const INPUTS = {
  fight: 'Hit Cutlery | Hit Armour | Hit Armour',
  afterFight: `Axe | North: 🔒🗝️ Trophy Room | =30 | Take his advice | ☠️ The Study | Smoke pellet |
    Hit Tin Soldier A | Hit Tin Soldier B | Hit Master Edwin | Hit Master Edwin | Hit Tin Soldier A |
    Hit Master Edwin | Hit Master Edwin | Guard | Hit Master Edwin | Hit Master Edwin | Hit Master Edwin
    | Hit Tin Soldier A | Hit Master Edwin | Hit Master Edwin | Hit Master Edwin | Buy the house`,
  daily: 'Hit The Dowager | Hand mirror | Guard | Hit The Dowager | Play her at whist',
  attempt: 'Mend the clock | Hit Master Edwin | Guard | Hit Master Edwin | Strike out your name',
};

/** Longer than a raid or a rally gives people to read a new card. */
const PAUSE_MS = 5000;

async function play(player: Player, card, steps: string) {
  for (const step of steps.split(/\s*\|\s*/)) {
    if (step.startsWith('=')) card = await answer(player, card, step.slice(1));
    else if (labelsOf(card).some((label) => label.includes(step))) card = await player.press(step, card);
    else card = await player.select(step, card);
  }
  return card;
}

/** Waits until a message that is edited in place shows this. */
const comesToShow = (player: Player, { id }, ...parts: (string | RegExp)[]) =>
  eventually(() => expectShown(player.current(id), ...parts));

/** Presses a button, and gives the new message with this text, which follows the first response. */
async function pressFor({ discord }: Reopened, player: Player, message, label: string, text: string) {
  const before = new Set(player.visible().map(({ id }) => id));
  await discord.click(player.seat, message, buttonOf(message, label).custom_id);
  const isNew = (each) => !before.has(each.id) && textOf(each).includes(text);
  return eventually(() => player.visible().find(isNew) ?? Promise.reject(new Error(`No new message with ${text}`)));
}

/** Carries on with everything that was under way. */
export async function play889457dOn(databaseUrl: string) {
  const world = await reopen('889457d', databaseUrl);
  const parts = [
    results,
    settings,
    manors,
    givingUp,
    finishedManor,
    challenge,
    dailies,
    twine,
    raids,
    rally,
    namedParty,
    primes,
  ];
  for (const part of [...parts, playCommonPartsOn]) await part(world);
}

async function results({ ada }: Reopened) {
  expect(await board(ada)).toMatch(ranking([688, 'Ada']));
  const earlier = await ada.press('Earlier scores', await ada.run('leaderboard', { story: 'manor' }));
  expectShown(earlier, 'season 2', ranking([816, 'Ed'], [674, 'Ada'], [5, 'Flo']));
  expect(await board(ada, 'time-machine')).toMatch(ranking([20, 'Bob'], [15, 'Ada']));
  expect(await board(ada, 'chest')).toMatch(ranking([1, 'Di']));
  expectShown(
    await ada.press('Earlier scores', await ada.run('leaderboard', { story: 'raid' })),
    /\b0\W+team of 2: Ada, Bob/,
  );
  expect(await board(ada, 'rally')).toMatch(ranking([6, 'Ada'], [6, 'Bob']));
  const endings = ['Checked Out', 'Her Ladyship Is Waiting', 'The House Loses', 'Laid Down with the Wine'];
  const met = [/Highest night won\W+1\b/, /Rooms\W+21\b/, /Foes\W+15\b/, /Relics\W+18\b/];
  expectShown(await profileOf(ada), '5 games', '2-day streak', 'earlier rules: 808', ...endings, ...met);
}

async function settings({ ada, gus, mo, discord, guild, move, old }: Reopened) {
  const card = await old(gus, 'barred game');
  expect(isPrivate(expectShown(await gus.press('Open the chest', card), 'barred'))).toBe(true);
  discord.setPermissions(guild, mo.seat.user, MANAGER);
  await mo.run('moderate unbar', { user: gus.id });
  expectShown(await gus.press('Open the chest', card), 'Gus has 2 coins');

  const pines = discord.addGuild('Twin Pines');
  const chat = discord.addChannel(pines, 'chat');
  discord.setPermissions(pines, mo.seat.user, MANAGER);
  expectShown(await move(mo, chat).run('settings show'), 'Deutsch', 'private', `<#${chat.id}>`, 'Dinner Is Judged');
  expectShown(await move(ada, chat).start('kitchen'), 'ausgeblendet');
  expect(isPrivate(expectShown(await move(ada, chat).start('manor'), 'Ashgrave'))).toBe(true);
}

async function manors({ ada, bob, cy, old }: Reopened) {
  const fight = await old(ada, 'manor fight');
  expect(isPrivate(expectShown(await bob.press('Guard', fight), ada.id))).toBe(true);
  const won = expectShown(await play(ada, fight, INPUTS.fight), 'Armoury', '11:27', '25/32', '🪙 13', /\b350\b/);
  const last = await play(ada, won, INPUTS.afterFight);
  expectShown(last, 'Under New Management', '14/32', '840 points');
  expectShown(await ada.press('Score', last), /A harder night\s+25\b/, /Total\s+840\b/);
  expectShown(await profileOf(ada), /Highest night won\W+2\b/);

  // Flo's death is in the guest book of both houses.
  const lock = await old(bob, 'manor lock');
  expectShown(await bob.reply('90', { replyTo: lock.id }), 'Trophy Room', /\b140\b/, /📖.*Flo.*exhaustion/);
  expectShown(await cy.start('manor'), 'Drawing Room', /📖.*Flo.*exhaustion/);
  expectShown(await cy.press('Talk to the mage', await old(cy, 'manor room')), '32/32');
}

async function givingUp({ flo, old }: Reopened) {
  expectShown(await flo.press('Yes, give up', await old(flo, 'give-up question')), '🏁', /\b125\b/);
}

async function finishedManor(world: Reopened) {
  const { ed, old } = world;
  const ending = await old(ed, 'manor ending');
  const [map] = (await ed.press('Map', ending)).attachments;
  expect(map.description).toContain('Dark Room, Linen Room, Lumber Room, Chapel, Armoury, Crypt, Coal Hole');

  // The release dropped the house of a finished game, and could build it again only until the rooms changed.
  await pressFor(world, ed, ending, 'Challenge', 'can no longer build the same house');

  expectShown(await answer(ed, await ed.press('Night 2', ending), 'Ed'), 'Night 2');
}

async function challenge(world: Reopened) {
  const { bob, di, old } = world;
  const post = await old(di, 'challenge');
  const last = await play(di, await old(di, 'challenge attempt'), INPUTS.attempt);
  expect(isPrivate(expectShown(last, 'Checked Out', '6/30', /\b674\b/))).toBe(true);
  await comesToShow(di, post, /Ada\W+674\b/, /Di\W+674\b/);

  await pressFor(world, di, post, 'Take the challenge', 'That was your attempt');
  expect(isPrivate(await pressFor(world, bob, post, 'Take the challenge', 'What is your name?'))).toBe(true);
  expectShown(await bob.press('Refresh', post), 'Still playing: 1');
}

async function dailies({ ada, bob, old }: Reopened) {
  const finished = await old(ada, 'finished daily');
  const shared = bob.current((await ada.press('Share', finished)).id);
  expectShown(shared, 'Ada', '2026-12-20', '🍀⚔️🗝️🎭🗝️⚔️🗝️🍀🏆', '688 points', '31 moves', '2-day');
  expect((await ada.press('Map', finished)).attachments[0].description).toContain('Study');
  expectShown(await ada.run('daily'), 'The House Loses', /\b688\b/);

  const last = await play(bob, await old(bob, 'running daily'), INPUTS.daily);
  expect(isPrivate(expectShown(last, 'The House Loses', '7/28', '🪙 16', /\b688\b/))).toBe(true);
  expect(await board(bob)).toMatch(ranking([688, 'Ada'], [688, 'Bob']));
}

async function twine({ flo, discord, old }: Reopened) {
  const card = expectShown(await flo.reply('walk round', { replyTo: (await old(flo, 'twine')).id }), 'lap 3');
  const [picture] = card.attachments;
  expect(card.embeds[0].image.url).toBe(picture.url);
  expect(Buffer.from(discord.file(picture.id)!.data).toString('latin1', 8, 12)).toBe('WEBP');
  expectShown(await flo.press('Undo', card), 'lap 2');
  expectShown(await flo.press('Go out'), 'You leave after 2 laps');
}

async function raids({ ada, di, ed, old }: Reopened) {
  // Cy has chosen to set up Di, so the round waits for the other two.
  const raid = await old(di, 'raid');
  expectShown(await di.press('Hit Spider', raid), /Cy .* Set up Di/, /Di .* Hit Spider/);
  const round = await ed.reply('hit cutlery', { replyTo: raid.id });
  expectShown(round, 'Cy sets up Di', 'The cutlery clatters down', '6/13', 'Cy ❤️27', 'Di ❤️22', 'Ed ❤️15');
  expectShown(await ada.press('Play again', await old(ada, 'raid ending')), 'The team: 1 of 6');
}

async function rally({ ada, bob, cy, clock, old }: Reopened) {
  const card = await old(ada, 'rally');
  expectShown(await cy.press(/^Pong$/, card), 'sit out');
  const next = expectShown(await bob.press(/^Pong$/, card), 'call for 6?', 'Server record: 6');
  clock.now += PAUSE_MS;
  const replied = expectShown(await ada.reply('Ping', { replyTo: next.id }), 'call for 7?');
  clock.now += PAUSE_MS;
  await bob.press(/^7$/, replied);
  clock.now += PAUSE_MS;
  expectShown(await ada.press(/^Ping$/, ada.current(replied.id)), 'after 7 calls', 'new server record');
  expect(await board(ada, 'rally')).toMatch(ranking([7, 'Ada']));
}

/** Flo answered the story's question with Use my name. */
async function namedParty({ ed, flo, old }: Reopened) {
  const card = await old(ed, 'party name');
  await ed.press('Open the chest', card);
  expectShown(await flo.reply('open the chest', { replyTo: card.id }), 'Flo has 2 coins');
}

async function primes({ ada, old }: Reopened) {
  expectShown(await ada.pressId(/^pr-right:/, await old(ada, 'primes')), /\b31\W+403\W+527\b/);
}
