// What commands and features give the router and the card, and what they are given back.
import type {
  APIEmbedField,
  AttachmentPayload,
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Client,
  Message,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import type { MessageId, Say } from '../locales/index.js';
import type { FeatureRules, Request, Result, Services } from '../sessions/contracts.js';
import type { Database, UserTable } from '../storage/schema.js';
import type { SavedScene, Session } from '../storage/sessions.js';
import type { Workers } from '../workers/index.js';
import type { Button, Content, Press, Row } from './components.js';
import type { RateLimit } from './rate-limit.js';

/** What a handler may use. */
export interface Bot extends Services {
  features: Feature[];
  commands: Command[];
  workers: Workers;
  /** Whether the Message Content intent is on. */
  readsContent: boolean;
  allowsUploads: boolean;
  rateLimit: RateLimit;
  /** Absent if games are kept for ever. */
  expiryDays?: number | undefined;
}

/** How the router treats a command or a route. */
export interface Access {
  /** It counts for more against the rate limit. */
  isHeavy?: boolean;
  /** It works for a member whom the server has barred. */
  isForBarred?: boolean;
}

export interface Command extends Access {
  data: { name: string; toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody };
  /** Shown by `/help`. */
  example: string;
  execute(interaction: ChatInputCommandInteraction, bot: Bot): Promise<void>;
  autocomplete?(interaction: AutocompleteInteraction, bot: Bot): Promise<void>;
}

/** `args` are the parts of the custom id after its route. */
export type PressHandler = (interaction: Press, args: string[], bot: Bot) => Promise<void>;

export type Route = PressHandler | (Access & { handle: PressHandler });

/** One thing that people do. Its folder can be removed with its line in features/index.ts. */
export interface Feature extends FeatureRules {
  /** By the first part of a custom id. Posted buttons outlive releases, so a route is never renamed or removed. */
  routes?: Record<string, Route>;
  /** Called with every card before it is laid out, to add to those that concern it. */
  editCard?(card: Card, bot: Bot): Promise<void> | void;
  /** Called beside the answer to a press on any card. A failure is only logged. */
  afterPress?(interaction: Press, bot: Bot, request: Request, result: Result): Promise<void>;
  /** Offered each message in a server that is for no card. It answers from memory, with a handler if it wants that one. */
  claimMessage?(message: Message<true>, bot: Bot): (() => Promise<void>) | undefined;
  /** Starts work that runs by the clock. Gives a function that stops it. */
  startTimers?(client: Client, bot: Bot): () => Promise<void>;
  offer?: Offer;
  privacy?: Privacy;
  setting?: Setting;
}

/** A feature's subcommand of /settings. */
export interface Setting {
  data: SlashCommandSubcommandBuilder;
  execute(interaction: ChatInputCommandInteraction, bot: Bot, place: string): Promise<void>;
  /** Its line of /settings show, and what keeps it from working. */
  show(interaction: ChatInputCommandInteraction, bot: Bot, place: string): { line: string; warnings: string[] };
}

/** A way to play, as /help and the story picker offer it. */
export interface Offer {
  company: 'alone' | 'together';
  blurb: MessageId;
  /** If it has a command of its own: a button that does the same, and how to get on its leaderboard. */
  start?: { command: string; route: string; label: MessageId; storyId: string; howToRank: MessageId };
}

/** A feature's part of /privacy. */
export interface Privacy {
  /** Its tables, each with what an export calls it. A user's rows in them are exported, and deleted. */
  tables: Partial<Record<UserTable, string>>;
  /** A paragraph of the overview, and a line of the question before a deletion. */
  note?: MessageId;
  warning?: MessageId;
  /** Takes other people's words out of an exported row. */
  redact?(row: Record<string, unknown>): object;
  /** Runs in the deletion's transaction, before any of those rows go. */
  erase?(tx: Database, bot: Bot, userId: string): Promise<AfterErasure | void>;
}

/** Runs once a deletion is committed, and gives what its user should be told. */
export type AfterErasure = (client: Client, say: Say) => Promise<string[]>;

/** Who a card is for, and what works where it is shown. */
export interface Surface {
  place: string;
  playerName: string;
  canAttach: boolean;
  /** Whether the text of a reply to the card reaches the bot. */
  replies: boolean;
  /** The permissions whose lack is the reason that replies are not offered. */
  missing: MessageId[];
}

/** The parts of a card, which features may change before they are laid out. */
export interface Card {
  readonly session: Session;
  readonly surface: Surface;
  readonly say: Say;
  readonly isShared: boolean;
  scene: SavedScene;
  /** A line of markdown above the card. */
  notice?: string | undefined;
  /** Who plays, before the title. */
  players: string[];
  /** Under the scene's own panels. */
  fields: APIEmbedField[];
  /** Between the moves and the controls. */
  rows: Row[];
  /** Grey buttons, then Restart or Play again. `asking` stay usable while a move that gives up is being confirmed. */
  controls: Button[];
  closing: Button[];
  asking: Button[];
  /** Plain text. A last card adds its seed, unless `hidesSeed`. */
  footnotes: string[];
  hidesSeed: boolean;
  /** In place of the scene's picture. `caption` is a line of markdown. */
  picture?: { file: AttachmentPayload; caption?: string | undefined } | undefined;
  /** Draws a `picture` that takes time. A move's card goes out without it, and is then edited. */
  slowPicture?: () => Promise<Card['picture']>;
  /** A whole message in place of the usual layout, such as a lobby. */
  instead?: Content;
}
