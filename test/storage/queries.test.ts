import { describe, expect, it } from 'vitest';
import { sweep } from '../../src/sessions/retention.js';
import { findCard, findLiveCard, listCardChannels, RECENT_CARDS, saveCard } from '../../src/storage/cards.js';
import { claimOnce, RECENT_CLAIMS } from '../../src/storage/claims.js';
import { saveEdition } from '../../src/storage/editions.js';
import { groupCommit } from '../../src/storage/group-commit.js';
import { readMemo, readSecret, writeMemo } from '../../src/storage/memos.js';
import { SCHEMA_VERSION } from '../../src/storage/migrations/index.js';
import { describeDatabase, openDatabase } from '../../src/storage/open.js';
import { addMember, findParty, insertParty, removeMember } from '../../src/features/party/queries.js';
import { readStandings, submitScore } from '../../src/features/scores/boards.js';
import { insertSession } from '../../src/storage/sessions.js';
import { listUploads, saveUpload, UPLOADS_PER_SERVER } from '../../src/storage/uploads.js';
import { freshDatabase, openForTest } from '../support/database.js';

const EDITION = { hash: 'h', kind: 'ink', trusted: false, content: '' };
const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const person = (n: number) => ({ id: `u${n}`, name: `User ${n}` });

/** With its connections already made, so that transactions really overlap. */
async function busyDatabase() {
  const db = await openForTest(await freshDatabase());
  await Promise.all(upTo(10).map(() => readMemo(db, 'key')));
  return db;
}

async function addSession(db, id = 's') {
  await saveEdition(db, EDITION);
  const texts = {
    id,
    ownerId: 'u0',
    ownerName: '',
    language: 'en',
    scope: '',
    place: 'g',
    storyId: '',
    title: '',
    seed: '',
  };
  const numbers = { turn: 0, depth: 0, undos: 0, updatedAt: 0 };
  await insertSession(db, {
    ...texts,
    ...numbers,
    mode: 'party',
    occasion: id,
    editionHash: 'h',
    state: '',
    scene: {},
  } as any);
}

describe('on either database', () => {
  it('inspecting sets nothing up, and refuses a newer schema as opening does', async () => {
    const url = await freshDatabase();
    await describeDatabase(url);
    expect(await describeDatabase(url)).toContain('to be set up');
    const db = await openForTest(url);
    expect(await describeDatabase(url)).toMatch(new RegExp(`schema ${SCHEMA_VERSION}$`));

    await db.updateTable('schema_version').set({ version: 999 }).execute();
    await expect(describeDatabase(url)).rejects.toThrow('newer Parlor');
    await expect(openDatabase(url)).rejects.toThrow('newer Parlor');
  });

  it('times and counts come back as numbers', async () => {
    const db = await openForTest(await freshDatabase());
    await db.insertInto('guilds').values({ id: 'g', left_at: 1_800_000_000_000 }).execute();
    const totals = db.selectFrom('guilds').select(({ fn }) => [fn.sum('left_at').as('sum'), fn.countAll().as('n')]);
    expect(await totals.execute()).toEqual([{ sum: 1_800_000_000_000, n: 1 }]);
  });

  it('a query that starts with WITH gives its rows, or its count of changes', async () => {
    const db = await openForTest(await freshDatabase());
    await writeMemo(db, 'key', 'found');
    const wanted = db.with('wanted', (query) => query.selectFrom('memos').selectAll().where('key', '=', 'key'));
    expect(await wanted.selectFrom('wanted').select('value').execute()).toEqual([{ value: 'found' }]);
    const removal = wanted.deleteFrom('memos').where('key', 'in', (query) => query.selectFrom('wanted').select('key'));
    expect((await removal.executeTakeFirst()).numDeletedRows).toBe(1n);
  });

  it('NUL in a parameter is no fault', async () => {
    const db = await openForTest(await freshDatabase());
    await writeMemo(db, 'a\0b', 'found');
    expect([await readMemo(db, 'a\0b'), await readMemo(db, 'ab')]).toEqual(['found', undefined]);
  });
});

