// Parlor's files hold players' names, what they typed, and the secret behind every daily Manor.
import { chmodSync, lstatSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
// Databases, backups, the playground's messages, what a restore sets aside, and the entry point's count of starts.
const OWN_NAME = /\.db\b|^(?:playground-|replaced-|backups$|\.starts$|lost\+found$)/;

/** Creates the folder of `file` for its owner alone. One that exists is changed only if it is Parlor's own. */
export function makePrivateFolderFor(file: string): void {
  const folder = dirname(resolve(file));
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
  if (isOwnFolder(folder, basename(file))) makePrivate(folder);
}

/** Takes away the access of everyone but the owner, if `path` exists. */
export function makePrivate(path: string): void {
  try {
    const { mode } = statSync(path);
    if (mode & 0o077) chmodSync(path, mode & 0o7700);
  } catch {
    // Another user owns it, or its disk has no modes. Neither is a reason to stop the bot.
  }
}

/** Only `data` in the working folder can be, and not if it is a link, a home, or shared with other things. */
function isOwnFolder(folder: string, fileName: string): boolean {
  if (folder !== resolve('data') || folder === process.env['HOME'] || !lstatSync(folder).isDirectory()) return false;
  return readdirSync(folder).every((name) => OWN_NAME.test(name) || name.startsWith(fileName));
}
