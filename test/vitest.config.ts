import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const root = fileURLToPath(new URL('..', import.meta.url));

// These need more than Node, or more time, so each has its own npm script.
const SEPARATE = ['slow', 'browser', 'postgres', 'chaos', 'package'];

// The tests that exercise the queries run a second time, on PostgreSQL.
const POSTGRES = {
  globalSetup: 'test/postgres/setup.ts',
  provide: { isSlowRun: true },
  include: [
    'test/postgres/**/*.test.ts',
    'test/storage/{editions,queries}.test.ts',
    'test/commands/{adventure,case,challenge,daily,daily-post,deletion,former-story,leaderboard,progress,parser,party,raid,rally,server-day,stories,pingpong,privacy,settings,moderate}.test.ts',
    'test/discord/{undo,presses,servers,live-card,meant,party-pace,threads}.test.ts',
  ],
};

// The files that use `sweep` or `slowIt` run a second time, whole and at full size.
const sweeps = readdirSync(join(root, 'test'), { recursive: true, encoding: 'utf8' })
  .map((name) => `test/${name.replaceAll('\\', '/')}`)
  .filter((file) => file.endsWith('.test.ts') && readFileSync(join(root, file), 'utf8').includes('/support/sweep.js'));
const SLOW = { include: ['test/slow/**/*.test.ts', ...sweeps], provide: { isSlowRun: true }, testTimeout: 300_000 };

// Files share a process, because loading discord.js takes longer than most of them do. Timeouts only catch a hang.
const EVERY_PROJECT = { isolate: false, testTimeout: 60_000, hookTimeout: 60_000 };

// Short tests gain nothing from V8's optimising compiler, and a larger young heap collects less often. Together these
// save about a sixth of the CPU time of a test that starts the bot.
const SHORT_TESTS = ['--no-opt', '--max-semi-space-size=64'];

export default defineConfig({
  root,
  test: {
    globalSetup: 'test/support/build.ts',
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: '100%',
    projects: [
      {
        name: 'default',
        execArgv: SHORT_TESTS,
        include: ['test/**/*.test.ts'],
        exclude: SEPARATE.map((name) => `test/${name}/**`),
      },
      ...SEPARATE.map((name) => ({
        name,
        include: [`test/${name}/**/*.test.ts`],
        ...(name === 'postgres' && POSTGRES),
        ...(name === 'slow' && SLOW),
      })),
    ].map((test) => ({ test: { ...EVERY_PROJECT, ...test } })),
  },
});
