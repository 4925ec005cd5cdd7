import { describe, expect, it } from 'vitest';
import { partyOf } from '../support/party.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const READING_MS = 1500;
const liveCards = (player) => player.visible().filter((message) => !isPrivate(message) && labelsOf(message).length > 0);

describe('a party keeps up', () => {
  slowIt('takes late replies as no votes on the next scene, and answers them once', async () => {
    const { ada, people, card, skipName, clock, discord, settle } = await partyOf(7);
    await skipName();
    clock.now += READING_MS;
    discord.setLatency(100);
    const replyTo = card().id;
    for (const player of people) player.say('1', { replyTo });
    await eventually(() => expect(textOf(card())).toContain('has 1 coins'));
    await settle();
    expect(textOf(card())).toMatch(/has 1 coins[^]*Votes: 0 of 7/);
    expect(ada.visible().filter(({ content }) => content.includes('vote is over'))).toHaveLength(1);
    expect(liveCards(ada)).toHaveLength(1);
  });

  slowIt('ends on the latest tally, whatever order the requests land in', async () => {
    const { people, card, skipName, clock, discord, settle } = await partyOf(7);
    await skipName();
    clock.now += READING_MS;
    discord.setLatency(100);
    const shown = card();
    const [ada, bob, cy, di, ed, flo] = people;
    for (const player of [ada, cy, ed]) player.say('home', { replyTo: shown.id });
    await Promise.all(
      [bob, di, flo].map((player) => discord.click(player.seat, shown, shown.components[0].components[0].custom_id)),
    );
    await settle();
    expect(textOf(card())).toContain('Votes: 6 of 7');
  });

  it('answers clicks while an edit is held up, and then shows the latest', async () => {
    const { people, card, press, skipName, discord, settle } = await partyOf(5);
    await skipName();
    const release = discord.hold({ method: 'PATCH', path: /^\/channels/ });
    people[0].say('chest', { replyTo: card().id });
    await eventually(async () => expect(await press(people[1], 'Open the chest')).toContain('Votes: 2 of 5'));
    expect(await press(people[2], 'Open the chest')).toContain('has 1 coins');
    release();
    await settle();
    expect(textOf(card())).toMatch(/has 1 coins[^]*Votes: 0 of 5/);
  });

  it('has one card after a member resumes it', async () => {
    const { ada, bob, skipName } = await partyOf(2);
    await skipName();
    const { id } = await bob.start('chest', { party: true });
    await eventually(() => expect(liveCards(ada).map((message) => message.id)).toEqual([id]));
  });
});

describe('a party is told', () => {
  it('which move won, and how a tie was broken', async () => {
    const { ada, bob, press, skipName } = await partyOf(2);
    await skipName();
    await press(bob, 'Open the chest');
    expect(await press(ada, 'Open the chest')).toMatch(/“Open the chest” won with 2 of 2\.\n/);
    await press(bob, 'Go home');
    expect(await press(ada, 'Open the door')).toContain(
      "“Open the door” won with 1 of 2. It was a tie, and the host's",
    );
  });

  it("of a story's fault, and votes afresh", async () => {
    const stories = {
      'broken.ink': '- (top) Calm.\n+ [Fall] -> fall\n+ [Rest] Rested. -> top\n== fall\n{false: -> END}',
    };
    const { ada, bob, press, card } = await partyOf(2, 'broken', { stories });
    await press(bob, 'Fall');
    await press(ada, 'Fall');
    await eventually(() => expect(textOf(card())).toMatch(/vote again[^]*Votes: 0 of 2/));
  });

  it('of a restart, which only the host can answer', async () => {
    const { ada, bob, press, skipName, card } = await partyOf(2);
    await skipName();
    await press(ada, 'Restart');
    expect(textOf(bob.current(card().id))).toContain('Start over?');
    for (const answer of ['Yes, start over', 'Keep playing'])
      expect(await press(bob, answer)).toContain('for the host');
    await press(ada, 'Yes, start over');
    expect(textOf(bob.current(card().id))).toMatch(/host restarted[^]*Who goes there/);
  });
});

it('takes answers that differ only as typing does as one proposal', async () => {
  const { people, card } = await partyOf(5);
  for (const [n, text] of ['Biscuit', 'biscuit'].entries()) {
    await people[n].submit(await people[n].openModal('Answer…', card()), text);
  }
  expect(labelsOf(card()).filter((label) => /biscuit/i.test(label))).toEqual(['“Biscuit”']);
  expect(textOf(card())).toContain('**2** for “Biscuit”');
});

slowIt('makes one lobby when two members press Play again', async () => {
  const { ada, bob, press, skipName, card, discord, settle } = await partyOf(2);
  await skipName();
  for (const player of [ada, bob]) await press(player, 'Go home');
  discord.setLatency(100);
  const last = card();
  await Promise.all([ada, bob].map((player) => player.press('Play again', last)));
  await settle();
  const lobbies = ada
    .visible()
    .map(textOf)
    .filter((text) => text.includes('In the party'));
  expect(lobbies).toEqual([expect.stringMatching(/Ada\nBob|Bob\nAda/)]);
});
