import { cleanCodeBlockContent, codeBlock, type Attachment, type ChatInputCommandInteraction } from 'discord.js';
import { STORY_FILE } from '../../catalog/load.js';
import { MAX_FILE_BYTES } from '../../catalog/sources.js';
import { checkUpload, slugOf, type Checked } from '../../catalog/upload.js';
import type { Say } from '../../locales/index.js';
import { listUploads, saveUpload, UPLOADS_PER_SERVER } from '../../storage/uploads.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Bot } from '../command.js';
import { canAttach, file } from '../files.js';
import { sayTo } from '../language.js';
import { deferReply, replyPrivately } from '../respond.js';

const DOWNLOAD_MS = 15_000;
const SHOWN_REPORT = 1400;

// Each check is a child process at full speed. One a server, so that no server can take them all.
const MOST_AT_ONCE = 2;
const checking = new Set<string>();

export async function addStory(interaction: ChatInputCommandInteraction, bot: Bot, guildId: string): Promise<void> {
  const say = sayTo(interaction);
  const attachment = interaction.options.getAttachment('file', true);
  const refusal = await refuse(bot, guildId, attachment, say);
  if (refusal) return replyPrivately(interaction, refusal);
  if (checking.has(guildId) || checking.size >= MOST_AT_ONCE) return replyPrivately(interaction, say('busy'));

  let checked: Checked;
  checking.add(guildId);
  try {
    await deferReply(interaction, { isPrivate: true });
    const response = await fetch(attachment.url, { signal: AbortSignal.timeout(DOWNLOAD_MS) });
    if (!response.ok) throw new Error(`Discord answered ${response.status} for the attachment`);
    checked = await checkUpload(attachment.name, new Uint8Array(await response.arrayBuffer()));
  } finally {
    checking.delete(guildId);
  }

  const verdict = await store(bot, guildId, checked, interaction.options.getBoolean('anyway') ?? false, say);
  const report = cleanCodeBlockContent(checked.report).replaceAll('@', '@\u200b');
  const isCut = report.length > SHOWN_REPORT;
  await replyPrivately(interaction, {
    content: `${verdict}\n${codeBlock(shorten(report, SHOWN_REPORT))}`,
    files: isCut && canAttach(interaction) ? [file('report.txt', Buffer.from(checked.report))] : [],
  });
}

async function refuse(bot: Bot, guildId: string, { name, size }: Attachment, say: Say): Promise<string | undefined> {
  if (!bot.allowsUploads) return say('stories-switched-off');
  if (!STORY_FILE.test(name)) return say('stories-wrong-type');
  if (size > MAX_FILE_BYTES) return say('stories-too-large');
  const id = slugOf(name);
  if (!id) return say('stories-no-id');
  if (bot.catalog.entries.some((entry) => entry.id.toLowerCase() === id)) return say('stories-built-in', { id });
  const others = (await listUploads(bot.db, guildId)).filter((upload) => upload.id !== id);
  return others.length >= UPLOADS_PER_SERVER ? say('stories-full', { most: UPLOADS_PER_SERVER }) : undefined;
}

async function store(
  bot: Bot,
  guildId: string,
  { entry, isSound }: Checked,
  anyway: boolean,
  say: Say,
): Promise<string> {
  if (!entry) return say('stories-broken');
  if (!isSound && !anyway) return say('stories-unsound');
  const outcome = await saveUpload(bot.db, guildId, entry, entry.edition);
  if (outcome === 'full') return say('stories-full', { most: UPLOADS_PER_SERVER });
  const facts = { title: literal(entry.title), id: entry.id };
  return say(outcome === 'added' ? 'stories-added' : 'stories-replaced', facts);
}
