import type { Attachment } from 'discord.js';
import type { Say } from '../../locales/index.js';
import type { Bot } from '../../discord/contracts.js';

const DOWNLOAD_SECONDS = 15;

/** The name that the file had on its author's computer. Discord strips what is not Latin, and keeps that in the title. */
export function originalName({ name, title }: Attachment): string {
  const [ending = ''] = /\.[^.]*$/.exec(name) ?? [];
  if (!title) return name;
  return title.toLowerCase().endsWith(ending.toLowerCase()) ? title : title + ending;
}

/** The file's bytes, or why they did not come. */
export async function download({ url }: Attachment, { log }: Bot, say: Say): Promise<Uint8Array | string> {
  const signal = AbortSignal.timeout(DOWNLOAD_SECONDS * 1000);
  try {
    const response = await fetch(url, { signal });
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
    await response.body?.cancel();
    const { status } = response;
    log.warn({ status }, 'could not download an upload');
    return say(status >= 500 || status === 429 ? 'stories-download-failed' : 'stories-download-refused');
  } catch (err) {
    log.warn({ err }, 'could not download an upload');
    return signal.aborted
      ? say('stories-download-slow', { seconds: DOWNLOAD_SECONDS })
      : say('stories-download-failed');
  }
}
