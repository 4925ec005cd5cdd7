import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'pg';

export const PASSWORD = 'swordfish-1885';
const DEBIAN = '/usr/lib/postgresql';
const NOBODY = 65534;

/** Debian's newest, or else whichever is on the PATH. */
function program(name: string) {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).toSorted((a, b) => Number(b) - Number(a)) : [];
  return versions.map((version) => join(DEBIAN, version, 'bin', name)).find((path) => existsSync(path)) ?? name;
}

export async function query(url: string, text: string, values: unknown[] = []): Promise<any[]> {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** A PostgreSQL of its own in a temporary folder, listening only on a Unix socket there. */
export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-pg-'));
  const url = `postgres://parlor:${PASSWORD}@${encodeURIComponent(folder)}:5432/postgres`;
  // PostgreSQL refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  const options = { cwd: folder, ...(isRoot && { uid: NOBODY, gid: NOBODY }) };
  if (isRoot) chownSync(folder, NOBODY, NOBODY);
  writeFileSync(join(folder, 'password'), PASSWORD);
  const setUp = '-D data -U parlor --pwfile password -A password -E UTF8 --locale C --no-sync';
  execFileSync(program('initdb'), setUp.split(' '), options);

  let child: ChildProcess;
  const isRunning = () => child.exitCode === null && child.signalCode === null;
  async function start() {
    const settings = ['-D', 'data', '-k', folder, '-p', '5432', '-c', 'listen_addresses=', '-c', 'fsync=off'];
    child = spawn(program('postgres'), settings, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
    let log = '';
    child.stderr!.on('data', (text) => (log += text));
    while (!(await query(url, 'select 1').catch(() => undefined))) {
      if (!isRunning()) throw new Error(`PostgreSQL did not start: ${log}`);
      await sleep(50);
    }
  }
  async function stop() {
    if (isRunning() && child.kill('SIGINT')) await once(child, 'exit');
  }
  async function remove() {
    await stop();
    rmSync(folder, { recursive: true, force: true });
  }
  await start();
  return { url, start, stop, remove };
}
