import { sql } from 'kysely';
import { describe, expect, it, onTestFinished } from 'vitest';
import { connectDatabase, inspectDatabase } from '../../src/cli/connect.js';
import type { Settings } from '../../src/cli/settings.js';
import { readMemo } from '../../src/storage/memos.js';
import { inMaintenance } from '../../src/storage/postgres/index.js';
import { freshDatabase, openForTest } from '../support/database.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord, startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';
import { PASSWORD, query, startPostgres } from './server.js';

describe('when PostgreSQL fails', () => {
  it('a running bot apologises while the server is stopped, and goes on when it is back', async () => {
    const server = await startPostgres();
    onTestFinished(server.remove);
    const { discord, ada } = await startDiscord();
    const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DATABASE_URL: server.url };
    const parlor = runParlor(['start'], tempFolder(), { ...env, LOG_LEVEL: 'trace' });
    await parlor.printed(/Invite the bot/);
    await ada.start('time-machine');

    await server.stop();
    expect(textOf(await ada.press('Use Ada'))).toContain('Sorry');
    await expect(inspectDatabase(env as Settings)).rejects.toThrow('Check that PostgreSQL is running');
    await server.start();
    await ada.press('Use Ada');
    expect(labelsOf(await ada.answer('2015')).join()).toContain('Biff');
    expect(await parlor.kill('SIGTERM')).toBe(0);
    expect(parlor.output()).not.toContain(PASSWORD);
  });

  it('a locked table gets an apology, and the same button works afterwards', async () => {
    const { ada, databaseUrl } = await startParlor({ expectErrors: true });
    await ada.start('time-machine');
    await inMaintenance(databaseUrl, async (tx) => {
      await sql`lock table sessions`.execute(tx);
      expect(textOf(await ada.press('Use Ada'))).toContain('Sorry');
    });
    await ada.press('Use Ada');
    expect(labelsOf(await ada.answer('2015')).join()).toContain('Biff');
  });

  it('a connection that is cut in a transaction fails only that one', async () => {
    const url = await freshDatabase();
    const db = await openForTest(url);
    const cut = db.transaction().execute(async (tx) => {
      await query(url, 'select pg_terminate_backend($1, 5000)', [await serverProcess(tx)]);
      await readMemo(tx, 'key');
    });
    await expect(cut).rejects.toThrow(/connection/i);
    expect(await readMemo(db, 'key')).toBeUndefined();
  });

  it('a connection that goes silent is given up, not used again', async () => {
    const db = await openForTest(await freshDatabase());
    const pid = await serverProcess(db);
    process.kill(pid, 'SIGSTOP');
    try {
      await expect(db.transaction().execute((tx) => readMemo(tx, 'key'))).rejects.toThrow('timeout');
      expect(await serverProcess(db)).not.toBe(pid);
    } finally {
      process.kill(pid, 'SIGCONT');
    }
  });

  it.each([
    [PASSWORD, `${PASSWORD}-wrong`, 'Check the user and password'],
    ['/test_', '/none_', 'createdb'],
  ])('a start with the wrong URL gives the fix, without the password (%#)', async (right, wrong, fix) => {
    const DATABASE_URL = (await freshDatabase()).replace(right, wrong);
    const { message } = await connectDatabase({ DATABASE_URL } as Settings).catch((error) => error);
    expect(message).toContain(fix);
    expect(message).not.toContain(PASSWORD);
  });
});

async function serverProcess(db) {
  return (await sql<{ pid: number }>`select pg_backend_pid() as pid`.execute(db)).rows[0].pid;
}
