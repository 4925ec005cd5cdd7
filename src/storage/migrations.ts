import { sql } from 'kysely';
import type { Database } from './schema.js';

/** Entry N takes the schema from version N to N + 1. A released entry never changes: append another. */
const MIGRATIONS: string[][] = [
  [
    `create table editions (
      hash text primary key,
      kind text not null,
      trusted integer not null,
      text text not null
    )`,
    `create table sessions (
      id text primary key,
      owner_id text not null,
      place text not null,
      story_id text not null,
      mode text not null,
      title text not null,
      edition_hash text not null references editions (hash),
      seed text not null,
      seed_chosen integer not null,
      is_private integer not null,
      turn integer not null,
      state text not null,
      scene text not null,
      finished integer not null,
      updated_at bigint not null
    )`,
    `create unique index sessions_running on sessions (owner_id, place, story_id, mode) where finished = 0`,
    `create table cards (
      message_id text primary key,
      session_id text not null references sessions (id) on delete cascade,
      turn integer not null
    )`,
    `create index cards_session on cards (session_id)`,
    `create table claims (
      session_id text not null references sessions (id) on delete cascade,
      key text not null,
      primary key (session_id, key)
    )`,
    `create table memos (key text primary key, value text not null)`,
  ],
  [`create table rule_sets (key text primary key, rules text not null)`],
  [
    `alter table sessions add column depth integer not null default 0`,
    `alter table sessions add column undos integer not null default 0`,
    `alter table sessions add column undone integer not null default 0`,
    `create index sessions_edition on sessions (edition_hash)`,
    `create table history (
      session_id text not null references sessions (id) on delete cascade,
      slot integer not null,
      state text not null,
      scene text not null,
      primary key (session_id, slot)
    )`,
    `create table uploads (
      guild_id text not null,
      story_id text not null,
      title text not null,
      description text not null,
      endings text not null,
      edition_hash text not null references editions (hash),
      primary key (guild_id, story_id)
    )`,
  ],
];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

export class NewerSchemaError extends Error {
  constructor(found: number) {
    super(`it was written by a newer Parlor (schema ${found}; this release reads up to ${SCHEMA_VERSION})`);
  }
}

/** All or nothing, so that a crash half-way leaves the old schema whole. */
export async function migrate(db: Database): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await sql`create table if not exists schema_version (version integer not null)`.execute(tx);
    const { version = 0 } = (await tx.selectFrom('schema_version').select('version').executeTakeFirst()) ?? {};
    if (version > SCHEMA_VERSION) throw new NewerSchemaError(version);
    if (version === SCHEMA_VERSION) return;

    for (const statement of MIGRATIONS.slice(version).flat()) await sql.raw(statement).execute(tx);
    await tx.deleteFrom('schema_version').execute();
    await tx.insertInto('schema_version').values({ version: SCHEMA_VERSION }).execute();
  });
}
