import { expect, it } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { play6a1473dOn } from '../support/old-release-6a1473d.js';
import { play889457dOn } from '../support/old-release-889457d.js';
import { oldDatabase } from '../support/old-release.js';

it.each([
  ['6a1473d', play6a1473dOn],
  ['889457d', play889457dOn],
] as const)('everything that commit %s saved and posted plays on after parlor import', async (release, playOn) => {
  const url = await freshDatabase();
  const parlor = runParlor(['import', oldDatabase(release)], tempFolder(), { DATABASE_URL: url });
  expect([await parlor.exited, parlor.output()]).toEqual([0, expect.stringMatching(/^Imported [\d,]+ rows/)]);
  await playOn(url);
});
