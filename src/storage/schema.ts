import type { Kysely } from 'kysely';

export type Database = Kysely<Tables>;

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** The tables whose rows each belong to one user. */
export type UserTable = TableWith<'user_id'>;

type TableWith<Column extends string> = {
  [Name in keyof Tables]: Tables[Name] extends Record<Column, string> ? Name : never;
}[keyof Tables];

/** The column that names the server, in each table whose rows go with it. A table that is left out does not compile. */
export const SERVER_COLUMNS: Record<Exclude<TableWith<'place'>, 'sessions' | 'results'>, 'place'> &
  Record<TableWith<'guild_id'>, 'guild_id'> = {
  rankings: 'place',
  ranking_counts: 'place',
  daily_places: 'place',
  challenges: 'place',
  cases: 'place',
  case_clues: 'place',
  accusations: 'place',
  uploads: 'guild_id',
  server_settings: 'guild_id',
  daily_posts: 'guild_id',
};

/** The tables as the last migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  schema_version: { version: number };

  /** `content` is deflated. */
  editions: { hash: string; kind: string; trusted: Flag; content: Uint8Array; is_text: Flag };

  /** Pictures are deleted with their edition. */
  pictures: { edition_hash: string; name: string; bytes: Uint8Array };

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
    /** Empty once `last_scene` holds it, compressed. */
    scene: string;
    last_scene?: Uint8Array | null;
    finished: Flag;
    updated_at: number;
    depth: number;
    undos: number;
    undone: Flag;
    owner_name: string;
    scope: string;
    new_to: number;
    occasion: string;
    language: string;
  };

  parties: { session_id: string; host_id: string; host_seen_at: number; started: Flag; sequel_id: string };

  /** A vote counts only while `vote_turn` is the session's turn. */
  party_members: { session_id: string; user_id: string; name: string; seat: number; vote: string; vote_turn: number };

  /** What each member has typed into a party's game, and on which turn. */
  party_words: {
    session_id: string;
    user_id: string;
    turn: number;
    kind: 'name' | 'text' | 'command' | 'seed';
    text: string;
  };

  /** The seeds that each player has chosen, so that nobody ranks in a challenge that they have rehearsed. */
  played_seeds: { user_id: string; story_id: string; seed: string };

  /** Keyed hashes that stand for the attempts at a challenge of people who have deleted their data. */
  spent_challenges: { challenge_id: string; marker: string };

  /** Who has called in a rally. The one who ended the rally before has no `last_turn` while they sit out. */
  rally_callers: { session_id: string; user_id: string; name: string; calls: number; last_turn: number | null };

  /** One row for each player of each finished game. It outlives the session. */
  results: {
    session_id: string;
    user_id: string;
    place: string;
    scope: string;
    story_id: string;
    title: string;
    ending_id: string;
    ending_name: string;
    score: number | null;
    ranked: Flag;
    finished_at: number;
    season: number;
  };

  /** What each player's finished games of a built-in kind have found, in any place: ids, one to a line. */
  finds: { user_id: string; story_id: string; ids: string };

  /** Every leaderboard: each player's best, or a row for each member of a team. Then how many entries have each score. */
  rankings: {
    place: string;
    board: string;
    story_id: string;
    /** The id of a team's game, and how many played it. Empty and 1 for a player's own score. */
    team: string;
    size: number;
    user_id: string;
    name: string;
    score: number;
    achieved_at: number;
    /** JSON, kept with the score so that whatever removes one removes the other. `fate` may be told from `fate_from`. */
    decisions?: string | null;
    fate?: string | null;
    fate_from?: number | null;
  };
  ranking_counts: { place: string; board: string; score: number; players: number };

  /** An attempt at the daily Manor, with no score until it is finished, and the servers that it ranks in. */
  dailies: {
    user_id: string;
    day: string;
    session_id: string;
    score: number | null;
    outcome: string | null;
    last_room: string | null;
  };
  daily_places: { user_id: string; day: string; place: string; name: string };

  /** The edition that everyone plays on a day. */
  daily_editions: { day: string; edition_hash: string };

  /** The last day whose post a server has claimed. `retry_at` is set while a failed one waits for another try. */
  daily_posts: { guild_id: string; day: string; tries: number; retry_at: number | null };

  /** A server's mystery for the week that begins on that Monday. `mystery` is JSON. */
  cases: { place: string; week: string; mystery: string; answer: string; is_told: Flag };

  /** Who uncovered a day's first or second clue. The id and name are empty once those are removed. */
  case_clues: {
    place: string;
    week: string;
    day: string;
    slot: number;
    user_id: string;
    name: string;
    found_at: number;
  };

  /** `clues` were out at the time. `guess` is empty once a moderator has removed it. */
  accusations: {
    place: string;
    week: string;
    user_id: string;
    name: string;
    guess: string;
    clues: number;
    accused_at: number;
  };

  /** A game that friends may try too. It has the id of the challenger's session, and outlives that. */
  challenges: {
    id: string;
    place: string;
    story_id: string;
    title: string;
    edition_hash: string;
    seed: string;
    level: number | null;
    language: string;
    /** Both are empty until it is posted. */
    channel_id: string;
    message_id: string;
    created_at: number;
  };

  /** The challenger's result, and each friend's one attempt. The scores are in `rankings`. */
  challenge_entries: {
    challenge_id: string;
    user_id: string;
    session_id: string;
    status: 'playing' | 'finished' | 'rehearsed';
    outcome: string;
    undone: Flag;
    seed_chosen: Flag;
    updated_at: number;
  };

  /** Earlier positions, for Undo. */
  history: { session_id: string; slot: number; state: string; scene: string };

  /** A server's own stories. */
  uploads: {
    guild_id: string;
    story_id: string;
    title: string;
    description: string;
    language: string | null;
    endings: string;
    edition_hash: string;
    source_name: string | null;
    /** In bytes, with its pictures. 0 if it was added before sizes were kept. */
    size: number;
  };

  /** A session's public messages. It has one `live` card; a reply to a `hint` counts as one to that card. */
  cards: {
    message_id: string;
    channel_id: string;
    session_id: string;
    turn: number;
    role: 'live' | 'retired' | 'hint';
  };

  /** Things that must happen only once in a session, such as counting a reply or giving a hint. */
  claims: { session_id: string; key: string };

  /** `/pingpong` rules, which do not fit in a custom id. */
  rule_sets: { key: string; rules: string };

  /** Every server that the bot has been in, and when it was removed. */
  guilds: { id: string; left_at: number | null };

  /** `settings` is JSON, and `revision` counts its changes. */
  server_settings: { guild_id: string; settings: string; revision: number };

  /** Keyed hashes that stand for the daily attempts and accusations of people who have deleted their data. */
  spent_attempts: { marker: string; day: string };

  /** The bot's own notes from one start to the next. */
  memos: { key: string; value: string };
}
