import { PermissionFlagsBits } from 'discord.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { commands } from '../../commands/index.js';
import { createEdition } from '../../src/catalog/index.js';
import { prettify } from '../../src/catalog/load.js';
import { nameUpload, slugOf, tellingName } from '../../src/catalog/upload-names.js';
import { saveUpload } from '../../src/storage/uploads.js';
import { startParlor } from '../support/parlor.js';
import { isPrivate, textOf } from '../support/player.js';
import { CHEST, exportToJson } from '../support/stories.js';
import { slowIt } from '../support/sweep.js';

const tale = (word: string) => `${word} begins.\n* [On] ${word} ends. -> END`;

async function asManager(options = {}) {
  const parlor = await startParlor(options);
  parlor.discord.setPermissions(parlor.guild, parlor.ada.seat.user, PermissionFlagsBits.Administrator);
  const add = async (name: string, text: string | Buffer, more = {}) =>
    textOf(await parlor.ada.run('stories add', { file: { name, data: Buffer.from(text) }, ...more }));
  return { ...parlor, add };
}

describe('/stories', () => {
  it('adds a story to this server only, replaces it for new games, and removes it', async () => {
    const { ada, bob, add, discord, join, move, restart } = await asManager();
    expect(await add('My Tale!.ink', tale('One'))).toMatch(/is added.*story:my-tale[^]*No faults found/);
    expect(textOf(await ada.run('stories list'))).toMatch(/1 of 50[^]*my-tale/);
    await restart();
    expect(textOf(await bob.start('my-tale'))).toContain('One begins');
    const elsewhere = move(bob, discord.addChannel(discord.addGuild('Other'), 'chat'));
    expect(textOf(await elsewhere.start('my-tale'))).toContain('no story called');

    expect(await add('my-tale.ink', tale('Two'))).toContain('replaced');
    expect(textOf(await ada.start('my-tale'))).toContain('Two begins');
    expect(textOf(await ada.run('stories remove', { story: 'my-tale' }))).toContain('removed');
    expect(textOf(await ada.run('stories remove', { story: 'manor' }))).toContain('/settings hide');
    expect(textOf(await bob.press('On'))).toContain('One ends');
    expect(textOf(await ada.press('On'))).toContain('Two ends');
    expect(textOf(await join('Cy').start('my-tale'))).toContain('no story called');
  });

  slowIt('keeps apart files whose names differ only in what Discord strips or an id cuts', async () => {
    const { bob, add } = await asManager();
    const long = 'a'.repeat(32);
    expect(await add('Замок2.ink', tale('Castle'))).toMatch(/is added.*story:замок2/);
    expect(await add('Лес2.ink', tale('Forest'))).toMatch(/is added.*story:лес2/);
    expect(await add(`${long} one.ink`, tale('One'))).toContain('is added');
    expect(await add(`${long} two.ink`, tale('Two'))).toMatch(/is added.*story:a{30}-2/);
    expect(await add(`${long} two.ink`, tale('New'))).toMatch(/replaced.*story:a{30}-2/);
    expect(textOf(await bob.start('замок2'))).toContain('Castle begins');
    expect(textOf(await bob.start(long))).toContain('One begins');
  });

  slowIt('knows an upload that was stored under its stripped name by its title', async () => {
    const { add, guild, running } = await asManager();
    const old = { id: '2', title: 'Замок', description: '', endings: [] };
    await saveUpload(running.bot.db, guild.id, old, createEdition('ink', false, ''));
    expect(await add('Лес2.ink', `# title: Лес\n${tale('A')}`)).toContain('is added');
    expect(await add('Замок2.ink', `# title: Замок\n${tale('A')}`)).toMatch(/replaced.*story:2`/);
  });

  slowIt('plays stories called raid and rally beside /raid and /rally', async () => {
    const { ada, bob, add } = await asManager({ stories: { 'rally.ink': `# title: Cars\n${tale('Race')}` } });
    expect(await add('raid.ink', `# title: Vikings\n${tale('Voyage')}`)).toContain('is added');
    expect(textOf(await bob.start('raid'))).toContain('Voyage begins');
    expect(textOf(await ada.start('rally'))).toContain('Race begins');
    expect(textOf(await bob.run('raid'))).toContain('The Cellars');
    expect(textOf(await ada.run('rally'))).toContain('call for 1?');
    const board = async (story) => textOf(await ada.run('leaderboard', { story }));
    expect(await board('raid')).toContain('Vikings');
    expect(await board('rally')).toContain('Cars');
    expect(await board('.raid')).toContain('The Cellars');
  });

  it('says whether a download was refused, failed or hung', async () => {
    const { add, discord } = await asManager();
    const path = /^\/attachments\//;
    discord.fail({ path, status: 404 });
    expect(await add('a.ink', tale('A'))).toContain('refused me the file');
    discord.fail({ path, status: 502 });
    expect(await add('a.ink', tale('A'))).toContain('could not download');

    onTestFinished(discord.hold({ path }));
    const soon = AbortSignal.timeout(200);
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(soon);
    onTestFinished(() => timeout.mockRestore());
    expect(await add('a.ink', tale('A'))).toContain('within 15 seconds');
  });

  it("takes Inky's JSON, and a story pings nobody", async () => {
    const { bob, add } = await asManager();
    expect(
      await add('chest.ink.json', `\ufeff${exportToJson(CHEST.replace('Who goes', '@everyone <@&1> goes'))}`),
    ).toContain('is added');
    await bob.start('chest');
    const card = await bob.reply('Bob');
    expect(textOf(card)).toContain('Bob has 0 coins');
    expect(bob.visible().filter((message) => message.mention_everyone || message.mention_roles.length > 0)).toEqual([]);
  });

  it('refuses what it cannot take, with the reason', async () => {
    const { ada, add } = await asManager();
    expect(await add('bad.ink', 'Hi.\n-> nowhere')).toMatch(/Not added.*\n\nOn line 2: Divert target not found/);
    expect(await add('parts.ink', 'INCLUDE ../../.env\nHi.')).toContain('compiled JSON');
    expect(await add('wide.ink', Buffer.from(tale('A'), 'utf16le'))).toMatch(/Not added[^]*Save it as UTF-8/);
    expect(await add('Manor.ink', tale('A'))).toContain('built-in');
    expect(await add('notes.txt', tale('A'))).toContain('`.ink`');
    expect(await add('!!.ink', tale('A'))).toContain('Rename');
    expect(await add('big.ink', Buffer.alloc(4 * 2 ** 20 + 1, 'a'))).toContain('4 MiB');
    expect(textOf(await ada.run('stories list'))).toContain('0 of 50');
  });

  it('adds a story that misbehaves only when told to, and stops it in play', async () => {
    const { ada, bob, add } = await asManager();
    const greedy = 'VAR s = "ab"\nHi.\n* [Grow] -> grow\n== grow\n~ s = s + s\n{s == "": -> END}\n-> grow';
    expect(await add('greedy.ink', greedy)).toContain('anyway:True');
    expect(await add('greedy.ink', greedy, { anyway: true })).toContain('is added');
    await ada.start('greedy');
    const [note, other] = await Promise.all([ada.press('Grow'), bob.start('time-machine')]);
    expect([textOf(note), textOf(other)]).toEqual([expect.stringContaining('is safe'), expect.stringContaining('Doc')]);
  });

  slowIt("gives steps that lead to a refused story's fault, and credits its author", async () => {
    const { ada, add, discord } = await asManager();
    const cellar = '# author: Ada L\n-> hall\n== hall\nHi.\n* [Cellar] Dark.\n* [Leave] -> END';
    const refusal = await ada.run('stories add', { file: { name: 'house.ink', data: Buffer.from(cellar) } });
    expect(refusal.content).toMatch(/anyway:True.*\n\nOn line 5, after choosing .*Cellar.*ran out of content[^`]*$/);
    expect(Buffer.from(discord.file(refusal.attachments[0].id)!.data).toString()).toMatch(
      /Replay: \/adventure seed:check-1.*\[Cellar][^]*first add the story with anyway:True/,
    );
    await add('house.ink', cellar, { anyway: true });
    const picker = await ada.run('adventure', { seed: 'check-1' });
    expect(textOf(await ada.press('House', picker))).toContain('by Ada L');
    expect(textOf(await ada.press('Cellar'))).toContain('ran out of content');
  });

  slowIt('holds 50 stories a server', async () => {
    const { add, guild, running } = await asManager();
    const save = (id: string) =>
      saveUpload(
        running.bot.db,
        guild.id,
        { id, title: '*'.repeat(100), description: '', endings: [] },
        createEdition('ink', false, id),
      );
    for (let n = 0; n < 50; n++) await save(String(n).padEnd(32, 'x'));
    expect(await save('more')).toBe('full');
    expect(await add('more.ink', tale('A'))).toContain('50 stories');
    expect(await add(`${'7'.padEnd(32, 'x')}.ink`, tale('A'))).toContain('replaced');
  });

  slowIt('serves any member, where a server has opened the command to all', async () => {
    const open = (data) => ({
      name: data.name,
      toJSON: () => ({ ...data.toJSON(), default_member_permissions: undefined }),
    });
    const { bob } = await startParlor({
      commands: commands.map((command) => ({ ...command, data: open(command.data) })),
    });
    const answer = await bob.run('stories add', { file: { name: 'a.ink', data: Buffer.from(tale('A')) } });
    expect([textOf(answer), isPrivate(answer)]).toEqual([expect.stringContaining('is added'), true]);
  });

  slowIt('needs Manage Server, until an owner grants it to a member or a role', async () => {
    const { ada, bob, discord, guild, join } = await startParlor();
    await expect(ada.run('stories list')).rejects.toThrow('lacks the permission');
    discord.grantCommand(guild, 'stories', [ada.seat.user, discord.addRole(guild, [bob.seat.user])]);
    const file = { name: 'a.ink', data: Buffer.from(tale('A')) };
    expect(textOf(await ada.run('stories add', { file }))).toContain('is added');
    expect(textOf(await bob.run('stories remove', { story: 'a' }))).toContain('removed');
    await expect(join('Cy').run('stories list')).rejects.toThrow('lacks the permission');
  });

  it('can be switched off', async () => {
    const { add } = await asManager({ env: { STORY_UPLOADS: 'false' } });
    expect(await add('a.ink', tale('A'))).toContain('STORY_UPLOADS');
  });
});

it('a file name becomes a slug of up to 32 characters', () => {
  const names = ['Café Noir (v2).INK', '_the_cave.ink.json', '李雷.ink', `${'a'.repeat(31)} b.ink`];
  expect(names.map(slugOf)).toEqual(['cafe-noir-v2', 'the-cave', '李雷', 'a'.repeat(31)]);
});

it.each([
  ['story.ink', 'Sea Fog', './story.ink', 'sea-fog', 'Sea Fog'],
  ['Archive.zip', '', 'SeaFog/web/story.js', 'seafog', 'Sea Fog'],
  ['Ñandú-main.zip', '', 'Ñandú-main/story.ink', 'nandu', 'Ñandú'],
  ['the-main.ink', '', './the-main.ink', 'the-main', 'The Main'],
  ['story.json', '', './story.json', 'story', 'Story'],
])('%s, titled "%s", with %s, is added as %s', (original, title, path, id, shown) => {
  const telling = tellingName(original, title, path);
  const slug = slugOf(telling ?? original);
  const story = { id: slug, title: title || prettify(slug), description: '', endings: [] };
  expect(nameUpload(story, { original, telling, stripped: original }, [], [])).toMatchObject({ id, title: shown });
});

it('a story.ink replaces an earlier one only if it has the same title', () => {
  const earlier = { id: 'story', sourceName: 'story', title: 'Fog', description: '', endings: [], editionHash: '' };
  const idOf = (title: string) => {
    const names = { original: 'story.ink', telling: title, stripped: 'story.ink' };
    return nameUpload({ ...earlier, id: slugOf(title), title }, names, [earlier], []).id;
  };
  expect(['Fog', 'Rain'].map(idOf)).toEqual(['story', 'rain']);
});
