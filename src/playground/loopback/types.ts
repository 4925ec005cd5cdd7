import type {
  APIApplicationCommand,
  APIApplicationCommandOptionChoice,
  APIMessage,
  APIModalInteractionResponseCallbackData,
  Locale,
} from 'discord.js';

export interface LoopbackOptions {
  /** Whether the app's Message Content intent is switched on. Off by default, as on Discord. */
  messageContent?: boolean;
  /** Whether the app may be installed by users. On by default. */
  userInstall?: boolean;
  /** Whether the app may be added to servers. On by default. */
  guildInstall?: boolean;
  /** Whether the app has an interactions endpoint URL. The gateway then gets no interactions, and nothing calls the URL. */
  endpointUrl?: boolean;
  /** Whether the app says that an invite needs the OAuth2 code grant. */
  codeGrant?: boolean;
  /** The time allowed for a first response: Discord's 3,000 ms by default. */
  ackDeadlineMs?: number;
  /** The largest file the bot may upload: 10 MiB by default. */
  attachmentSizeLimit?: number;
  /** The active threads that a server may have: 1,000 by default. */
  maxActiveThreads?: number;
  /** The shard count that `GET /gateway/bot` recommends: one per 1,000 servers by default. */
  shards?: number;
  /** Sees every REST request that arrived whole, after its JSON body (or `payload_json`) is parsed. */
  onRequest?: (request: SeenRequest) => void;
}

export interface SeenRequest {
  method: string;
  /** Decoded, without `/api/v10` and the query. */
  path: string;
  body: unknown;
  status: number;
  /** Discord's error code, when the request was refused. */
  code?: number;
}

export interface User {
  id: string;
  name: string;
}

export interface Guild {
  id: string;
  name: string;
}

export interface Channel {
  id: string;
  name: string;
  kind: 'text' | 'voice' | 'thread' | 'dm';
  guildId?: string;
}

/** A user, and the channel that they act in. */
export interface Seat {
  user: User;
  channel: Channel;
}

export interface Upload {
  name: string;
  data: Uint8Array;
}

export interface StoredFile {
  name: string;
  contentType: string;
  data: Uint8Array;
}

export type OptionValue = string | number | boolean | Upload;

/** The bot's first response to an interaction. */
export type Outcome =
  /** `message` is a snapshot at the time of the response; for `defer` it is the loading or untouched message. */
  | { kind: 'reply' | 'update' | 'defer'; message: APIMessage }
  | { kind: 'modal'; modal: OpenModal }
  | { kind: 'choices'; choices: APIApplicationCommandOptionChoice[] }
  /** No accepted response in time: Discord shows "The application did not respond". */
  | { kind: 'silence' };

export interface OpenModal {
  form: APIModalInteractionResponseCallbackData;
  /** The message whose component opened it. */
  messageId?: string;
}

export interface Change {
  kind: 'created' | 'edited' | 'deleted';
  message: APIMessage;
}

/** Makes matching REST requests or downloads fail, before or after they take effect. */
export interface Fault {
  method?: string;
  path: RegExp;
  status: number;
  code?: number;
  /** How many requests it hits: 1 by default. */
  times?: number;
  afterEffect?: boolean;
  /** The wait that a 429 asks for: 0.05 by default. */
  retryAfterSeconds?: number;
}

/** How many posts a channel takes from the bot in one window, and how many edits. */
export interface ChannelLimit {
  requests: number;
  windowMs: number;
}

/** A Discord on 127.0.0.1. The bot sees only its REST API and gateway; these methods simulate its users. */
export interface Loopback {
  /** For `DISCORD_API_URL` and `DISCORD_TOKEN`. */
  apiUrl: string;
  token: string;
  bot: User;

