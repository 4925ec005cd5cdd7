import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import { expect, it } from 'vitest';
import { createEdition } from '../../src/catalog/index.js';
import { sweep } from '../../src/sessions/retention.js';
import { deleteGuild } from '../../src/storage/guilds.js';
import { removeUpload, saveUpload } from '../../src/storage/uploads.js';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { textOf } from '../support/player.js';
import { pictureOf, zipOf } from '../support/projects.js';
import { exportToJson } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const ALBUM = {
  'album/story.ink': String.raw`Gate. # IMAGE: art/gate.png
    * [On]
    * [Wait]
    - Yard. # IMAGE: art/gate.png
    * [On]
    - Hall. # IMAGE: art/gone.png
    * [On]
    - Roof. # IMAGE: https:\/\/pictures.example/roof.png
    * [On]
    - Sky. -> END`,
  'album/art/gate.png': pictureOf(40, 30),
};
const shown = ({ embeds, attachments }: any) => [embeds[0].image?.url.split('/').at(-1), attachments.length];
const [STORED, NONE] = [
  ['picture.webp', 1],
  [undefined, 0],
];

async function asManager(options?: Parameters<typeof startParlor>[0]) {
  const parlor = await startParlor(options);
  parlor.discord.setPermissions(parlor.guild, parlor.ada.seat.user, PermissionFlagsBits.Administrator);
  const add = async (name, data) => textOf(await parlor.ada.run('stories add', { file: { name, data } }));
  return { ...parlor, add };
}

slowIt("shows a zip's pictures on starting, replying and resuming, until a scene has none", async () => {
  const { bob, add, restart } = await asManager();
  expect(await add('album.zip', zipOf(ALBUM))).toMatch(/is added[^]*gone\.png" is not shown/);
  expect(shown(await bob.start('album'))).toEqual(STORED);
  expect(shown(await bob.reply('On'))).toEqual(STORED);
  await restart();
  expect(shown(await bob.start('album'))).toEqual(STORED);
  expect(shown(await bob.press('On'))).toEqual(NONE);
  expect(shown(await bob.press('On'))).toEqual(['roof.png', 0]);
  expect(shown(await bob.press('On'))).toEqual(NONE);
});

it('plays on without the picture where the bot may not attach', async () => {
  const { ada, discord, channel } = await startParlor({ stories: ALBUM });
  const { AttachFiles, Administrator } = PermissionFlagsBits;
  discord.setBotPermissions(channel, PermissionsBitField.All & ~(AttachFiles | Administrator));
  expect(textOf(await ada.start('album'))).toContain('Gate');
  const card = await ada.reply('On');
  expect([textOf(card), shown(card)]).toEqual([expect.stringContaining('Yard'), NONE]);
});

it("keeps a party's picture through votes by press and by reply", async () => {
  const { ada, bob, card, press } = await partyOf(3, 'album', { stories: ALBUM });
  await press(ada, 'On');
  expect(shown(card())).toEqual(STORED);
  const before = textOf(card());
  bob.say('Wait', { replyTo: card().id });
  await expect.poll(() => textOf(card()), { timeout: 20_000 }).not.toBe(before);
  expect([textOf(card()), shown(card())]).toEqual([expect.stringContaining('Gate'), STORED]);
});

slowIt('names a story.js after its title, and another file for what it is', async () => {
  const { add } = await asManager({ stories: { 'story.ink': "The host's." } });
  const script = Buffer.from(`var storyContent = ${exportToJson('# title: Sea Fog\nHi.\n* [On] Bye. -> END')};`);
  expect(await add('story.js', script)).toMatch(/is added.*story:sea-fog/);
  expect(await add('story.ink', Buffer.from('Hi.'))).toContain('any other file of this name will replace it');
  expect(await add('game.z5', script)).toContain('not a Z-machine game');
});

it("bounds a server's total, and drops pictures with their upload or their server", async () => {
  const { guild, running } = await startParlor();
  const { db } = running.bot;
  const edition = createEdition('ink', false, '', [{ name: 'a.png', bytes: new Uint8Array(9) }]);
  const save = (id) => saveUpload(db, guild.id, { id, title: id, description: '', endings: [] }, edition);
  await save('a');
  await db
    .updateTable('uploads')
    .set({ size: 100 * 2 ** 20 - 8 })
    .execute();
  expect([await save('b'), await save('a')]).toEqual(['no-room', 'replaced']);

  const names = () => db.selectFrom('pictures').select('name').execute();
  for (const remove of [() => removeUpload(db, guild.id, 'a'), () => deleteGuild(db, guild.id)]) {
    await save('a');
    await sweep(running.bot);
    expect(await names()).toHaveLength(1);
    await remove();
    await sweep(running.bot);
    expect(await names()).toEqual([]);
  }
});
