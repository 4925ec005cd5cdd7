import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

// These need more than Node, or more time, so each has its own npm script.
const SEPARATE = ['browser'];

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      { name: 'default', include: ['test/**/*.test.ts'], exclude: SEPARATE.map((name) => `test/${name}/**`) },
      ...SEPARATE.map((name) => ({ name, include: [`test/${name}/**/*.test.ts`] })),
    ].map((test) => ({ test: { ...test, testTimeout: 30_000, hookTimeout: 60_000 } })),
  },
});
