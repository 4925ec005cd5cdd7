import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { rotePlayer } from '../bench/policies/simple.js';
import { playToTheEnd } from '../support/saved.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, eventually, isPrivate, labelsOf, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const stories = { 'chest.ink': CHEST };

describe('/adventure', () => {
  it('plays the time machine from the name to an ending, and again', async () => {
    const { ada } = await startParlor();
    expect(labelsOf(await ada.start('time-machine'))).toEqual(['Answer…', 'Use Ada', 'Restart']);
    expect(textOf(await ada.answer('Marty'))).toContain('Marty');
    expect(textOf(await ada.answer('soon'))).toContain('Please enter a number');
    await ada.answer('2015');
    await ada.press('Biff');
    const last = await ada.press('Stand');
    expect(textOf(last)).toMatch(/🏁 [^]*manure[^]*Score\n\*\*\d+/i);
    expect(labelsOf(last)).toEqual(['Challenge', 'Play again']);

    const again = await ada.press('Play again');
    expect(again.id).not.toBe(last.id);
    expect(labelsOf(again)).toContain('Use Ada');
  });

  it('bare, lists the stories with running games first, and opens them', async () => {
    const { ada } = await startParlor({ stories });
    await enterVault(ada);
    await ada.press('Open the chest');
    const picker = await ada.run('adventure');
    expect(labelsOf(picker)[0]).toBe('Resume The Chest');
    expect(textOf(picker)).toContain('Time Machine');
    expect(textOf(await ada.press('Resume', picker))).toContain('has 1 coins');
  });

  it('offers many stories in a menu, carrying the seed and privacy along', async () => {
    const many = Object.fromEntries(Array.from({ length: 27 }, (_, n) => [`tale${n}.ink`, `Tale ${n}.\n-> END`]));
    const { ada } = await startParlor({ stories: many });
    const card = await ada.select('Tale9', await ada.run('adventure', { seed: 'a:b/c', private: true }));
    expect(textOf(card)).toMatch(/Tale 9\.[^]*Seed a:b\/c/);
    expect(isPrivate(card)).toBe(true);
  });

  it('autocompletes, accepts a typed title, and says when there is no such story', async () => {
    const { ada, discord } = await startParlor({ stories });
    await ada.start('the chest');
    expect(await discord.autocomplete(ada.seat, 'adventure', 'story', { story: 'CHES' })).toEqual({
      kind: 'choices',
      choices: [{ name: 'The Chest (resume)', value: 'chest' }],
    });
    expect(textOf(await ada.start('nope'))).toContain('no story called **nope**');
  });

  it('offers a story that is named only in part, and starts it only when asked', async () => {
    const { ada } = await startParlor({ stories: { 'cave-link.ink': 'Drip.\n* [On] -> END' } });
    const offer = await ada.start('cave', { seed: 'wet' });
    expect(textOf(offer)).toContain('called just **cave**. Did you mean');
    expect(labelsOf(offer)).toEqual(['Cave Link']);
    expect(textOf(await ada.run('adventure'))).not.toContain('in progress');
    await ada.press('Cave Link', offer);
    expect(textOf(await ada.press('On'))).toContain('Seed wet');
  });

  slowIt('reaches each of two running Manors, from the picker and from its suggestions', async () => {
    const { ada, discord, databaseUrl } = await startParlor();
    const gameOf = (card) => componentsOf(card)[0].custom_id.split(':')[1];
    const first = gameOf(await ada.start('manor'));
    await ada.run('daily');
    await playToTheEnd(databaseUrl, ada, rotePlayer());
    const second = gameOf(await ada.press('Play another house'));
    expect(second).not.toBe(first);

    const picker = await ada.run('adventure');
    expect(gameOf(await ada.press('Resume (2)', picker))).toBe(first);
    await ada.press('Use Ada');
    expect(gameOf(await ada.press('Resume (1)', picker))).toBe(second);
    expect(gameOf(await ada.start('manor'))).toBe(first);
    const { choices }: any = await discord.autocomplete(ada.seat, 'adventure', 'story', { story: 'manor' });
    expect(choices.map(({ name }) => name)).toEqual([
      '(1) The Porch · The Manor (resume)',
      '(2) Ashgrave Manor · The Manor (resume)',
    ]);
    expect(gameOf(await ada.start(choices[1].value))).toBe(second);
  });

  it('gives the same game for the same seed', async () => {
    const { ada, bob, join } = await startParlor({ stories });
    const roll = async (player, seed) => /shows (\d+)/.exec(textOf(await enterVault(player, { seed })))![1];
    const first = await roll(ada, 'one');
    expect(await roll(bob, 'one')).toBe(first);
    expect(await roll(join('Cy'), 'two')).not.toBe(first);
  });

  it('resumes despite a new seed, and offers to restart with it', async () => {
    const { ada } = await startParlor({ stories });
    await enterVault(ada);
    expect(textOf(await ada.start('chest', { seed: 'lucky' }))).toContain('has 0 coins');
    const offer = await eventually(() => ada.visible().find(isPrivate) ?? Promise.reject(new Error('No offer')));
    await ada.press('Open the chest');
    await ada.press('Restart with that seed', offer);
    await ada.press('Yes, start over');
    await ada.press('Use Ada');
    expect(textOf(await ada.press('Go home'))).toContain('Seed lucky');
  });

  it('keeps a private game private, on resume and on Play again', async () => {
    const { ada, bob } = await startParlor({ stories });
    expect(textOf(await enterVault(ada, { private: true }))).not.toContain('reply');
    await ada.start('chest');
    await ada.press('Go home');
    await ada.press('Play again');
    expect(bob.visible()).toEqual([]);
  });

  it('does not draw a game that has gone private on its old public card', async () => {
    const { ada, bob } = await startParlor({ stories });
    const publicCard = await enterVault(ada);
    await ada.start('chest', { private: true });
    await ada.press('Open the chest');
    expect(isPrivate(await ada.press('Go home', publicCard))).toBe(true);
    expect(bob.visible().map(textOf).join()).not.toContain('has 1 coins');
  });

  it('keeps each player and each place apart', async () => {
    const { ada, bob, move, discord } = await startParlor({ stories });
    const adaInDm = move(ada, discord.dmWith(ada.seat.user));
    await Promise.all([ada, bob, adaInDm].map((player) => enterVault(player)));
    await ada.press('Open the chest');
    expect(textOf(await ada.press('Open the chest'))).toContain('Ada has 2 coins');
    expect(textOf(await bob.press('Open the chest'))).toContain('Bob has 1 coins');
    expect(textOf(await adaInDm.press('Open the door'))).toContain('Ada has 0 coins');
  });

  it('asks before Restart discards a game', async () => {
    const { ada } = await startParlor({ stories });
    await enterVault(ada);
    await ada.press('Open the chest');
    expect(textOf(await ada.press('Restart'))).toContain('will be lost');
    expect(textOf(await ada.press('Keep playing'))).toContain('has 1 coins');
    await ada.press('Restart');
    expect(textOf(await ada.reply('1'))).toContain('has 1 coins');
    await ada.press('Restart');
    expect(textOf(await ada.press('Yes, start over'))).toContain('Who goes there?');
  });

  it('finishes a game on the text it began with, after an edit or a removal', async () => {
    const parlor = await startParlor({ stories });
    const { ada, bob } = parlor;
    await enterVault(ada);
    writeFileSync(join(parlor.storiesDir, 'chest.ink'), CHEST.replace('+ [Open the chest', '+ [Jump] -> END\n$&'));
    await parlor.restart();
    expect(labelsOf(await enterVault(bob))).toContain('Jump');
    expect(textOf(await ada.press('Open the chest'))).toContain('has 1 coins');

    rmSync(join(parlor.storiesDir, 'chest.ink'));
    await parlor.restart();
    expect(labelsOf(await ada.start('chest'))).not.toContain('Jump');
    expect(textOf(await ada.press('Go home'))).toContain('Home Again');
  });

  it('reports a broken story with its line, and plays the others', async () => {
    const { ada, running } = await startParlor({ stories: { ...stories, 'bad.ink': 'Fine.\n-> nowhere' } });
    expect(running.problems).toEqual([expect.stringMatching(/bad\.ink:2/)]);
    expect(textOf(await enterVault(ada))).toContain('has 0 coins');
  });
});
