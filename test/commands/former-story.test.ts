import { PermissionFlagsBits } from 'discord.js';
import { expect } from 'vitest';
import { sayIn } from '../../src/locales/index.js';
import { startParlor } from '../support/parlor.js';
import { buttonOf, eventually, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const tale = (title, points) => `# title: ${title}
# score: points
# ending: home = ${title} Home
VAR points = ${points}
${title} begins.
* [On] ${title} ends. # ending: home
-> END`;

async function asManager() {
  const parlor = await startParlor();
  const { ada, discord, guild } = parlor;
  discord.setPermissions(guild, ada.seat.user, PermissionFlagsBits.Administrator);
  const add = (name, text) => ada.run('stories add', { file: { name, data: Buffer.from(text) } });
  return { ...parlor, add };
}

slowIt('keeps a board through a new upload, and starts afresh after a removal', async () => {
  const { ada, bob, join, add, discord } = await asManager();
  const cy = join('Cy');
  const board = async () => textOf(await ada.run('leaderboard', { story: 'tale' }));
  await add('tale.ink', tale('Old', 770));
  await bob.start('tale');
  await bob.press('On');
  await add('tale.ink', tale('Old', 880));
  expect(await board()).toContain('770');
  await cy.start('tale');
  await discord.click(bob.seat, bob.card, buttonOf(bob.card, 'Challenge').custom_id);
  const post = await eventually(
    () => ada.visible().find(({ content }) => content.startsWith('⚔️')) ?? Promise.reject(new Error('No post')),
  );

  await ada.run('settings hide', { story: 'tale' });
  await ada.run('stories remove', { story: 'tale' });
  await add('tale.ink', tale('New', 5));
  expect(textOf(await cy.press('On'))).toMatch(/Old ends[^]*this story was removed/);
  expect(await board()).not.toMatch(/770|880/);
  expect(textOf(await ada.run('stories stats', { story: 'tale' }))).not.toContain('Old');
  await discord.click(ada.seat, post, buttonOf(post, 'Take the challenge').custom_id);
  await eventually(() => expect(textOf(ada.visible().at(-1))).toContain(sayIn()('challenge-story-removed')));
  const profile = textOf(await bob.run('profile'));
  expect(profile).toContain('Old Home');
  expect(profile).not.toContain('New Home');

  expect(textOf(await bob.start('tale'))).toContain('New begins');
  expect(textOf(await bob.press('On'))).toContain('Ranked 1 of 1');
});

slowIt('plays the story that was added again on Play again, and never shows the id of the former one', async () => {
  const { ada, bob, add } = await asManager();
  await add('tale.ink', tale('Old', 1));
  await bob.start('tale');
  const last = await bob.press('On');
  await ada.run('stories remove', { story: 'tale' });
  expect(textOf(await bob.press('Play again', last))).toContain('no longer here');
  await add('tale.ink', tale('New', 2));
  expect(textOf(await bob.press('Play again', last))).toContain('New begins');
  await bob.press('Play again', last);
  expect(textOf(await bob.press('On'))).toContain('Ranked 1 of 1');

  await ada.run('stories remove', { story: 'tale' });
  expect(textOf(await bob.press('Play again', last))).toContain('no longer here');
  for (const command of ['profile', 'adventure']) await bob.run(command);
  expect(bob.visible().map(textOf).join()).not.toContain('~old');
});

slowIt('offers a running game of the removed story beside the new one', async () => {
  const { ada, bob, add } = await asManager();
  await add('tale.ink', tale('Old', 1));
  await bob.start('tale');
  await ada.run('stories remove', { story: 'tale' });
  await add('tale.ink', tale('New', 2));
  expect(textOf(await bob.start('tale'))).toContain('New begins');
  expect(textOf(await bob.start('Old'))).toContain('Old begins');
});

slowIt('tells equal titles apart in what /stories remove suggests', async () => {
  const { ada, add, discord } = await asManager();
  for (const [name, title] of [
    ['a', 'Same'],
    ['b', 'Same'],
    ['c', 'Other'],
  ])
    await add(`${name}.ink`, tale(title, 1));
  expect(await discord.autocomplete(ada.seat, 'stories remove', 'story', { story: '' })).toMatchObject({
    choices: [{ name: 'Same (a)', value: 'a' }, { name: 'Same (b)', value: 'b' }, { name: 'Other' }],
  });
});
