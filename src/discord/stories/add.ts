import { cleanCodeBlockContent, codeBlock, type Attachment, type ChatInputCommandInteraction } from 'discord.js';
import { STORY_FILE } from '../../catalog/load.js';
import { MAX_FILE_BYTES } from '../../catalog/sources.js';
import { checkUpload, slugOf, type Checked } from '../../catalog/upload.js';
import { listUploads, saveUpload, UPLOADS_PER_SERVER } from '../../storage/uploads.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Bot } from '../command.js';
import { BUSY, canAttach, file } from '../files.js';
import { deferReply, replyPrivately } from '../respond.js';

const DOWNLOAD_MS = 15_000;
const SHOWN_REPORT = 1400;
const FULL = `This server has ${UPLOADS_PER_SERVER} stories, which is the most. Remove one with \`/stories remove\` first.`;

// Each check is a child process at full speed. One a server, so that no server can take them all.
const MOST_AT_ONCE = 2;
const checking = new Set<string>();

export async function addStory(interaction: ChatInputCommandInteraction, bot: Bot, guildId: string): Promise<void> {
  const attachment = interaction.options.getAttachment('file', true);
  const refusal = await refuse(bot, guildId, attachment);
  if (refusal) return replyPrivately(interaction, refusal);
  if (checking.has(guildId) || checking.size >= MOST_AT_ONCE) return replyPrivately(interaction, BUSY);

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

  const verdict = await store(bot, guildId, checked, interaction.options.getBoolean('anyway') ?? false);
  const report = cleanCodeBlockContent(checked.report).replaceAll('@', '@\u200b');
  const isCut = report.length > SHOWN_REPORT;
  await replyPrivately(interaction, {
    content: `${verdict}\n${codeBlock(shorten(report, SHOWN_REPORT))}`,
    files: isCut && canAttach(interaction) ? [file('report.txt', Buffer.from(checked.report))] : [],
  });
}

async function refuse(bot: Bot, guildId: string, { name, size }: Attachment): Promise<string | undefined> {
  if (!bot.allowsUploads) return 'Whoever runs this bot has switched uploads off (`STORY_UPLOADS`).';
  if (!STORY_FILE.test(name)) return "Send an `.ink` file, or Inky's compiled `.json`.";
  if (size > MAX_FILE_BYTES) return 'That file is larger than 1 MiB, which is the most for a story.';
  const id = slugOf(name);
  if (!id) return "The file's name becomes the story's id, so it needs a letter or a digit. Rename it.";
  if (bot.catalog.entries.some((entry) => entry.id.toLowerCase() === id))
    return `\`${id}\` is a built-in story. Rename the file.`;
  const others = (await listUploads(bot.db, guildId)).filter((upload) => upload.id !== id);
  return others.length >= UPLOADS_PER_SERVER ? FULL : undefined;
}

async function store(bot: Bot, guildId: string, { entry, isSound }: Checked, anyway: boolean): Promise<string> {
  if (!entry) return '**Not added.** Mend this and send it again:';
  if (!isSound && !anyway) {
    return '**Not added:** players could get stuck. Mend this, or send it again with `anyway:True`.';
  }
  const outcome = await saveUpload(bot.db, guildId, entry, entry.edition);
  if (outcome === 'full') return FULL;
  const done = outcome === 'added' ? 'is added' : 'is replaced for new games; running ones keep their text';
  return `**${literal(entry.title)}** ${done}. Play it with \`/adventure story:${entry.id}\`.`;
}
