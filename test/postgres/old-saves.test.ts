import { expect, it } from 'vitest';
import { freshDatabase } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { oldDatabase, playOldReleaseOn } from '../support/old-release.js';

it('everything that commit 6a1473d saved and posted plays on after parlor import', async () => {
  const url = await freshDatabase();
  const parlor = runParlor(['import', oldDatabase()], tempFolder(), { DATABASE_URL: url });
  expect([await parlor.exited, parlor.output()]).toEqual([0, expect.stringMatching(/^Imported [\d,]+ rows/)]);
  await playOldReleaseOn(url);
});
