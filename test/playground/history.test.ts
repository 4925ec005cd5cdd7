import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { MessageFlags, REST, Routes } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { clockAt } from '../../src/playground/clock.js';
import { MAX_KEPT_FILE_BYTES, MAX_MESSAGES_SHOWN } from '../../src/playground/limits.js';
import { startLoopback } from '../../src/playground/loopback/index.js';
import { keepHistory } from '../../src/playground/server/history.js';
import { createRoom, skipDay } from '../../src/playground/server/room.js';
import { tempFolder } from '../support/folders.js';
import { slowIt } from '../support/sweep.js';

const newPath = () => join(tempFolder(), 'data', 'messages.json.gz');

async function start(path: string) {
  const loopback = await startLoopback();
  const room = createRoom(loopback);
  const warn = vi.fn();
  const save = await keepHistory(room, { path, warn });
  onTestFinished(async () => {
    await save();
    await loopback.close();
  });
  const [seat] = room.places;
  return { loopback, room, seat, warn, save, messages: (place = seat) => loopback.messages(place) };
}

it('restores the latest messages of the channel and of each DM, in order', async () => {
  const path = newPath();
  const first = await start(path);
  for (let n = 0; n <= MAX_MESSAGES_SHOWN; n++) first.loopback.say(first.seat, `message ${n}`);
  for (const dm of first.room.places.slice(1)) first.loopback.say(dm, `from ${dm.user.name}`);
  await first.save();

  const second = await start(path);
  expect(second.messages()).toEqual(first.messages().slice(1));
  const dms = second.room.places.slice(1).map((dm) => second.messages(dm).map(({ content }) => content));
  expect(dms).toEqual([['from Ada'], ['from Ben'], ['from Cleo']]);
  expect([...first.warn.mock.calls, ...second.warn.mock.calls]).toEqual([]);
});

it('keeps the days that were skipped, so that saved games never lie in the future', async () => {
  const path = newPath();
  const first = await start(path);
  skipDay(first.room);
  skipDay(first.room);
  await first.save();
  const { room } = await start(path);
  const now = Date.now();
  expect(clockAt(room.skips, now) - now).toBe(2 * 86_400_000);
  expect(room.roles).toEqual(first.room.roles);
});

it('restores a thread with its messages', async () => {
  const path = newPath();
  const first = await start(path);
  const { id } = first.loopback.say(first.seat, 'line');
  const rest = new REST({ api: first.loopback.apiUrl }).setToken(first.loopback.token);
  await rest.post(Routes.threads(first.seat.channel.id, id), { body: { name: 'Tale' } });
  const [channel] = first.loopback.threads(first.seat.channel);
  first.loopback.say({ ...first.seat, channel }, 'inside');
  await first.save();

  const second = await start(path);
  expect(second.loopback.threads(second.seat.channel)).toEqual([channel]);
  expect(second.messages({ ...second.seat, channel })).toMatchObject([{ content: 'inside' }]);
});

slowIt('saves without being stopped', async () => {
  const path = newPath();
  const first = await start(path);
  first.loopback.say(first.seat, 'hello');
  await expect.poll(() => existsSync(path), { timeout: 30_000 }).toBe(true);
  expect((await start(path)).messages()).toMatchObject([{ content: 'hello' }]);
});

it('keeps the newest files that fit, and no message that is private or still being thought about', async () => {
  const path = newPath();
  const first = await start(path);
  const plain = first.loopback.say(first.seat, 'plain');
  const file = { name: 'big.png', contentType: 'image/png', data: Buffer.alloc(MAX_KEPT_FILE_BYTES / 2, 7) };
  for (const [n, flags] of [0, 0, 0, MessageFlags.Ephemeral, MessageFlags.Loading].entries()) {
    const message = { ...plain, id: `1${n}`, flags, attachments: [{ id: `2${n}` }] };
    first.loopback.restore(message, new Map([[`2${n}`, file]]));
  }
  await first.save();

  const { messages, loopback } = await start(path);
  expect(messages().map(({ attachments }) => attachments.map(({ id }) => id))).toEqual([[], [], ['21'], ['22']]);
  expect(['20', '21', '22', '23'].filter((id) => loopback.file(id)?.data.equals(file.data))).toEqual(['21', '22']);
});

it('never gives out a restored id again, even at the same moment by the clock', async () => {
  const { loopback, seat } = await start(newPath());
  const now = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => now.mockRestore());
  const message = loopback.say(seat, 'first');
  const nextId = String(BigInt(message.id) + 1n);
  loopback.restore({ ...message, id: nextId }, new Map());
  expect(BigInt(loopback.say(seat, 'second').id)).toBeGreaterThan(BigInt(nextId));
});

it.each([
  ['empty', () => ''],
  ['cut short', (bytes) => bytes.subarray(0, -20)],
  ['changed in one bit', (bytes) => bytes.map((byte, at) => (at === 60 ? byte ^ 1 : byte))],
  ['of another version', () => gzipSync('{"version":2,"posts":[]}')],
])('starts empty, says so, and saves afresh if the file is %s', async (_, damage) => {
  const path = newPath();
  const first = await start(path);
  first.loopback.say(first.seat, 'lost');
  await first.save();
  writeFileSync(path, damage(readFileSync(path)));

  const second = await start(path);
  expect(second.messages()).toEqual([]);
  expect(second.warn.mock.calls).toEqual([[expect.anything(), expect.stringContaining('starts empty')]]);
  second.loopback.say(second.seat, 'kept');
  await second.save();
  expect((await start(path)).messages()).toMatchObject([{ content: 'kept' }]);
});

it('says so and carries on if the file cannot be written', async () => {
  const { loopback, seat, save, warn } = await start(join(tempFolder({ data: 'not a folder' }), 'data', 'messages'));
  loopback.say(seat, 'hello');
  await save();
  expect(warn).toHaveBeenLastCalledWith(expect.anything(), expect.stringContaining('cannot write'));
});
