import { PermissionFlagsBits, type AttachmentPayload } from 'discord.js';
import { shorten } from '../text/cut.js';
import type { Answerable } from './command.js';

export const BUSY = 'I am busy with other heavy requests. Please try again in a few seconds.';
export const CANNOT_ATTACH =
  'I lack the Attach Files permission here. Ask a server manager for it, or try this in a DM.';

export function canAttach({ guildId, appPermissions }: Answerable): boolean {
  return !guildId || appPermissions.has(PermissionFlagsBits.AttachFiles);
}

export function file(name: string, bytes: Uint8Array, altText?: string): AttachmentPayload {
  const attachment = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  return { name, attachment, ...(altText && { description: shorten(altText, 1024) }) };
}