  addUser(name: string): User;
  /** The language of the user's Discord, en-US at first. Their interactions carry it, and their messages do not. */
  setLocale(user: User, locale: `${Locale}`): void;
  /**
   * With `botIsMember: false` the app is reachable there only as a user install, and with `commandsOnly` it was added
   * without the `bot` scope. A `locale` makes a Community server.
   */
  addGuild(name: string, options?: { botIsMember?: boolean; commandsOnly?: boolean; locale?: `${Locale}` }): Guild;
  /** `botPermissions` defaults to those of the invite link. The bot joins a private thread when it is mentioned there. */
  addChannel(
    guild: Guild,
    name: string,
    options?: { thread?: boolean | 'private'; voice?: boolean; botPermissions?: bigint },
  ): Channel;
  setBotPermissions(channel: Channel, permissions: bigint): void;
  /** Also deletes the channel's threads and messages. */
  deleteChannel(channel: Channel): void;
  /** Oldest first, archived ones too. A thread on a message shares that message's id. */
  threads(parent: Channel): Channel[];
  /** Archives or locks a thread as a moderator would. Threads never archive automatically here. */
  changeThread(thread: Channel, change: { archived?: boolean; locked?: boolean }): void;
  deleteThread(thread: Channel): void;
  dmWith(user: User): Channel;
  /** Members have the default permissions until given others, such as Manage Server. */
  setPermissions(guild: Guild, user: User, permissions: bigint): void;
  /** A role that carries no permissions. Unless it is `mentionable`, pinging it takes Mention Everyone. */
  addRole(guild: Guild, members: User[], options?: { name?: string; mentionable?: boolean }): { id: string };
  deleteRole(guild: Guild, role: { id: string }): void;
  /** Every user is in every server until they leave. The bot is not told, since that takes a privileged intent. */
  leave(guild: Guild, user: User): void;
  rejoin(guild: Guild, user: User): void;
  /** As under Server Settings, Integrations: these members and roles need not have the command's default permission. */
  grantCommand(guild: Guild, name: string, to: { id: string }[]): void;
  setNickname(guild: Guild, user: User, nickname: string): void;
  /** Kicks the bot, which also deletes its commands in that server. */
  removeBot(guild: Guild): void;
  addBot(guild: Guild): void;
  /** Starts or ends an outage. The bot stays a member, and READY still lists the server. */
  setUnavailable(guild: Guild, unavailable: boolean): void;

  /** What the command picker offers in this channel. With a user, only what they may run. */
  commands(channel: Channel, user?: User): APIApplicationCommand[];
  /** `name` may include a subcommand, as in `stories add`. Throws on what Discord's client would not send. */
  command(seat: Seat, name: string, options?: Record<string, OptionValue>): Promise<Outcome>;
  autocomplete(seat: Seat, name: string, focused: string, options: Record<string, OptionValue>): Promise<Outcome>;
  /** `message` may be an old snapshot, as on a client that lags. Pass `values` for a select menu. */
  click(seat: Seat, message: APIMessage, customId: string, values?: string[]): Promise<Outcome>;
  submit(seat: Seat, modal: OpenModal, values: Record<string, string>): Promise<Outcome>;
  /** `ping` is on by default, as in Discord's client. */
  say(seat: Seat, content: string, options?: { replyTo?: string; ping?: boolean; fromBot?: boolean }): APIMessage;
  deleteMessage(id: string): void;
  /** Puts back a public message of an earlier run, with its thread and its files by attachment id. The bot is not told. */
  restore(message: APIMessage, files: Map<string, StoredFile>): void;

  /** What this user sees in the channel, oldest first: public messages and their own private ones. */
  messages(seat: Seat): APIMessage[];
  /** The bytes behind an attachment. */
  file(attachmentId: string): StoredFile | undefined;
  /** Returns a function that stops listening. */
  onChange(listener: (change: Change) => void): () => void;

  fail(fault: Fault): void;
  /** From now on a request's round trip takes this long, and an event half of it. None at first. */
  setLatency(ms: number): void;
  /** From now on each channel limits posts and edits, by default to five of each in five seconds. Unlimited at first. */
  limitChannels(limit?: Partial<ChannelLimit>): void;
  /** Keeps matching requests from taking effect until the returned function is called. */
  hold(requests: Pick<Fault, 'method' | 'path'>): () => void;
  /** Sends the last interaction or user's message again, as a resume may. */
  redeliver(): void;
  /** Closes the bot's sockets with this code; 4000 by default, which can be resumed. */
  dropGateway(code?: number): void;
  /** Resolves once a bot is identified or resumed and has been sent its servers. */
  connected(): Promise<void>;
  close(): Promise<void>;
}
