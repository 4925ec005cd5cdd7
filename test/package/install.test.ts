import { execFile, spawn } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from '../support/folders.js';
import { oldDatabase } from '../support/old-release.js';
import { startDiscord, startParlor } from '../support/parlor.js';
import { eventually, textOf } from '../support/player.js';

const SLOW = 300_000;
const root = mkdtempSync(join(tmpdir(), 'parlor-package-'));
const repository = join(root, 'repository');
const clone = join(root, 'clone');
const gitUrl = `git+${pathToFileURL(repository).href}`;
let tarball = '';

// As in a user's shell: without the checkout's tools on the PATH, or the variables of `npm run`.
const shell = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_(?!config_registry)|^GIT_/.test(name))),
  PATH: process.env.PATH!.replace(/[^:]*node_modules\/\.bin:/g, ''),
};
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env: shell })).stdout;
const npm = (cwd, ...args) => run(cwd, 'npm', ...args, '--prefer-offline', '--no-audit', '--no-fund');

function launch(command: string[], cwd: string, settings: Record<string, string>) {
  const env = { PATH: shell.PATH, ...settings };
  const child = spawn(command[0]!, command.slice(1), { cwd, env, detached: true });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  const exited = once(child, 'close').then(([code]) => code);
  onTestFinished(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, 'SIGKILL');
    await exited;
  });
  return {
    stop: () => (child.kill('SIGTERM'), exited),
    printed: (pattern: RegExp) => eventually(() => pattern.exec(output) ?? Promise.reject(new Error(output))),
  };
}

async function expectPlayground(command: string[], cwd: string) {
  const [url] = await launch(command, cwd, { PORT: '0' }).printed(/http:\/\/127\S+/);
  const get = async (path) => {
    const response = await fetch(new URL(path, url));
    expect(response.status).toBe(200);
    return response.text();
  };
  const page = await get(url);
  expect(await get(/<script src="(.+?)"/.exec(page)![1])).toContain('WebSocket');
  expect(await get(/"stylesheet" href="(.+?)"/.exec(page)![1])).toContain('color:');
}

beforeAll(async () => {
  const files = await run(packagePath(), 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  for (const file of files.split('\0'))
    if (file && existsSync(packagePath(file))) cpSync(packagePath(file), join(repository, file));
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await run(repository, 'git', 'init');
  await run(repository, 'git', 'add', '.');
  await run(repository, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Working tree');

  await run(root, 'git', 'clone', repository, clone);
  await npm(clone, 'ci');
  writeFileSync(join(clone, 'dist/src/stale.js'), '');
  await npm(clone, 'pack');
  tarball = join(
    clone,
    readdirSync(clone).find((name) => name.endsWith('.tgz'))!,
  );
}, SLOW);
afterAll(() => rmSync(root, { recursive: true, force: true }), SLOW);

describe('a clone', () => {
  it('runs the playground with npm ci && npm start', () => expectPlayground(['npm', 'start'], clone));

  it('packs no stale files, tests or page sources', async () => {
    const files = (await run(root, 'tar', '-tzf', tarball)).split('\n');
    expect(files).toEqual(expect.arrayContaining(['package/.env.example', 'package/deploy/parlor.service']));
    const ours = files.filter((file) => !file.includes('/node_modules/'));
    expect(ours.filter((file) => /stale|\/test\/|\/playground\/(page|composer)\/|\.tsx?$/.test(file))).toEqual([]);
  });
});

async function installGlobally(prefix: string, spec: string) {
  await npm(root, 'install', '--global', '--prefix', prefix, spec);
  return join(prefix, 'bin/parlor');
}

async function installLocally(project: string, spec: string) {
  writeFileSync(join(project, 'package.json'), '{}');
  await npm(project, 'install', spec);
  return join(project, 'node_modules/.bin/parlor');
}

describe.each([
  ['globally from the tarball', (folder) => installGlobally(folder, tarball)],
  ['globally from a git URL', (folder) => installGlobally(folder, gitUrl)],
  ['into a project from a git URL', (folder) => installLocally(folder, gitUrl)],
])('installed %s', (name, install) => {
  let parlor = '';
  beforeAll(async () => {
    mkdirSync(join(root, name));
    parlor = await install(join(root, name));
  }, SLOW);

  it('takes at most 100 MiB of disk', async () => {
    const kib = parseInt(await run(root, 'du', '-sk', join(root, name)));
    expect(kib / 1024).toBeLessThanOrEqual(100);
  });

  it('has the licences of the code that it bundles', () => {
    const licences = readFileSync(join(realpathSync(parlor), '../../LICENSES.txt'), 'utf8');
    expect(licences).toMatch(/== ifvms [^=]*=+[^=]*Permission is hereby granted/);
    expect(licences).toMatch(/== @jitl\/quickjs-wasmfile[^]*Fabrice Bellard/);
  });

  it('serves the playground with its script and styles', () => expectPlayground([parlor], tempFolder()));

  it('runs the bot with its stories, a parser game, story process, workers and font', async () => {
    const { ada, discord } = await startDiscord();
    const STORIES_DIR = tempFolder({
      'cave.ink': 'A cave.\n* [Enter] It is dark.\n-> END\n',
      'lamp.z5': readFileSync(packagePath('test/fixtures/parser/lamp.z5')),
    });
    const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, STORIES_DIR };
    const bot = launch([parlor], tempFolder(), settings);
    await bot.printed(/Invite the bot/);

    await ada.start('time-machine');
    expect(textOf(await ada.press('Use Ada'))).toMatch(/year/i);
    await ada.start('cave');
    expect(textOf(await ada.press('Enter'))).toContain('It is dark.');
    await ada.start('lamp');
    expect(textOf(await ada.press(/^N$/))).toContain('A cold kettle');

    // A picture drawn in any other font would differ from the checkout's.
    const picture = async ({ ada: player, discord: from }) => {
      const [attachment] = (await player.run('primes', { count: '11' })).attachments;
      return Buffer.from(from.file(attachment.id).data).toString('base64');
    };
    expect(await picture({ ada, discord })).toBe(await picture(await startParlor()));
    expect(await bot.stop()).toBe(0);
  });

  it("upgrades the release's data by the steps in the manual", async () => {
    const { ada, discord } = await startDiscord();
    const folder = tempFolder({ '.env': `DISCORD_TOKEN=${discord.token}\nDISCORD_API_URL=${discord.apiUrl}\n` });
    cpSync(oldDatabase(), join(folder, 'data/parlor.db'));
    const env = { PATH: `${dirname(parlor)}:${shell.PATH}` };
    const sh = async (script) => (await promisify(execFile)('sh', ['-ec', script], { cwd: folder, env })).stdout;

    const [, steps] = /## Upgrade[^]*?```sh([^]*?)```/.exec(readFileSync(packagePath('docs/host.md'), 'utf8'))!;
    expect(await sh(steps)).toMatch(/Backed up[^]*schema 5, to be upgraded/);
    const bot = launch([parlor, 'start'], folder, env);
    await bot.printed(/Invite the bot/);
    expect(textOf(await ada.run('leaderboard', { story: 'time-machine' }))).toMatch(/80\W+Ada[^]*20\W+Bob/);
    expect(textOf(await ada.start('time-machine'))).toContain("It's 1900");
    expect(textOf(await ada.pressId(/^move:.*:0$/))).toContain('Six horses give it everything');
    expect(await bot.stop()).toBe(0);

    expect(await sh('parlor doctor')).not.toContain('to be upgraded');
    expect(await sh('DATABASE_URL=$(ls backups/*) parlor doctor')).toContain('schema 5, to be upgraded');
  });
});
