import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// These need more than Node, or more time, so each has its own npm script.
const SEPARATE = ['browser', 'postgres', 'chaos', 'package'];

// The tests that exercise the queries run a second time, on PostgreSQL.
const POSTGRES = {
  globalSetup: 'test/postgres/setup.ts',
  include: [
    'test/postgres/**/*.test.ts',
    'test/storage/queries.test.ts',
    'test/commands/{adventure,daily,leaderboard,party,stories,pingpong,privacy}.test.ts',
    'test/discord/{undo,presses,servers}.test.ts',
  ],
};

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      { name: 'default', include: ['test/**/*.test.ts'], exclude: SEPARATE.map((name) => `test/${name}/**`) },
      ...SEPARATE.map((name) => ({
        name,
        include: [`test/${name}/**/*.test.ts`],
        ...(name === 'postgres' && POSTGRES),
      })),
    ].map((test) => ({ test: { ...test, testTimeout: 30_000, hookTimeout: 60_000 } })),
  },
});
