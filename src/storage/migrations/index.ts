import { sql } from 'kysely';
import { lockUntilCommit } from '../lock.js';
import { DatabaseRefusal } from '../refusal.js';
import type { Database } from '../schema.js';
import { deflateEditions } from './deflate-editions.js';
import { keepFinds } from './keep-finds.js';
import { recordScenes } from './scene-records.js';

/** An SQL statement, or code for what SQL cannot do. */
type Step = string | ((tx: Database) => Promise<void>);

/** Entry N takes the schema from version N to N + 1. A released entry never changes: append another. */
const MIGRATIONS: Step[][] = [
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
  [
    `alter table sessions add column owner_name text not null default ''`,
    `alter table sessions add column scope text not null default ''`,
    `alter table sessions add column new_to integer not null default 0`,
    `create table parties (
      session_id text primary key references sessions (id) on delete cascade,
      host_id text not null,
      host_seen_at bigint not null,
      started integer not null
    )`,
    `create table party_members (
      session_id text not null references sessions (id) on delete cascade,
      user_id text not null,
      name text not null,
      seat integer not null,
      vote text not null,
      vote_turn integer not null,
      primary key (session_id, user_id)
    )`,
    `create index party_members_user on party_members (user_id)`,
    `create table results (
      session_id text not null,
      user_id text not null,
      place text not null,
      scope text not null,
      story_id text not null,
      title text not null,
      ending_id text not null,
      ending_name text not null,
      score bigint,
      ranked integer not null,
      finished_at bigint not null,
      primary key (session_id, user_id)
    )`,
    `create index results_user on results (user_id, scope, story_id, ending_id)`,
    `create table rankings (
      place text not null,
      board text not null,
      user_id text not null,
      name text not null,
      score bigint not null,
      achieved_at bigint not null,
      primary key (place, board, user_id)
    )`,
    `create index rankings_order on rankings (place, board, score desc, achieved_at)`,
    `create table ranking_counts (
      place text not null,
      board text not null,
      score bigint not null,
      players integer not null,
      primary key (place, board, score)
    )`,
    `create table dailies (
      user_id text not null,
      day text not null,
      session_id text not null,
      score bigint,
      primary key (user_id, day)
    )`,
    `create table daily_places (
      user_id text not null,
      day text not null,
      place text not null,
      name text not null,
      primary key (user_id, day, place)
    )`,
  ],
  [
    `create table guilds (id text primary key, left_at bigint)`,
    `create table spent_attempts (marker text primary key, day text not null)`,
    `create index sessions_owner on sessions (owner_id)`,
    `create index sessions_place on sessions (place)`,
    `create index rankings_user on rankings (user_id)`,
  ],
  [
    `alter table sessions add column occasion text not null default ''`,
    `drop index sessions_running`,
    `update sessions set occasion = substr(place, 7), place = '' where mode = 'daily'`,
    `create unique index sessions_running on sessions (owner_id, place, mode, story_id, occasion) where finished = 0`,
    `update results set place = '' where place like 'daily/%'`,
    `alter table parties add column sequel_id text not null default ''`,
    `alter table cards add column channel_id text not null default ''`,
    `alter table cards add column role text not null default 'retired'`,
    `update cards set role = 'live' where turn = (select turn from sessions where id = session_id)`,
  ],
  [
    `alter table results add column season integer not null default 1`,
    `create table finds (
      user_id text not null,
      story_id text not null,
      find_id text not null,
      primary key (user_id, story_id, find_id)
    )`,
    `create table daily_editions (day text primary key, edition_hash text not null references editions (hash))`,
  ],
  [
    `alter table uploads add column language text`,
    `alter table sessions add column language text not null default 'en'`,
    `create table server_settings (guild_id text primary key, settings text not null, revision integer not null)`,
    `create index results_place on results (place, story_id)`,
  ],
  [
    `create table challenges (
      id text primary key,
      place text not null,
      story_id text not null,
      title text not null,
      edition_hash text not null references editions (hash),
      seed text not null,
      level integer,
      language text not null,
      channel_id text not null,
      message_id text not null,
      created_at bigint not null
    )`,
    `create index challenges_place on challenges (place, story_id)`,
    `create index challenges_edition on challenges (edition_hash)`,
    `create table challenge_entries (
      challenge_id text not null references challenges (id) on delete cascade,
      user_id text not null,
      session_id text not null,
      name text not null,
      status text not null,
      score bigint not null,
      outcome text not null,
      undone integer not null,
      seed_chosen integer not null,
      updated_at bigint not null,
      primary key (challenge_id, user_id)
    )`,
    `create index challenge_entries_user on challenge_entries (user_id)`,
  ],
  [
    `create table rally_callers (
      session_id text not null references sessions (id) on delete cascade,
      user_id text not null,
      name text not null,
      calls integer not null,
      last_turn integer,
      primary key (session_id, user_id)
    )`,
    `create index rally_callers_user on rally_callers (user_id)`,
  ],
  [
    `alter table dailies add column outcome text`,
    `alter table dailies add column last_room text`,
    `create table daily_posts (guild_id text primary key, day text not null, tries integer not null, retry_at bigint)`,
  ],
  [
    `alter table rankings add column decisions text`,
    `alter table rankings add column fate text`,
    `alter table rankings add column fate_from bigint`,
    `create index rankings_fallen on rankings (place, fate_from) where fate_from is not null`,
  ],
  [
    `create table team_scores (
      session_id text not null,
      user_id text not null,
      place text not null,
      board text not null,
      name text not null,
      size integer not null,
      score integer not null,
      achieved_at bigint not null,
      primary key (session_id, user_id)
    )`,
    `create index team_scores_order on team_scores (place, board, score desc, achieved_at)`,
    `create index team_scores_user on team_scores (user_id)`,
  ],
  [`alter table uploads add column source_name text`],
  [
    `alter table sessions add column last_scene bytea`,
    `create table all_finds (user_id text not null, story_id text not null, ids text not null, primary key (user_id, story_id))`,
    `insert into all_finds select user_id, story_id, string_agg(find_id, '\n') from finds group by user_id, story_id`,
    `drop table finds`,
    `alter table all_finds rename to finds`,
  ],
  [
    `create table pictures (
      edition_hash text not null references editions (hash) on delete cascade,
      name text not null,
      bytes bytea not null,
      primary key (edition_hash, name)
    )`,
    `alter table uploads add column size integer not null default 0`,
  ],
  [
    `create table party_words (
      session_id text not null references sessions (id) on delete cascade,
      user_id text not null,
      turn integer not null,
      kind text not null,
      text text not null,
      primary key (session_id, user_id, turn, kind, text)
    )`,
    `create index party_words_user on party_words (user_id)`,
    // Nobody noted who typed what, so any member may have given the game their name, and a founder its seed.
    `insert into party_words select session_id, user_id, -1, 'name', name
      from party_members join sessions on id = session_id where mode = 'party' and name != ''`,
    `insert into party_words select id, owner_id, -1, 'seed', seed from sessions
      where mode = 'party' and seed_chosen = 1 and owner_id != id`,
    `create table played_seeds (
      user_id text not null,
      story_id text not null,
      seed text not null,
      primary key (user_id, story_id, seed)
    )`,
    `insert into played_seeds select distinct owner_id, story_id, seed from sessions where mode = 'solo' and seed_chosen = 1`,
    `create table spent_challenges (
      challenge_id text not null references challenges (id) on delete cascade,
      marker text not null,
      primary key (challenge_id, marker)
    )`,
    `create index challenges_seed on challenges (story_id, seed)`,
  ],
  [
    // SQLite has no statistics here and takes the index that fits best, so each of these must beat one by place.
    `drop index sessions_place`,
    `create index sessions_place on sessions (place, story_id)`,
    `create index sessions_occasion on sessions (occasion, place)`,
    `create index sessions_ended on sessions (occasion, updated_at) where finished = 1 and owner_id = ''`,
    `drop index party_members_user`,
    `create index party_members_user on party_members (user_id, session_id)`,
    `drop index rankings_user`,
    `create index rankings_user on rankings (user_id, place, board)`,
    `drop index team_scores_user`,
    `create index team_scores_user on team_scores (user_id, place, board)`,
  ],
  [
    `alter table editions add column content bytea not null default ''`,
    `alter table editions add column is_text integer not null default 1`,
    deflateEditions,
    `alter table editions drop column text`,
  ],
  [
    recordScenes,
    `update sessions set title = 'The Manor' where mode = 'daily'`,
    // A day that began before there were pins keeps its house. An empty edition deflates to two bytes.
    `insert into daily_editions select occasion, min(hash) from sessions join editions on hash = edition_hash
      where mode = 'daily' and length(content) > 2 group by occasion on conflict do nothing`,
  ],
  [
    `create table scores (
      place text not null,
      board text not null,
      user_id text not null,
      team text not null default '',
      size integer not null default 1,
      story_id text not null,
      name text not null,
      score bigint not null,
      achieved_at bigint not null,
      decisions text,
      fate text,
      fate_from bigint,
      primary key (place, board, user_id, team)
    )`,
    `insert into scores (place, board, user_id, story_id, name, score, achieved_at, decisions, fate, fate_from)
      select place, board, user_id, case when board like '%/%' then 'manor' else board end,
        name, score, achieved_at, decisions, fate, fate_from from rankings`,
    `insert into scores (place, board, user_id, team, size, story_id, name, score, achieved_at)
      select place, board, user_id, session_id, size, board, name, score, achieved_at from team_scores`,
    `insert into scores (place, board, user_id, story_id, name, score, achieved_at)
      select place, 'challenge/' || id, user_id, story_id, name, score, updated_at
      from challenge_entries join challenges on id = challenge_id where status = 'finished'`,
    `drop table rankings`,
    `drop table team_scores`,
    `alter table scores rename to rankings`,
    `create index rankings_order on rankings (place, board, score desc, achieved_at, team)`,
    `create index rankings_user on rankings (user_id, place, story_id)`,
    `create index rankings_story on rankings (place, story_id)`,
    `create index rankings_team on rankings (team) where team != ''`,
    `create index rankings_fallen on rankings (place, fate_from) where fate_from is not null`,
    `delete from ranking_counts`,
    `insert into ranking_counts select place, board, score, count(distinct case when team = '' then user_id else team end)
      from rankings group by place, board, score`,
    `update challenge_entries set status = 'finished' where status = 'removed'`,
    `alter table challenge_entries drop column name`,
    `alter table challenge_entries drop column score`,
  ],
  [
    `create table cases (
      place text not null,
      week text not null,
      mystery text not null,
      answer text not null,
      is_told integer not null,
      primary key (place, week)
    )`,
    `create table case_clues (
      place text not null,
      week text not null,
      day text not null,
      slot integer not null,
      user_id text not null,
      name text not null,
      found_at bigint not null,
      primary key (place, week, day, slot)
    )`,
    `create index case_clues_user on case_clues (user_id, place)`,
    `create table accusations (
      place text not null,
      week text not null,
      user_id text not null,
      name text not null,
      guess text not null,
      clues integer not null,
      accused_at bigint not null,
      primary key (place, week, user_id)
    )`,
    `create index accusations_user on accusations (user_id, place)`,
  ],
  [keepFinds],
  // A daily's house now closes in UTC−12, twelve hours later than it did.
  [
    `update rankings set fate_from = fate_from + 43200000 where fate_from is not null and board like 'daily/____-__-__'`,
  ],
];

export const SCHEMA_VERSION: number = MIGRATIONS.length;

export function refuseIfNewer(version: number): void {
  if (version <= SCHEMA_VERSION) return;
  const versions = `schema ${version}; this release reads up to ${SCHEMA_VERSION}`;
  throw new DatabaseRefusal('newer', `it was written by a newer Parlor (${versions})`);
}

/** Call it inside a transaction, so that a crash half-way leaves the old schema whole. */
export async function migrate(tx: Database, target: number = SCHEMA_VERSION): Promise<void> {
  await lockUntilCommit(tx, 'migrate');
  await sql`create table if not exists schema_version (version integer not null)`.execute(tx);
  const version = await readVersion(tx);
  refuseIfNewer(version);
  if (version >= target) return;

  for (const step of MIGRATIONS.slice(version, target).flat())
    await (typeof step === 'string' ? sql.raw(step).execute(tx) : step(tx));
  await tx.deleteFrom('schema_version').execute();
  await tx.insertInto('schema_version').values({ version: target }).execute();
}

export async function readVersion(db: Database): Promise<number> {
  return (await db.selectFrom('schema_version').select('version').executeTakeFirst())?.version ?? 0;
}
