import { createCompiler, type StoryCompiler } from '../../src/sandbox/compiler.js';
import { createSandbox, type Sandbox } from '../../src/sandbox/index.js';
import { createWorkers, type Workers } from '../../src/workers/index.js';

/** For every time limit that a test is not about, so that a busy machine changes nothing. */
export const PATIENT_MS = 25_000;

const stories = createSandbox({ turnMs: PATIENT_MS, queueMs: PATIENT_MS });
const workers = createWorkers();

export const compiler: StoryCompiler = { ...createCompiler(), close: async () => {} };

/** Bots share their story processes and worker threads, because starting one takes longer than most tests do. */
export function borrow(): { compiler: StoryCompiler; sandbox: Sandbox; workers: Workers } {
  // Tests replace the Manor's rules, which a shared sandbox would keep loaded.
  const own = createSandbox();
  const sandboxFor = ({ kind }) => (['ink', 'parser'].includes(kind) ? stories : own);
  return {
    compiler,
    sandbox: {
      start: (edition, ...rest) => sandboxFor(edition).start(edition, ...rest),
      step: (edition, ...rest) => sandboxFor(edition).step(edition, ...rest),
      answer: (edition, ...rest) => sandboxFor(edition).answer(edition, ...rest),
      view: (edition, ...rest) => sandboxFor(edition).view(edition, ...rest),
      close: () => own.close(),
    },
    workers: { ...workers, close: async () => {} },
  };
}
