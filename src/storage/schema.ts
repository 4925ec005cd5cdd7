import type { Kysely } from 'kysely';

export type Database = Kysely<Tables>;

/** SQLite has no booleans. */
export type Flag = 0 | 1;

/** The tables as the last migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  schema_version: { version: number };

  editions: { hash: string; kind: string; trusted: Flag; text: string };

  sessions: {
    id: string;
    owner_id: string;
    place: string;
    story_id: string;
    mode: string;
    title: string;
    edition_hash: string;
    seed: string;
    seed_chosen: Flag;
    is_private: Flag;
    turn: number;
    state: string;
    scene: string;
    finished: Flag;
    updated_at: number;
    depth: number;
    undos: number;
    undone: Flag;
  };

  /** Earlier positions, for Undo. */
  history: { session_id: string; slot: number; state: string; scene: string };

  /** A server's own stories. */
  uploads: {
    guild_id: string;
    story_id: string;
    title: string;
    description: string;
    endings: string;
    edition_hash: string;
  };

  /** Which message shows which turn: a reply carries only the message's id. */
  cards: { message_id: string; session_id: string; turn: number };

  /** Things that must happen only once in a session, such as counting a reply or giving a hint. */
  claims: { session_id: string; key: string };

  /** `/pingpong` rules, which do not fit in a custom id. */
  rule_sets: { key: string; rules: string };

  /** The bot's own notes from one start to the next. */
  memos: { key: string; value: string };
}
