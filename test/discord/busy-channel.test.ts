import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { eventually, labelsOf, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const stories = { 'chest.ink': CHEST };
// No window ends during a test, so a request that has to wait would hang it.
const windowMs = 600_000;

/** Ada is in the vault, and one move by reply has used up the channel's posts but none of its edits. */
async function busyChannel(messageContent: boolean, windowLength = windowMs) {
  const parlor = await startParlor({ stories, messageContent });
  const { ada, bob, discord, requests } = parlor;
  await enterVault(ada);
  await enterVault(bob);
  discord.limitChannels({ requests: 1, windowMs: windowLength });
  const older = bob.card;
  await bob.reply('chest');
  await eventually(() => expect(labelsOf(bob.current(older.id))).toEqual([]));
  await eventually(() => expect(requests.at(-1).method).toBe('PATCH'));
  requests.length = 0;
  const sent = () => requests.map(({ method, path }) => `${method} ${path.split('/')[1]}`);
  const cardWith = (player, text) =>
    eventually(
      () =>
        player.visible().findLast((message) => textOf(message).includes(text)) ?? Promise.reject(new Error('No card')),
    );
  /** Every request since the channel filled, once the bot has nothing more to send. */
  const allSent = () =>
    parlor.restart().then(() => sent().filter((each) => /channels|webhooks|interactions/.test(each)));
  return { ...parlor, allSent, cardWith };
}

describe('a quiet channel', () => {
  it.each([true, false])('gets a post and an edit for each move, with the intent %s', async (messageContent) => {
    const { ada, discord, requests } = await startParlor({ stories, messageContent });
    const { id } = await enterVault(ada);
    discord.limitChannels({ windowMs });
    const next = await ada.reply('chest');
    const spent = () => requests.slice(-2).map(({ method, path }) => `${method} ${path}`);
    const messages = `/channels/${next.channel_id}/messages`;
    await eventually(() => expect(spent()).toEqual([`POST ${messages}`, `PATCH ${messages}/${id}`]));
  });
});

describe('a channel that is backed up', () => {
  it('gets the next card as a follow-up, which can be replied to in turn', async () => {
    const { ada, allSent, cardWith } = await busyChannel(true);
    const first = ada.card;
    ada.say('chest');
    ada.card = await cardWith(ada, 'Ada has 1 coins');
    ada.say('chest');
    const last = await cardWith(ada, 'Ada has 2 coins');
    expect(textOf(last)).toContain('Tap or reply');
    expect((await allSent()).toSorted()).toEqual([
      'PATCH webhooks',
      'PATCH webhooks',
      'POST webhooks',
      'POST webhooks',
    ]);
    expect([first, ada.card].flatMap(({ id }) => labelsOf(ada.current(id)))).toEqual([]);
  });

  it("without the intent, has the card edited with its last press's token", async () => {
    const { ada, allSent, cardWith } = await busyChannel(false);
    for (const coins of [1, 2]) {
      ada.say('chest');
      expect((await cardWith(ada, `Ada has ${coins} coins`)).id).toBe(ada.card.id);
    }
    expect(await allSent()).toEqual(['PATCH webhooks', 'PATCH webhooks']);
  });

  it('with no token, spends one edit on a move', async () => {
    const { bob, allSent, cardWith } = await busyChannel(false);
    bob.say('chest');
    expect((await cardWith(bob, 'Bob has 2 coins')).id).toBe(bob.card.id);
    expect(await allSent()).toEqual(['PATCH channels']);
  });

  it('leaves the old buttons on, where they play nothing', async () => {
    const { ada, discord, requests, restart } = await startParlor({ stories, messageContent: false });
    await enterVault(ada);
    const older = await ada.reply('chest');
    await restart();
    discord.limitChannels({ requests: 1, windowMs });
    requests.length = 0;
    await ada.reply('chest');
    await restart();
    expect(requests.filter(({ path }) => path.startsWith('/channels')).map(({ method }) => method)).toEqual(['POST']);
    discord.limitChannels({ windowMs });
    const kept = ada.current(older.id);
    expect(textOf(await ada.press('Open the chest', kept))).toMatch(/did not count[^]*has 2 coins/);
  });

  it.each([true, false])('still gets its card if the token is refused, with the intent %s', async (messageContent) => {
    const { ada, discord, requests, cardWith } = await busyChannel(messageContent, 1000);
    discord.fail({ path: /^\/webhooks/, status: 401, code: 50027, times: 9 });
    ada.say('chest');
    expect(labelsOf(await cardWith(ada, 'Ada has 1 coins'))).toContain('Go home');
    expect(requests.filter(({ status }) => status === 401).length).toBeLessThan(2);
  });

  it('answers a command with its card, which never offers the replies that would be withheld', async () => {
    const { join, discord, allSent, cardWith } = await busyChannel(false);
    const cy = join('Cy');
    expect(textOf(await cy.start('chest'))).toContain('This channel is busy');
    const offered = [textOf(cy.card), textOf(await cy.press('Use '))];
    cy.say(`<@${discord.bot.id}> chest`);
    offered.push(textOf(await cardWith(cy, 'Cy has 1 coins')));
    expect(offered.join()).not.toContain('Tap or reply');
    expect(await allSent()).toEqual(['POST interactions', 'POST interactions', 'PATCH webhooks']);
  });

  slowIt('shows all the votes that waited for an edit in one', async () => {
    const { people, discord, clock, card, skipName, requests, restart } = await partyOf(7);
    await skipName();
    const vote = (players, text) => players.forEach((player) => player.say(text, { replyTo: card().id }));
    const edits = () => requests.filter(({ method }) => method === 'PATCH');
    const first = card().id;
    clock.now += 5000;
    // The next scene is on a card that nobody has pressed, so there is no token for it.
    vote(people.slice(0, 4), '1');
    await eventually(() => expect(card().id).not.toBe(first));
    await restart();
    clock.now += 5000;
    discord.limitChannels({ requests: 1, windowMs: 1500 });
    requests.length = 0;
    vote(people.slice(0, 1), '1');
    await eventually(() => expect(edits()).toHaveLength(1));
    vote(people.slice(1, 4), '2');
    await eventually(() => expect(edits()).toHaveLength(2));
    await restart();
    expect(edits()).toHaveLength(2);
  });

  it("shows a party's votes and next scene without waiting for the channel", async () => {
    const { people, discord, card, clock, skipName, requests, restart } = await partyOf(5);
    await skipName();
    clock.now += 5000;
    discord.limitChannels({ requests: 1, windowMs: 5000 });
    requests.length = 0;
    const { id } = card();
    for (const player of people.slice(0, 3)) {
      const before = requests.length;
      player.say('1', { replyTo: id });
      await eventually(() => expect(requests.length).toBeGreaterThan(before));
    }
    await restart();
    expect(textOf(card())).toContain('has 1 coins');
    expect(requests.filter(({ path }) => path.startsWith('/channels')).map(({ method }) => method)).toEqual([
      'PATCH',
      'POST',
    ]);
  });
});
