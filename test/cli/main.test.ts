import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord } from '../support/parlor.js';
import { labelsOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const INVITE = /https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+&\S*permissions=309237763072/;

async function setUp(extra = '') {
  const world = await startDiscord({ messageContent: false });
  const { token, apiUrl } = world.discord;
  return { ...world, folder: tempFolder({ '.env': `DISCORD_TOKEN=${token}\nDISCORD_API_URL=${apiUrl}\n${extra}` }) };
}

describe('parlor', () => {
  slowIt('connects with a token, prints the invite link, and goes on with a game after kill -9', async () => {
    const { ada, folder } = await setUp();
    const first = runParlor([], folder);
    await first.printed(INVITE);
    await ada.start('time-machine');
    await ada.press('Use Ada');
    await ada.answer('2015');
    await first.kill('SIGKILL');

    const second = runParlor(['start'], folder);
    await second.printed(INVITE);
    expect(labelsOf(await ada.press('Biff')).join()).toContain('Stand');
    expect(await second.kill('SIGTERM')).toBe(0);
  });

  it('starts the playground without a token, on its own database', async () => {
    const folder = tempFolder();
    const [url] = await runParlor([], folder, { PORT: '0' }).printed(/http:\/\/\S+/);
    expect((await fetch(url)).status).toBe(200);
    expect(['playground.db', 'parlor.db'].map((name) => existsSync(join(folder, 'data', name)))).toEqual([true, false]);
  });

  slowIt('refuses to start without a token', async () => {
    const parlor = runParlor(['start'], tempFolder());
    expect(await parlor.exited).toBe(1);
    expect(parlor.output()).toContain('DISCORD_TOKEN is not set');
  });

  slowIt.each([
    ['DISCORD_TOKEN=wrong.token', 'Discord refused DISCORD_TOKEN'],
    ['DISCORD_GUILD_ID=123456789012345678', 'DISCORD_GUILD_ID names a server that the bot is not in'],
    ['DATABASE_URL=.env/parlor.db', 'Cannot open the database'],
    ['LOG_LEVEL=loud', 'LOG_LEVEL must be one of'],
  ])('says what to fix and exits non-zero for %s', async (setting, message) => {
    const parlor = runParlor(['start'], (await setUp(setting)).folder);
    expect(await parlor.exited).toBe(1);
    expect(parlor.output()).toContain(message);
    expect(parlor.output()).not.toContain('wrong.token');
  });

  slowIt('exits non-zero with the reason when the gateway closes for good', async () => {
    const { discord, folder } = await setUp();
    const parlor = runParlor(['start'], folder);
    await parlor.printed(INVITE);
    discord.dropGateway(4004);
    expect(await parlor.exited).toBe(1);
    expect(parlor.output()).toMatch(/4004.*DISCORD_TOKEN/);
  });
});
