import { expect, it } from 'vitest';
import { readPrebuilt } from '../../src/catalog/prebuilt.js';
import { jobs } from '../../src/sandbox/jobs.js';
import { builtIn } from '../stories/built-in.js';

it('is what compiling the story gives, and is passed over once the story is edited', async () => {
  const { sources, compiled } = await builtIn('time-machine');
  expect(compiled).toEqual((await jobs.compile({ sources }))());
  expect(await readPrebuilt({ ...sources, content: `${String(sources.content)}\nMore.` })).toBeUndefined();
});
