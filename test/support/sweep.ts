import { inject } from 'vitest';

declare module 'vitest' {
  interface ProvidedContext {
    /** Set only under `npm run test:slow`, which runs every test file that imports this one. */
    isSlowRun?: boolean;
  }
}

/** The seeds or cases to try: a few in `npm test`, and many in `npm run test:slow`. */
export const sweep = <T>(few: T, many: T) => (inject('isSlowRun') ? many : few);
