import {
  DiscordAPIError,
  MessageFlags,
  MessagePayload,
  RESTJSONErrorCodes,
  type APIAllowedMentions,
  type APIModalInteractionResponseCallbackData,
  type MessageTarget,
} from 'discord.js';
import type { Answerable, Content, Press } from './components.js';
import { sayTo } from './language.js';
import { botMayPost } from './permissions.js';

export interface Visibility {
  isPrivate?: boolean | undefined;
}

// Discord allows three seconds, counted from before the event reached us.
const PATIENCE_MS = 1500;
// An upload counts against them too.
const QUICK_UPLOAD_BYTES = 256 * 1024;
const deadlines = new WeakMap<Answerable, number>();

/** Answers with a new message, whether or not the interaction was deferred or answered before. */
export async function reply(interaction: Answerable, content: Content, visibility: Visibility = {}): Promise<void> {
  await send(interaction, content, visibility, false);
}

/** As `reply`, and gives the message's id. */
export async function replyForId(interaction: Answerable, content: Content, visibility: Visibility): Promise<string> {
  return (await send(interaction, content, visibility, true)) ?? (await interaction.fetchReply()).id;
}

export async function replyPrivately(interaction: Answerable, content: string | Content): Promise<void> {
  // A public "thinking…" cannot turn private, so it makes way for a follow-up.
  if (isThinking(interaction) && !interaction.ephemeral) {
    await interaction.deleteReply();
    interaction.replied = true;
  }
  await reply(interaction, typeof content === 'string' ? { content } : content, { isPrivate: true });
}

/** Answers a press whose id means nothing. */
export function refuseButton(interaction: Press): Promise<void> {
  return replyPrivately(interaction, sayTo(interaction)('unknown-button'));
}

/** Replaces the whole message that the component is on. */
export async function update(interaction: Press, content: Content, { keepFiles = false } = {}): Promise<void> {
  // Discord may drop the files that an update does not list.
  const attachments = keepFiles ? interaction.message.attachments.map(({ id }) => ({ id })) : [];
  const whole = { content: '', embeds: [], components: [], attachments, ...content };
  await reopenThread(interaction);
  if (isSlowToSend(content)) await deferUpdate(interaction);
  if (interaction.deferred) await interaction.editReply(whole);
  else await acknowledge(interaction, 'replied', interaction.update(readyMade(interaction, whole)));
}

/** Must be the first response: a modal cannot follow a defer. */
export async function showModal(interaction: Press, modal: APIModalInteractionResponseCallbackData): Promise<void> {
  if (interaction.isModalSubmit()) return refuseButton(interaction);
  await acknowledge(interaction, 'replied', interaction.showModal(modal));
}

/** Shows "thinking…", unless the interaction is already acknowledged. */
export async function deferReply(interaction: Answerable, { isPrivate = false }: Visibility): Promise<void> {
  if (interaction.deferred || interaction.replied) return;
  interaction.ephemeral = isPrivate;
  await acknowledge(
    interaction,
    'deferred',
    interaction.deferReply({ flags: isPrivate ? MessageFlags.Ephemeral : undefined }),
  );
}

/** Waits for work that will be answered with `reply`, and defers only if it turns out slow. */
export function beforeReply<T>(interaction: Answerable, work: Promise<T>, visibility: Visibility = {}): Promise<T> {
  return deferIfSlow(interaction, work, () => deferReply(interaction, visibility));
}

/** Waits for work that will be answered with `update`, and defers only if it turns out slow. */
export function beforeUpdate<T>(interaction: Press, work: Promise<T>): Promise<T> {
  return deferIfSlow(interaction, work, () => deferUpdate(interaction));
}

/** Accepts a press and changes nothing, unless it is already acknowledged. */
export async function deferUpdate(interaction: Press): Promise<void> {
  if (!interaction.deferred) await acknowledge(interaction, 'deferred', interaction.deferUpdate());
}

export function isDiscordError(error: unknown, code: RESTJSONErrorCodes): boolean {
  return error instanceof DiscordAPIError && error.code === code;
}

async function send(
  interaction: Answerable,
  content: Content,
  { isPrivate }: Visibility,
  withResponse: boolean,
): Promise<string | undefined> {
  if (isSlowToSend(content)) await deferReply(interaction, { isPrivate });
  if (isThinking(interaction)) return (await interaction.editReply(content)).id;
  const message = { ...content, flags: isPrivate ? (MessageFlags.Ephemeral as const) : undefined };
  if (interaction.replied || interaction.deferred) return (await interaction.followUp(message)).id;
  if (!withResponse) {
    await acknowledge(interaction, 'replied', interaction.reply(message));
    return undefined;
  }
  const response = await acknowledge(interaction, 'replied', interaction.reply({ ...message, withResponse }));
  return response?.resource?.message?.id;
}

/** Clicks do not keep a thread from being archived, and a public message in an archived thread cannot be edited. */
async function reopenThread(interaction: Press): Promise<void> {
  const { channel, message } = interaction;
  if (!channel?.isThread() || !channel.archived || channel.locked) return;
  if (message.flags.has(MessageFlags.Ephemeral) || !botMayPost(channel)) return;
  await deferUpdate(interaction);
  await channel.setArchived(false);
}

function isSlowToSend({ files = [] }: Content): boolean {
  const sizes = files.map(({ attachment }) => (Buffer.isBuffer(attachment) ? attachment.length : 0));
  return sizes.reduce((sum, size) => sum + size, 0) > QUICK_UPLOAD_BYTES;
}

/** A body that skips discord.js's conversion also skips the client's ban on pings, so it carries its own. */
export function rawBody(content: Content): Content & { allowed_mentions: APIAllowedMentions } {
  return { allowed_mentions: { parse: [] }, ...content };
}

/** Without files, a card is already what Discord takes, and converting it costs 15% of the click rate. */
function readyMade(interaction: Press, content: Content): Content | MessagePayload {
  if (content.files) return content;
  const payload = new MessagePayload(interaction as MessageTarget, {});
  payload.body = rawBody(content);
  return payload;
}

/** discord.js sets `ephemeral` on a deferred reply, and leaves it null on a deferred update. */
function isThinking(interaction: Answerable): boolean {
  return interaction.deferred && !interaction.replied && interaction.ephemeral !== null;
}

/** discord.js repeats a callback after a 5xx. If the first one landed, the refusal of the second is a success. */
async function acknowledge<T>(
  interaction: Answerable,
  flag: 'replied' | 'deferred',
  callback: Promise<T>,
): Promise<T | undefined> {
  try {
    return await callback;
  } catch (error) {
    if (!isDiscordError(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    interaction[flag] = true;
    return undefined;
  }
}

async function deferIfSlow<T>(interaction: Answerable, work: Promise<T>, defer: () => Promise<unknown>): Promise<T> {
  if (interaction.deferred || interaction.replied) return work;
  let deferring: Promise<unknown> | undefined;
  // One clock for the whole interaction, however many slow steps it has.
  const deadline = deadlines.get(interaction) ?? performance.now() + PATIENCE_MS;
  deadlines.set(interaction, deadline);
  const timer = setTimeout(
    () => {
      deferring = defer();
      // Awaited below; until then a failure must not count as unhandled.
      deferring.catch(() => undefined);
    },
    Math.max(1, Math.round(deadline - performance.now())),
  );
  try {
    return await work;
  } finally {
    clearTimeout(timer);
    await deferring;
  }
}
