import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { CHEST } from '../support/stories.js';

describe('a party', () => {
  it('moves when more than half agree, and votes can change and survive a restart', async () => {
    const { ada, bob, people, press, skipName, restart } = await partyOf(3);
    await skipName();
    expect(await press(bob, 'Go home')).toMatch(/Votes: 1 of 3\n\*\*1\*\* for “Go home”: Bob\nWaiting for 👑 Ada, Cy/);
    expect(await press(bob, 'Open the chest')).toMatch(/Votes: 1 of 3\n\*\*1\*\* for “Open the chest/);
    await restart();
    expect(await press(people[2], 'Open the chest')).toMatch(/has 1 coins[^]*Votes: 0 of 3/);
    expect(await press(ada, 'Open the chest')).toContain('has 1 coins');
  });

  it('holds 25, and tells the next what to do', async () => {
    const { join, card, press } = await partyOf(1);
    const answers = await Promise.all(Array.from({ length: 25 }, (_, n) => press(join(`Guest ${n}`), 'Join')));
    expect(answers.filter((text) => text.includes('A party holds 25. Start another'))).toHaveLength(1);
    await eventually(() => expect(textOf(card())).toContain('Votes: 0 of 25'));
  });

  it('counts simultaneous votes as one move', async () => {
    const { people, card, skipName } = await partyOf(7);
    await skipName();
    for (let round = 1; round <= 3; round++) {
      const shown = card();
      await Promise.all(people.map((player) => player.press('Open the chest', shown)));
      expect(textOf(card())).toMatch(new RegExp(`has ${round} coins[^]*Votes: 0 of 7`));
    }
  });

  it('lets the host break a tie and close a vote, and nobody else', async () => {
    const { ada, bob, people, press, skipName } = await partyOf(2);
    await skipName();
    await press(bob, 'Go home');
    expect(await press(bob, 'Close vote')).toContain('for the host');
    expect(await press(bob, 'Restart')).toContain('for the host');
    expect(await press(ada, 'Open the chest')).toContain('has 1 coins');
    expect(await press(people[2], 'Go home')).toContain('Press **Join**');
    await press(bob, 'Open the chest');
    expect(await press(ada, 'Close vote')).toContain('has 2 coins');
  });

  it('lets a member take over after five idle minutes', async () => {
    const { ada, bob, clock, press, skipName } = await partyOf(3);
    clock.now = 1000;
    await skipName();
    await press(bob, 'Open the chest');
    clock.now += 5 * 60_000 - 1;
    expect(await press(bob, 'Take over')).toContain('1 to go');
    clock.now++;
    expect(await press(bob, 'Take over')).toContain('👑 Bob');
    expect(await press(ada, 'Close vote')).toContain('for the host');
    expect(await press(bob, 'Close vote')).toContain('has 1 coins');
  });

  it('goes on as people leave and join, and gives the ending to those there at the end', async () => {
    const { ada, bob, people, press, skipName, card } = await partyOf(2);
    await skipName();
    await press(bob, 'Open the chest');
    expect(await press(ada, 'Leave')).toMatch(/has 1 coins[^]*👑 Bob/);
    expect(textOf(await bob.start('chest', { party: true }))).toContain('has 1 coins');
    await press(people[2], 'Join');
    await press(bob, 'Go home');
    expect(await press(people[2], 'Go home')).toMatch(/New ending for 2 of you.*Unranked: a party game/);
    expect(labelsOf(card())).toEqual(['Play again']);

    const hasIt = async (player) => textOf(await player.run('profile')).includes('Home Again');
    expect(await Promise.all(people.slice(0, 3).map(hasIt))).toEqual([false, true, true]);
    expect(textOf(await ada.run('leaderboard', { story: 'chest' }))).toContain('No scores yet');
  });

  it('turns typed answers into proposals, as buttons or as a menu', async () => {
    const { people, card, press } = await partyOf(7);
    const propose = async (player, text: string) => player.submit(await player.openModal('Answer…', card()), text);
    await propose(people[1], '*Zed*');
    expect(isPrivate(await propose(people[2], 'x'.repeat(33)))).toBe(true);
    expect(await press(people[2], '“*Zed*”')).toContain('**2** for “\\*Zed\\*');
    for (const player of people.slice(2)) await propose(player, `By ${player.seat.user.name}`);
    expect(textOf(await people[0].select('Zed', card()))).toContain('\\*Zed\\* has 0 coins');
  });

  it.each([true, false])('takes replies as votes, with the intent %s', async (messageContent) => {
    const parlor = await startParlor({ stories: { 'chest.ink': CHEST }, messageContent });
    const { ada, bob } = parlor;
    await parlor.discord.command(ada.seat, 'adventure', { story: 'chest', party: true });
    const showing = (text: string) =>
      eventually(
        () =>
          ada.visible().findLast((message) => textOf(message).includes(text)) ??
          Promise.reject(new Error(`No ${text}`)),
      );
    await bob.press('Join', await showing('In the party'));
    ada.card = bob.card = await ada.press('Start', await showing('Bob'));

    bob.say('Zed');
    expect((await showing('Votes: 1 of 2')).id).toBe(ada.card.id);
    expect(textOf(await ada.reply('Zed'))).toContain('Zed has 0 coins');
  });

  it('plays the Manor too, within five rows', async () => {
    const { ada, card, press, skipName } = await partyOf(1, 'manor');
    await skipName();
    for (let move = 0; move < 15 && !labelsOf(card()).includes('Play again'); move++) {
      const [first] = card()
        .components.flatMap((row) => row.components)
        .filter(({ custom_id, disabled }) => custom_id.startsWith('move') && !disabled);
      await press(ada, first.label);
    }
    expect(textOf(card())).toMatch(/Party · The Manor[^]*Score/);
  });

  it('cannot be private', async () => {
    const { ada } = await startParlor();
    expect(textOf(await ada.start('manor', { party: true, private: true }))).toContain('cannot be private');
  });
});
