import { MessageFlags } from 'discord.js';
import * as z from 'zod';
import { rows } from './components.js';
import { embeds } from './embeds.js';
import { text } from './fields.js';

export const MAX_FILES = 10;
const SETTABLE_FLAGS = MessageFlags.Ephemeral | MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications;

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(z.string()).max(100).optional(),
    roles: z.array(z.string()).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    ({ parse = [], users, roles }) =>
      !(parse.includes('users') && users?.length) && !(parse.includes('roles') && roles?.length),
    'A kind of mention may be parsed or listed, not both.',
  );

const attachment = z.object({
  id: z.union([z.string(), z.int()]).transform(String),
  filename: text(1, 1024).optional(),
  description: text(0, 1024).nullish(),
});

/** Stricter than Discord in one way: an unknown field, which it would ignore, is refused, because it is a bug in the bot. */
export const messageForm = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: rows.nullish(),
  attachments: z.array(attachment).max(MAX_FILES).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: z
    .int()
    .refine((flags) => !(flags & MessageFlags.IsComponentsV2), 'The loopback does not support Components V2.')
    .refine((flags) => (flags & SETTABLE_FLAGS) === flags, 'These flags cannot be set.')
    .nullish(),
  message_reference: z.object({ message_id: z.string(), fail_if_not_exists: z.boolean().default(true) }).nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  tts: z.boolean().nullish(),
});

export type MessageForm = z.infer<typeof messageForm>;
