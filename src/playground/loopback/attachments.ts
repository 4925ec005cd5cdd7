import { extname } from 'node:path';
import type { APIAttachment, APIEmbed } from 'discord.js';
import { invalidForm, apiError } from './errors.js';
import type { Embed } from './limits/embeds.js';
import { MAX_FILES, type MessageForm } from './limits/message.js';
import { newId } from './snowflakes.js';
import type { Upload } from './types.js';
import type { World } from './world.js';

/** A request's files, by the n of their `files[n]` field. */
export type Uploads = ReadonlyMap<string, Upload>;

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.md': 'text/markdown; charset=utf-8',
  '.csv': 'text/csv; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export function storeFile(world: World, upload: Upload, description?: string): APIAttachment {
  const id = newId();
  // A file's name travels as UTF-8, which has no lone surrogates.
  const original = Buffer.from(upload.name).toString();
  const spaceless = original.replaceAll(/\s/g, '_');
  // Discord strips what is not Latin from the name, and keeps the original, less its ending, as the title.
  const name = spaceless.replaceAll(/[^ -~]/g, '');
  const title = name === spaceless ? undefined : original.replace(/\.[^.]*$/, '');
  const contentType = CONTENT_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
  const url = `${world.origin}/attachments/${id}/${encodeURIComponent(name)}`;
  world.files.set(id, { name, contentType, data: upload.data });
  return {
    id,
    filename: name,
    title,
    description,
    content_type: contentType,
    size: upload.data.length,
    url,
    proxy_url: url,
  };
}

/** Without a list, uploads join the old files. With one, only the files on it remain, new ones included. */
export function mergeAttachments(
  world: World,
  old: APIAttachment[],
  listed: MessageForm['attachments'],
  uploads: Uploads,
): APIAttachment[] {
  const entry = (id: string): NonNullable<typeof listed>[number] | undefined => listed?.find((one) => one.id === id);
  const stays = (id: string): boolean => listed === undefined || entry(id) !== undefined;
  const kept = old.filter(({ id }) => stays(id));
  const added = [...uploads].filter(([id]) => stays(id));

  if (kept.length + added.length > MAX_FILES) throw invalidForm(['attachments'], `At most ${MAX_FILES} files.`);
  if (added.some(([, { data }]) => data.length > world.settings.attachmentSizeLimit)) throw apiError('file-too-large');
  const stored = added.map(([id, { name, data }]) =>
    storeFile(world, { name: entry(id)?.filename ?? name, data }, entry(id)?.description ?? undefined),
  );
  return [...kept, ...stored];
}

/** Turns `attachment://name` into the file's address. A picture that names no file is dropped. */
export function resolvePictures(embed: Embed, attachments: APIAttachment[]): APIEmbed {
  const resolve = (url: string | undefined): string | undefined =>
    url?.startsWith('attachment://')
      ? attachments.find(({ filename }) => url === `attachment://${filename}`)?.url
      : url;

  const { image, thumbnail, ...rest } = embed;
  const resolved = rest as APIEmbed;
  const imageUrl = resolve(image?.url);
  const thumbnailUrl = resolve(thumbnail?.url);
  if (imageUrl) resolved.image = { url: imageUrl };
  if (thumbnailUrl) resolved.thumbnail = { url: thumbnailUrl };
  if (embed.author?.icon_url) resolved.author = { ...embed.author, icon_url: resolve(embed.author.icon_url) };
  if (embed.footer?.icon_url) resolved.footer = { ...embed.footer, icon_url: resolve(embed.footer.icon_url) };
  return resolved;
}
