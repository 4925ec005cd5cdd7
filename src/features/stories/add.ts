import { cleanCodeBlockContent, codeBlock, type ChatInputCommandInteraction } from 'discord.js';
import { nameOther, STORY_FILE, ZIP_FILE } from '../../catalog/formats.js';
import { MAX_FILE_BYTES, MAX_ZIP_BYTES } from '../../engine/stories/reader.js';
import { checkUpload, type Checked } from '../../catalog/upload.js';
import { isTelling, nameUpload, slugOf } from '../../catalog/upload-names.js';
import type { Say } from '../../locales/index.js';
import { listUploads, MIB_PER_SERVER, saveUpload, UPLOADS_PER_SERVER } from '../../storage/uploads.js';
import { shorten } from '../../text/cut.js';
import { literal } from '../../text/shield.js';
import type { Bot } from '../../discord/contracts.js';
import { file } from '../../discord/files.js';
import { sayTo } from '../../discord/language.js';
import { deferReply, replyPrivately } from '../../discord/respond.js';
import { download, originalName } from './download.js';

// Escaping can double it, and a message holds 2,000 characters.
const LONGEST_LEAD = 750;

// Each check is a child process at full speed. One a server, so that no server can take them all.
const MOST_AT_ONCE = 2;
const checking = new Set<string>();

export async function addStory(interaction: ChatInputCommandInteraction, bot: Bot, guildId: string): Promise<void> {
  const say = sayTo(interaction);
  const attachment = interaction.options.getAttachment('file', true);
  const fileName = originalName(attachment);
  const refusal = refuse(bot, fileName, attachment.size, say);
  if (refusal) return replyPrivately(interaction, refusal);

  await deferReply(interaction, { isPrivate: true });
  const bytes = await download(attachment, bot, say);
  if (typeof bytes === 'string') return replyPrivately(interaction, bytes);
  if (checking.has(guildId) || checking.size >= MOST_AT_ONCE) return replyPrivately(interaction, say('busy'));

  checking.add(guildId);
  const checked = await checkUpload(fileName, bytes).finally(() => checking.delete(guildId));

  const verdict = await store(interaction, bot, guildId, checked);
  const [lead = '', ...rest] = checked.report.split('\n\n');
  const paragraphs = [verdict, ...shorten(lead, LONGEST_LEAD).split('\n').map(literal)];
  const findings = rest.join('\n\n');
  // The help is for a line of the file, so it ends the file.
  const help = checked.entry && !checked.isSound ? `\n\n${say('stories-replay')}` : '';
  await replyPrivately(interaction, {
    content: paragraphs.join('\n\n'),
    files: findings ? [file('report.txt', Buffer.from(findings + help))] : [],
  });
}

function asCode(text: string): string {
  return cleanCodeBlockContent(text).replaceAll('@', '@\u200b');
}

function refuse(bot: Bot, name: string, size: number, say: Say): string | undefined {
  if (!bot.allowsUploads) return say('stories-switched-off');
  if (!STORY_FILE.test(name))
    return `${say('stories-wrong-type')}\n${codeBlock(asCode(shorten(nameOther(name), 200)))}`;
  if (size > (ZIP_FILE.test(name) ? MAX_ZIP_BYTES : MAX_FILE_BYTES)) return say('stories-too-large');
  const id = slugOf(name);
  if (!id) return say('stories-no-id');
  if (isTelling(name) && bot.catalog.entries.some((entry) => entry.id.toLowerCase() === id))
    return say('stories-built-in', { id });
  return undefined;
}

async function store(
  interaction: ChatInputCommandInteraction,
  bot: Bot,
  guildId: string,
  { entry, name, isSound }: Checked,
): Promise<string> {
  const say = sayTo(interaction);
  const attachment = interaction.options.getAttachment('file', true);
  if (!entry) return say(isSound ? 'busy' : 'stories-broken');
  if (!isSound && !interaction.options.getBoolean('anyway')) return say('stories-unsound');
  const names = { original: originalName(attachment), telling: name, stripped: attachment.name };
  const upload = nameUpload(entry, names, await listUploads(bot.db, guildId), bot.catalog.entries);
  const outcome = await saveUpload(bot.db, guildId, upload, entry.edition);
  if (outcome === 'full') return say('stories-full', { most: UPLOADS_PER_SERVER });
  // A new story must not stay hidden because a removed one with its id was.
  if (outcome === 'added' && bot.servers.isHidden(guildId, upload.id))
    await bot.servers.setHidden(guildId, upload.id, false);
  if (outcome === 'no-room') return say('stories-no-room', { most: MIB_PER_SERVER });
  const facts = { title: literal(upload.title), id: upload.id };
  return say(outcome === 'added' ? 'stories-added' : 'stories-replaced', facts);
}
