// The messages that the page and its server exchange over one WebSocket.
import type { APIEmbed } from 'discord.js';
import * as z from 'zod';
import type { CommandInfo } from './composer/commands.js';
import { MAX_MESSAGE_LENGTH, MAX_TYPED_LENGTH } from './limits.js';

const id = z.string().max(100);
const typed = z.string().max(MAX_TYPED_LENGTH);
const upload = z.object({ name: z.string().min(1).max(255), base64: z.base64() });
const options = z.record(id, z.union([typed, z.number(), z.boolean(), upload]));
const seat = z.object({ user: z.string().max(32), place: z.enum(['channel', 'dm']), thread: id.optional() });

const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('sit'), seat }),
  z.object({ kind: z.literal('speak'), language: id }),
  z.object({ kind: z.literal('command'), name: id, options }),
  z.object({ kind: z.literal('autocomplete'), name: id, focused: id, options }),
  z.object({ kind: z.literal('click'), messageId: id, customId: id, values: z.array(id).max(25).optional() }),
  z.object({ kind: z.literal('submit'), formId: id, values: z.record(id, typed) }),
  z.object({ kind: z.literal('say'), content: z.string().min(1).max(MAX_MESSAGE_LENGTH), replyTo: id.optional() }),
  z.object({ kind: z.literal('dismiss'), messageId: id }),
  z.object({ kind: z.literal('skip-day') }),
]);

export const requestSchema = z.object({ id: z.int(), action });

export type Action = z.infer<typeof action>;
export type Options = z.infer<typeof options>;
export type PageUpload = z.infer<typeof upload>;
/** Who the visitor is playing as, by name, and where. `thread` is the id of one of the channel's threads. */
export type PageSeat = z.infer<typeof seat>;

export type Result =
  | { kind: 'done' }
  | { kind: 'form'; form: Form }
  | { kind: 'choices'; choices: { name: string; value: string | number }[] }
  | { kind: 'failed'; reason: string };

/** A result always follows the snapshot that shows its effect. */
export type ServerEvent = { snapshot: Snapshot } | { id: number; result: Result };

export interface Snapshot {
  seat: PageSeat;
  users: Person[];
  bot: Person;
  channel: { id: string; name: string };
  roles: { id: string; name: string }[];
  threads: { id: string; name: string }[];
  /** The language of this member's Discord, and those that they can choose. */
  language: string;
  languages: { id: string; name: string }[];
  commands: CommandInfo[];
  /** The names of the commands here that this member may not use. */
  forbidden: string[];
  /** The real times at which the clock was moved on a day. */
  skips: number[];
  messages: PageMessage[];
  problems: string[];
}

export interface Person {
  id: string;
  name: string;
}

export interface PageMessage {
  id: string;
  author: Person;
  sentAt: string;
  content: string;
  /** The embeds' images point at the page's own server. */
  embeds: APIEmbed[];
  rows: Control[][];
  files: PageFile[];
  isPrivate: boolean;
  isThinking: boolean;
  /** The line above the message: the command it answers, or the message it replies to. */
  origin?: { kind: 'command' | 'reply'; by: Person; text: string };
}

export interface PageFile {
  name: string;
  url: string;
  size: number;
  isImage: boolean;
  description?: string;
  /** Shown inside an embed, so not again below it. */
  isEmbedded: boolean;
}

export type Control = Button | Select;

export interface Button {
  kind: 'button';
  /** A link button has a `url` instead. */
  customId?: string;
  url?: string;
  label: string;
  emoji?: string;
  style: string;
  disabled: boolean;
}

export interface Select {
  kind: 'select';
  customId: string;
  label: string;
  options: { label: string; value: string; selected: boolean }[];
  maxValues: number;
  disabled: boolean;
}

export interface Form {
  id: string;
  title: string;
  parts: (Field | { kind: 'text'; content: string })[];
}

export interface Field {
  kind: 'field';
  customId: string;
  label: string;
  description?: string;
  placeholder?: string;
  value?: string;
  multiline: boolean;
  required: boolean;
  minLength?: number;
  maxLength: number;
}
