import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord } from '../support/parlor.js';
import { eventually, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

async function setUp() {
  const world = await startDiscord();
  const folder = tempFolder({ 'cave.ink': 'A cave.\n* [Enter] It is dark.\n* * [Leave] Bye.\n-> END\n' });
  const env = { DISCORD_TOKEN: world.discord.token, DISCORD_API_URL: world.discord.apiUrl, STORIES_DIR: '.' };
  /** Makes the bot wait before it repeats a request, and resolves once it is waiting. */
  const holdUp = (path: RegExp) => {
    world.discord.fail({ path, status: 429, retryAfterSeconds: 2 });
    return eventually(() => expect(world.requests.at(-1)?.status).toBe(429));
  };
  return { ...world, holdUp, start: () => runParlor(['start'], folder, env) };
}

describe('SIGTERM', () => {
  slowIt('answers a move in flight, then exits 0', async () => {
    const { ada, start, holdUp } = await setUp();
    const parlor = start();
    await parlor.printed(/Invite/);
    await ada.start('cave');

    const held = holdUp(/\/callback$/);
    const move = ada.press('Enter');
    await held;
    const exited = parlor.kill('SIGTERM');
    await parlor.printed(/stopping/);
    expect(textOf(ada.current(ada.card.id))).not.toContain('It is dark.');
    expect(textOf(await move)).toContain('It is dark.');
    expect(await exited).toBe(0);
  });

  slowIt('exits 0 during start-up', async () => {
    const { start, holdUp } = await setUp();
    const held = holdUp(/\/applications\/@me$/);
    const parlor = start();
    await held;
    expect(await parlor.kill('SIGTERM')).toBe(0);
  });
});

describe('a fatal gateway close', () => {
  const CLOSES = [
    [4004, 'DISCORD_TOKEN'],
    [4010, 'SHARD_IDS'],
    [4011, 'SHARD_COUNT'],
    [4012, 'Upgrade'],
    [4013, 'Upgrade'],
    [4014, 'Message Content'],
  ];

  slowIt.each(CLOSES)('%i exits 1 with the fix', async (code, fix) => {
    const { discord, start } = await setUp();
    const parlor = start();
    await parlor.printed(/Invite/);
    discord.dropGateway(code);
    expect(await parlor.exited).toBe(1);
    expect(parlor.output()).toMatch(new RegExp(`\\(${code}\\).*${fix}`));
  });
});

describe.skipIf(process.platform === 'win32')("the container's entry point", () => {
  function container({ writable = true } = {}) {
    const cwd = tempFolder();
    if (writable) mkdirSync(join(cwd, 'data'));
    /** Runs `echo COMMAND` in place of `parlor COMMAND`, and stops the container if it has to wait. */
    const run = async (command = 'start') => {
      const env = { PATH: process.env.PATH };
      const child = spawn('sh', [packagePath('deploy/entrypoint.sh'), 'echo', command], { cwd, env });
      onTestFinished(() => void child.kill());
      const closed = once(child, 'close');
      const line = String(await once(child.stdout, 'data')).trim();
      if (line.startsWith('Waiting')) child.kill('SIGTERM');
      expect(await closed).toEqual([0, null]);
      return line;
    };
    return { run, ledger: join(cwd, 'data/.starts') };
  }

  it('allows five starts at once, then waits, but never for a tool', async () => {
    const { run, ledger } = container();
    for (let count = 0; count < 5; count++) expect(await run()).toBe('start');
    expect(await run()).toMatch(/^Waiting \d+ s/);
    expect(await run('doctor')).toBe('doctor');

    writeFileSync(ledger, String(Number(readFileSync(ledger, 'utf8')) - 240));
    expect(await run()).toBe('start');
    expect(await run()).toMatch(/^Waiting/);
  });

  it('waits two minutes when it cannot count, or the clock went back', async () => {
    expect(await container({ writable: false }).run()).toMatch(/^Waiting 120 s/);
    const { run, ledger } = container();
    writeFileSync(ledger, '99999999999');
    expect(await run()).toMatch(/^Waiting 120 s/);
  });
});
