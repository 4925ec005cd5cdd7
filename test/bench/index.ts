// `npm run bench` runs them all; `npm run bench -- primes` runs one.
import { availableParallelism, cpus } from 'node:os';
import { benchBusy, benchBusyShared } from './busy.js';
import { benchClicks, benchCrowd } from './clicks.js';
import { benchDisk } from './disk.js';
import { benchFlood } from './flood.js';
import { benchGrowth } from './growth.js';
import { benchParser } from './parser.js';
import { benchParty } from './party.js';
import { benchPrimes } from './primes.js';
import { benchScores } from './scores.js';
import { benchStartup } from './startup.js';
import { benchStories } from './stories.js';
import { benchUploads } from './uploads.js';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  busy: benchBusy,
  'busy-shared': benchBusyShared,
  clicks: benchClicks,
  crowd: benchCrowd,
  disk: benchDisk,
  flood: benchFlood,
  growth: benchGrowth,
  parser: benchParser,
  party: benchParty,
  primes: benchPrimes,
  scores: benchScores,
  startup: benchStartup,
  stories: benchStories,
  uploads: benchUploads,
};

const asked = process.argv.slice(2);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}\n`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  await benchmark();
}