describe('a game that runs on and on', () => {
  // The ids gain a digit among the latest, where their order as text would be wrong.
  const idsUpTo = (count: number) => upTo(count).map((n) => String(10n ** 18n - BigInt(count - 30 - n)));

  it.each(['reply', 'late'])('keeps only its recent %s claims, which still count once', async (series) => {
    const db = await openForTest(await freshDatabase());
    const keys = idsUpTo(2 * RECENT_CLAIMS + 2).map((id) => `${series}:${id}`);
    for (const id of ['s', 'other']) await addSession(db, id);
    await db.transaction().execute(async (tx) => {
      await claimOnce(tx, 'other', keys[0]);
      for (const key of ['hint:chat', ...keys]) expect(await claimOnce(tx, 's', key)).toBe(true);
      for (const key of ['hint:chat', ...keys.slice(-RECENT_CLAIMS)]) expect(await claimOnce(tx, 's', key)).toBe(false);
      expect(await claimOnce(tx, 'other', keys[0])).toBe(false);
    });
    expect(await db.selectFrom('claims').selectAll().execute()).toHaveLength(RECENT_CLAIMS + 3);
  });

  it('keeps only its recent cards, its live one and the last in its thread', async () => {
    const db = await openForTest(await freshDatabase());
    const [other, inThread, live, ...hints] = idsUpTo(2 * RECENT_CARDS + 3);
    for (const id of ['s', 'other']) await addSession(db, id);
    await db.transaction().execute(async (tx) => {
      const card = { sessionId: 's', channelId: 'general', turn: 0, role: 'hint' } as const;
      await saveCard(tx, { ...card, messageId: other, sessionId: 'other' });
      await saveCard(tx, { ...card, messageId: inThread, channelId: 'thread', role: 'retired' });
      await saveCard(tx, { ...card, messageId: live, role: 'live' });
      for (const messageId of hints) await saveCard(tx, { ...card, messageId });
    });
    for (const id of [other, ...hints.slice(-RECENT_CARDS)]) expect(await findCard(db, id)).toBeDefined();
    expect(await findLiveCard(db, 's')).toMatchObject({ messageId: live });
    expect(await listCardChannels(db, 's')).toEqual(['general', 'thread']);
    expect(await db.selectFrom('cards').selectAll().execute()).toHaveLength(RECENT_CARDS + 4);
  });
});

describe('at the same moment', () => {
  it('a save that fails leaves nothing behind, and the others count once', async () => {
    const db = await busyDatabase();
    const save = (n) =>
      groupCommit(db, async (tx) => {
        await tx
          .insertInto('guilds')
          .values({ id: `g${n}`, left_at: n })
          .execute();
        if (n % 70 === 3) throw new Error(`save ${n} failed`);
        return n;
      });
    const outcomes = await Promise.all(upTo(150).map((n) => save(n).catch((error) => error.message)));

    expect(outcomes).toEqual(upTo(150).map((n) => (n % 70 === 3 ? `save ${n} failed` : n)));
    const rows = await db.selectFrom('guilds').select('left_at').orderBy('left_at').execute();
    expect(rows.map((row) => row.left_at)).toEqual(upTo(150).filter((n) => n % 70 !== 3));
  });

  it('everyone gets one secret', async () => {
    const db = await busyDatabase();
    expect(new Set(await Promise.all(upTo(8).map(() => readSecret(db)))).size).toBe(1);
  });

  it("uploads do not pass a server's limit", async () => {
    const db = await busyDatabase();
    const upload = (n) => saveUpload(db, 'g', { id: `s${n}`, title: '', description: '', endings: [] }, EDITION);
    for (const n of upTo(UPLOADS_PER_SERVER - 1)) await upload(n);
    await Promise.all(upTo(8).map((n) => upload(100 + n)));
    expect((await listUploads(db, 'g')).length).toBe(UPLOADS_PER_SERVER);
  });

  it("one player's scores count them once, with their best", async () => {
    const db = await busyDatabase();
    const board = { place: 'g', board: 'b' };
    await Promise.all(
      upTo(8).map((n) =>
        db
          .transaction()
          .execute((tx) => submitScore(tx, board, { storyId: 'b', players: [person(1)], score: 9 - n, at: 0 })),
      ),
    );
    expect(await readStandings(db, board, 'u1', 10)).toMatchObject({ entries: 1, own: { score: 9, rank: 1 } });
  });

  it('a party that several leave is hosted by someone who stayed', async () => {
    const db = await busyDatabase();
    await addSession(db);
    await insertParty(db, 's', person(0), 0);
    for (const n of upTo(7)) await addMember(db, 's', person(n));

    await Promise.all(upTo(6).map((n) => db.transaction().execute((tx) => removeMember(tx, 's', `u${n}`, 0))));
    expect(await findParty(db, { id: 's', turn: 0 })).toMatchObject({ hostId: 'u6', members: [{ id: 'u6' }] });
  });
});

it('a sweep drops unused editions through several batches, and keeps those on the catalog or uploaded', async () => {
  const db = await openForTest(await freshDatabase());
  const editions = upTo(450).map((n) => ({ ...EDITION, hash: String(n).padStart(3, '0') }));
  await db.transaction().execute(async (tx) => {
    for (const edition of editions) await saveEdition(tx, edition);
  });
  await saveUpload(db, 'g', { id: 's', title: '', description: '', endings: [] }, editions[199]);

  await sweep({ db, features: [], catalog: { entries: [{ edition: editions[400] }] }, now: () => 0 } as any);
  expect(await db.selectFrom('editions').select('hash').orderBy('hash').execute()).toEqual([
    { hash: '199' },
    { hash: '400' },
  ]);
});
