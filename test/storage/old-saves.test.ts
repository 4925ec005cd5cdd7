import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { SlashCommandBuilder } from 'discord.js';
import { expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { button, buttonRows } from '../../src/discord/components.js';
import { reply } from '../../src/discord/respond.js';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from '../support/folders.js';
import { play6a1473dOn } from '../support/old-release-6a1473d.js';
import { play889457dOn } from '../support/old-release-889457d.js';
import { oldDatabase } from '../support/old-release.js';
import { startParlor } from '../support/parlor.js';
import { textOf } from '../support/player.js';

const fixture = (name: string) => readFileSync(packagePath('test/fixtures/saves', name));

// Never regenerate these files: they stand for what people have on their disks and in their channels.
it('a schema 5 database opens whole, and the buttons posted with it still work', async () => {
  const ids: Record<string, string> = JSON.parse(fixture('schema-5.json').toString());
  const components = buttonRows(Object.entries(ids).map(([name, id]) => button(id, name)));
  const oldButtons = {
    data: new SlashCommandBuilder().setName('old').setDescription('Posts the old buttons'),
    example: '/old',
    execute: (interaction) => reply(interaction, { components }, { isPrivate: true }),
  };
  const folder = tempFolder({ 'old.db': gunzipSync(fixture('schema-5.db.gz')) });
  const { ada } = await startParlor({
    commands: [...commands, oldButtons],
    env: { DATABASE_URL: join(folder, 'old.db') },
  });

  for (const [name, shown] of [
    ['story', 'Nice work, Zoë\\_\\*'],
    ['manor', 'Scullery'],
    ['daily', 'Dark Room'],
    ['party', 'Bob! Splendid'],
    ['pingpong', '999, Tick'],
    ['primes', 'Rows 11–20'],
  ]) {
    const answer = await ada.press(name, await ada.run('old'));
    expect(textOf(answer)).toContain(shown);
  }
  expect(textOf(await ada.run('profile'))).toMatch(/2 of 12 endings[^]*Six Horsepower/);
  expect(textOf(await ada.run('leaderboard', { story: 'time-machine' }))).toContain('80  Ada');
});

it('everything that commit 6a1473d saved and posted plays on', () => play6a1473dOn(oldDatabase('6a1473d')));

it('everything that commit 889457d saved and posted plays on', () => play889457dOn(oldDatabase('889457d')));
