import { inject, it } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    /** Set under `npm run test:slow`, which runs every test file that imports this one, and on PostgreSQL. */
    isSlowRun?: boolean;
  }
}

/** The seeds or cases to try: a few in `npm test`, and many in `npm run test:slow`. */
export const sweep = <T>(few: T, many: T) => (inject('isSlowRun') ? many : few);

/** A test that `npm test` skips: a long sweep or a corner that starts processes, of a feature that has another test there. */
export const slowIt = it.runIf(inject('isSlowRun'));
