import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/paths.js';
import { tempFolder } from '../support/folders.js';

/** A new repository that holds these files of ours. */
function repositoryOf(...names: string[]) {
  const cwd = tempFolder(Object.fromEntries(names.map((name) => [name, readFileSync(packagePath(name))])));
  const env = { PATH: process.env.PATH };
  const git = (...args) => execFileSync('git', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  git('init');
  git('add', '.');
  return { cwd, git };
}

it("a Windows checkout keeps the entry point's LF endings", () => {
  const { cwd, git } = repositoryOf('.gitattributes', 'deploy/entrypoint.sh');
  git('-c', 'core.autocrlf=true', 'checkout-index', '--all', '--prefix=windows/');
  expect(readFileSync(join(cwd, 'windows/deploy/entrypoint.sh'), 'utf8')).toMatch(/^#!\/bin\/sh\n[^\r]+$/);
});

it("git ignores the token and players' data", () => {
  const paths = ['.env', 'data/parlor.db', 'backups/parlor.db'];
  expect(repositoryOf('.gitignore').git('check-ignore', ...paths)).toBe(`${paths.join('\n')}\n`);
});
