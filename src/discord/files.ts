import type { AttachmentPayload } from 'discord.js';
import type { Say } from '../locales/index.js';
import { shorten } from '../text/cut.js';
import type { Answerable } from './components.js';
import { sayTo } from './language.js';
import { beforeReply, replyPrivately } from './respond.js';

const MIB = 2 ** 20;
const USUAL_UPLOAD = 10 * MIB;
// Whatever a boosted server allows for a file, a whole request may hold only 25 MiB.
const LARGEST_UPLOAD = 25 * MIB - 4096;

export function file(name: string, bytes: Uint8Array, altText?: string): AttachmentPayload {
  const attachment = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return { name, attachment, ...(altText && { description: shorten(altText, 1024) }) };
}

export function uploadLimit({ attachmentSizeLimit }: Answerable): number {
  return Math.min(attachmentSizeLimit || USUAL_UPLOAD, LARGEST_UPLOAD);
}

export function describeSize(bytes: number, say: Say): string {
  if (bytes < MIB) return say('size-bytes', { size: bytes });
  return say('size-mebibytes', { size: Number((bytes / MIB).toFixed(1)) });
}

/** Makes a file and sends it privately, or says why not. */
export async function sendFile(
  interaction: Answerable,
  name: string,
  make: () => Promise<Uint8Array | 'busy'>,
  altText?: string,
): Promise<void> {
  const bytes = await beforeReply(interaction, make(), { isPrivate: true });
  if (bytes === 'busy') return replyPrivately(interaction, sayTo(interaction)('busy'));
  await replyPrivately(interaction, { files: [file(name, bytes, altText)] });
}
