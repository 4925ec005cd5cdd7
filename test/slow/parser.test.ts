import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parserKind } from '../../src/games/parser/kind.js';
import { check, runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord, startParlor } from '../support/parlor.js';
import { blorbOf, LAMP, LAMP_3, lampPath, play } from '../support/parser.js';
import { textOf } from '../support/player.js';
import { zipOf } from '../support/projects.js';

const DFROTZ = '/usr/games/dfrotz';

function compile(source: string, version: number) {
  const cwd = tempFolder({ 'game.inf': source });
  execFileSync('inform6', [`-v${version}`, 'game.inf'], { cwd });
  return readFileSync(join(cwd, `game.z${version}`));
}

function needInform(skip) {
  const { stdout } = spawnSync('inform6', ['-V'], { encoding: 'utf8' });
  skip(!stdout, 'inform6 is not installed');
  return /\d\.\d+/.exec(stdout)?.[0];
}

/** The executable, since the bots of `startParlor` have far more time for a turn than a host's has. */
async function hostOf(name: string, game: Buffer) {
  const world = await startDiscord();
  const cwd = tempFolder({ [`games/${name}`]: game });
  const { token, apiUrl } = world.discord;
  const env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, STORIES_DIR: 'games', DATABASE_URL: 'a.db' };
  async function launch() {
    const bot = runParlor([], cwd, env);
    await bot.printed(/ready/i);
    return bot;
  }
  return { ...world, launch };
}

describe.each([3, 5])('lamp.z%i', (version) => {
  const file = lampPath(`z${version}`);

  it('is what its source compiles to', ({ skip }) => {
    const committed = readFileSync(file);
    const compiler = committed.toString('latin1', 0x3c, 0x40);
    skip(needInform(skip) !== compiler, `it was compiled by Inform ${compiler}, and each version's output differs`);
    expect(compile(readFileSync(lampPath('inf'), 'utf8'), version).equals(committed)).toBe(true);
  });

  it('says what dfrotz says', async ({ skip }) => {
    skip(!existsSync(DFROTZ), 'dfrotz is not installed');
    const commands =
      'look,w,s,take,i,pebble,n,sign,tides,log,shout Ahoy: "Boat"!,take,i,restart,i,quit,no,n,take,u,d,u,light'.split(
        ',',
      );
    const game: any = await parserKind.load(readFileSync(file));
    let state = game.start('');
    const said = [state.transcript[0].text];
    for (const value of commands) {
      state = game.step(JSON.parse(JSON.stringify(state)), { kind: 'answer', value });
      said.push(state.transcript.at(-1).text);
    }
    const input = `${commands.join('\n')}\n`;
    const theirs = execFileSync(DFROTZ, ['-m', '-q', '-w', '200', '-h', '200', file], {
      input,
      encoding: 'utf8',
      timeout: 30_000,
    });
    // dfrotz prints its status line and prompt among the text.
    const linesOf = (text: string) =>
      text
        .split('\n')
        .flatMap(
          (line) => line.replace(/^>+|(?:Jetty|Keeper's Kitchen|Lamp Room) +Score: \d+ +Moves: \d+/g, '').trim() || [],
        );
    const ours = linesOf(said.join('\n')).join(' ');
    expect(ours).toContain('turns for home');
    expect(ours).toBe(linesOf(theirs).join(' '));
  });
});

it.for([4, 8])('plays a version %i game', async (version, { skip }) => {
  needInform(skip);
  const source = `Array line -> 22; Array words -> 6;
    [ Main turn; line->0 = 20; words->0 = 1; for (::) { print "Turn ", ++turn, "^>"; read line words; } ];`;
  const { ada } = await startParlor({ stories: { [`count.z${version}`]: compile(source, version) } });
  await ada.start('count');
  expect(await play(ada, 'a', 'b')).toContain('Turn 3');
});

it.each([
  ['spin', 'took too long'],
  ['flood', 'wrote more than fits'],
  ['dive', 'more than it has room for'],
  ['hoard', /more than it has room for|too much memory|took too long/],
])('stops a game at "%s", keeps its save, and lets others play on', async (command, why) => {
  const { ada, bob, launch } = await hostOf('lamp.z5', LAMP);
  await launch();
  await Promise.all([ada.start('lamp'), bob.start('lamp')]);
  await play(ada, 'pebble');
  const [stopped, other] = await Promise.all([play(ada, command), play(bob, 'pebble', 'pebble')]);
  expect(stopped).toMatch(why);
  expect(other).toContain('number 2');
  expect(await play(ada, 'pebble')).toMatch(/number 2.*Moves: 2/s);
  expect(await play(bob, 'pebble')).toContain('number 3');
});

it('plays on after kill -9', async () => {
  const { ada, launch } = await hostOf('lamp.z3', LAMP_3);
  const first = await launch();
  await ada.start('lamp');
  await play(ada, 'north', 'take');
  await first.kill('SIGKILL');
  await launch();
  expect(textOf(await ada.press('Inventory'))).toMatch(/one box.*Score 5 · Moves 3/s);
});

describe('parlor check', () => {
  it.each([
    ['lamp.z3', LAMP_3],
    ['lamp.zblorb', blorbOf({ game: LAMP })],
    ['lamp.zip', zipOf({ 'lamp.z5': LAMP, 'README.md': '' })],
  ])('says that %s starts and takes a command', async (name, bytes) => {
    const out = expect.stringContaining('It starts, and takes a command');
    expect(await check({ [name]: bytes }, name)).toMatchObject({ code: 0, out });
  });

  it('names a file that it refuses', async () => {
    expect(await check({ 'a.ulx': 'Glul' }, 'a.ulx')).toMatchObject({ code: 1, out: expect.stringContaining('Glulx') });
  });

  it.for([
    ['[ Main; "Bye."; ];', /quits before it takes a command/],
    ['[ Main; for (::) print "Waves. "; ];', /more than fits|wrote|output/],
  ] as const)('fails %s', async ([source, why], { skip }) => {
    needInform(skip);
    expect(await check({ 'a.z5': compile(source, 5) }, 'a.z5')).toMatchObject({
      code: 1,
      out: expect.stringMatching(why),
    });
  });
});
