import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { buttonOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';
import { CHEST, enterVault } from '../support/stories.js';

const stories = { 'chest.ink': CHEST };
const plainly = { replyTo: undefined };
const liveCards = (player) => player.visible().filter((message) => !isPrivate(message) && labelsOf(message).length > 0);

describe('while a new card is on its way', () => {
  slowIt.each([
    ['reply', 'press'],
    ['resume', 'press'],
    ['resume', 'reply'],
  ])('after a %s, a %s on the old one leaves one live card, on the current scene', async (first, second) => {
    const { ada, discord, settle } = await startParlor({ stories });
    const old = await enterVault(ada);
    const press = () => discord.click(ada.seat, old, buttonOf(old, 'Open the chest').custom_id);
    const reply = () => ada.say('chest', { replyTo: old.id });
    const resume = () => discord.command(ada.seat, 'adventure', { story: 'chest' });
    const ways = { press, reply, resume };
    discord.setLatency(100);
    await Promise.all([ways[first](), ways[second]()]);
    await settle();
    expect(liveCards(ada).map(textOf)).toEqual([expect.stringContaining('has 1 coins')]);
  });
});

it('a double click is told that its first half counted', async () => {
  const { ada } = await startParlor({ stories });
  const card = await enterVault(ada);
  await ada.press('Open the chest', card);
  expect(textOf(await ada.press('Open the chest', card))).toMatch(/pressed twice, the first one did[^]*has 1 coins/);
});

describe('typing in a DM', () => {
  it.each([
    ['an ending', 'That game is over', (ada) => enterVault(ada).then(() => ada.press('Go home'))],
    ['the daily', 'played by button', (ada) => ada.run('daily')],
  ])('under %s plays no older game, and is answered once', async (_, note, play) => {
    const parlor = await startParlor({ stories });
    const ada = parlor.move(parlor.ada, parlor.discord.dmWith(parlor.ada.seat.user));
    const older = await ada.start('time-machine');
    await play(ada);
    expect((await ada.reply('Thanks that was fun', plainly)).content).toContain(note);
    const again = ada.say('1', plainly);
    await parlor.settle();
    expect(ada.answersTo(again)).toEqual([]);
    expect(ada.current(older.id)).toEqual(older);
  });
});

it("a reply answers Restart's question", async () => {
  const { ada } = await startParlor({ stories });
  await enterVault(ada);
  await ada.press('Restart');
  const kept = await ada.reply('No');
  expect([kept.content, textOf(kept)]).toEqual(['', expect.stringContaining('has 0 coins')]);
  await ada.press('Restart');
  expect((await ada.reply('what?')).content).toContain('Only a yes starts over');
  await ada.press('Restart');
  expect(textOf(await ada.reply('Yes please'))).toContain('Who goes there');
});

describe('a reply to a party', () => {
  it("is late just after someone else's press changed the scene", async () => {
    const { ada, bob, people, card, clock, press, skipName } = await partyOf(3);
    await skipName();
    await press(ada, 'Open the chest');
    await press(bob, 'Open the chest');
    clock.now += 800;
    const replyTo = card().id;
    expect((await people[2].reply('2', { replyTo })).content).toContain('vote is over');
    bob.say('1', { replyTo });
    await eventually(() => expect(textOf(card())).toContain('Votes: 1 of 3'));
    clock.now += 700;
    people[2].say('2', { replyTo });
    await eventually(() => expect(textOf(card())).toContain('Votes: 2 of 3'));
  });

  it('restarts it only from the host', async () => {
    const { ada, bob, card, press, skipName } = await partyOf(2);
    await skipName();
    await press(ada, 'Restart');
    expect((await bob.reply('yes', { replyTo: card().id })).content).toContain('The host is being asked');
    expect(textOf(await ada.reply('yes', { replyTo: card().id }))).toContain('host restarted');
  });

  it('gets one pointer in the lobby, and one from outside', async () => {
    const { ada, bob, settle } = await startParlor({ stories });
    await ada.start('chest', { party: true });
    const [lobby] = liveCards(ada);
    const replyTo = lobby.id;
    expect((await bob.reply('join', { replyTo })).content).toContain('The lobby works by button');
    const repeats = [ada.say('Start', { replyTo })];
    await settle();
    await ada.press('Start', lobby);
    expect((await bob.reply('Bob', { replyTo })).content).toContain('Press **Join** on the card');
    repeats.push(bob.say('Bob', { replyTo }));
    await settle();
    expect(repeats.flatMap(ada.answersTo)).toEqual([]);
  });
});
