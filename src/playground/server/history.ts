// Keeps the messages through a restart, as Discord would, and the clock. Gzip's checksum detects a damaged file.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import { MessageFlags, type APIMessage } from 'discord.js';
import * as z from 'zod';
import { MAX_KEPT_FILE_BYTES, MAX_MESSAGES_SHOWN } from '../limits.js';
import type { Seat } from '../loopback/types.js';
import type { Room } from './room.js';

export interface HistoryOptions {
  path: string;
  /** Reports a failure to read or write the file, which never stops the playground. */
  warn: (error: unknown, advice: string) => void;
}

const SAVE_DELAY_MS = 1000;
// Private messages are not saved, because `/privacy`'s export must not outlast a deletion. Nor are "is thinking…"
// messages, which the bot would never complete after a restart.
const NOT_KEPT = MessageFlags.Ephemeral | MessageFlags.Loading;

const historySchema = z.object({
  version: z.literal(1),
  skips: z.array(z.number()).default([]),
  posts: z.array(
    z.object({
      message: z.custom<APIMessage>(),
      files: z.array(z.object({ id: z.string(), name: z.string(), contentType: z.string(), base64: z.string() })),
    }),
  ),
});
type History = z.infer<typeof historySchema>;

/** Restores the last run's messages, and saves them as they change. Returns a function that saves what is left. */
export async function keepHistory(room: Room, { path, warn }: HistoryOptions): Promise<() => Promise<void>> {
  await restore(room, path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT')
      warn(error, `cannot read ${path}, so the channel starts empty; games are not affected`);
  });

  let timer: NodeJS.Timeout | undefined;
  let saving = Promise.resolve();
  function flush(): Promise<void> {
    if (!timer) return saving;
    clearTimeout(timer);
    timer = undefined;
    saving = saving
      .then(() => save(room, path))
      .catch((error) => warn(error, `cannot write ${path}: check its folder, or a restart will lose new messages`));
    return saving;
  }
  function saveSoon(): void {
    timer ??= setTimeout(() => void flush(), SAVE_DELAY_MS);
  }
  room.loopback.onChange(saveSoon);
  room.skipListeners.push(saveSoon);
  return flush;
}

async function restore(room: Room, path: string): Promise<void> {
  const { posts, skips } = historySchema.parse(JSON.parse(gunzipSync(await readFile(path)).toString()));
  room.skips = skips;
  for (const { message, files } of posts) {
    const decoded = files.map(
      ({ id, base64, ...file }) => [id, { ...file, data: Buffer.from(base64, 'base64') }] as const,
    );
    room.loopback.restore(message, new Map(decoded));
  }
}

async function save(room: Room, path: string): Promise<void> {
  const bytes = await promisify(gzip)(JSON.stringify(historyOf(room)), { level: 1 });
  // Renamed into place, so that being killed half-way leaves the last whole file.
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(`${path}.new`, bytes, { mode: 0o600 });
  await rename(`${path}.new`, path);
}

/** The latest messages of each channel and its threads. Files are kept newest first, up to the size limit. */
function historyOf({ loopback, places, skips }: Room): History {
  const isKept = ({ flags }: APIMessage): boolean => ((flags ?? 0) & NOT_KEPT) === 0;
  const latest = (seat: Seat): APIMessage[] => loopback.messages(seat).filter(isKept).slice(-MAX_MESSAGES_SHOWN);
  const withThreads = (seat: Seat): APIMessage[] => {
    const messages = latest(seat);
    const threads = loopback.threads(seat.channel).filter(({ id }) => messages.some((message) => message.id === id));
    return [...messages, ...threads.flatMap((channel) => latest({ ...seat, channel }))];
  };
  const newestFirst = places
    .flatMap(withThreads)
    .toSorted((a, b) => Date.parse(a.timestamp) - Date.parse(b.timestamp))
    .toReversed();

  let bytesLeft = MAX_KEPT_FILE_BYTES;
  const posts = newestFirst.map((message) => {
    const files = message.attachments.flatMap(({ id }) => {
      const file = loopback.file(id);
      if (!file || file.data.length > bytesLeft) return [];
      bytesLeft -= file.data.length;
      return [
        { id, name: file.name, contentType: file.contentType, base64: Buffer.from(file.data).toString('base64') },
      ];
    });
    const attachments = message.attachments.filter(({ id }) => files.some((file) => file.id === id));
    return { message: { ...message, attachments }, files };
  });
  return { version: 1, skips, posts: posts.toReversed() };
}
