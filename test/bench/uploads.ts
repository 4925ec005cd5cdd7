import { setTimeout as sleep } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { PermissionFlagsBits } from 'discord.js';
import { zipSync } from 'fflate';
import { busyInk, busyTwine, plainInk, plainTwine } from './large-stories.js';
import { printTable } from './report.js';
import { inNewServer, PARLOR, withBot, type Rig } from './rig.js';

const MIB = 2 ** 20;

type Upload = [name: string, content: string | Uint8Array];

/** Each case's files are sent at once, from different servers. */
const CASES: Record<string, () => Upload[]> = {
  'Twine, 150 passages': () => [['rooms.twee', plainTwine(150)]],
  'Twine, 1,500 passages': () => [['rooms.twee', plainTwine(1500)]],
  '1 MiB of Twine, dense with macros': () => [['rooms.twee', busyTwine(MIB)]],
  '2 MiB of ink twice, plain and dense': () => [
    ['plain.ink', plainInk(2 * MIB)],
    ['dense.ink', busyInk(2 * MIB)],
  ],
  'Past the limits': () => [
    ['rooms.twee', plainTwine(3000)],
    ['plain.ink', plainInk(2.1 * MIB)],
  ],
  '60 pictures of 24 million pixels': () => [['album.zip', album(60)]],
};

function album(pictures: number): Uint8Array {
  const canvas = createCanvas(6000, 4000);
  canvas.getContext('2d').fillRect(0, 0, 3000, 4000);
  const png = canvas.encodeSync('png');
  const names = Array.from({ length: pictures }, (_, at) => `${at}.png`);
  const story = `${names.map((name) => `A picture. # IMAGE: ${name}\n* [Next]\n-\n`).join('')}-> END`;
  // A decoder ignores what follows a PNG's end, and the cache does not.
  const files = names.map((name) => [name, Buffer.concat([png, Buffer.from(name)])]);
  return zipSync({ 'album.ink': Buffer.from(story), ...Object.fromEntries(files) });
}

/** Gives the verdict with which the answer begins. */
async function upload({ discord, channel, newSeat, finalAnswer }: Rig, [name, content]: Upload): Promise<string> {
  const seat = newSeat();
  discord.setPermissions({ id: channel.guildId!, name: 'Bench' }, seat.user, PermissionFlagsBits.Administrator);
  const file = { name, data: Buffer.from(content) };
  const answer = await finalAnswer(await discord.command(seat, 'stories add', { file }));
  return answer.content.replaceAll('*', '').split(/[.:\n]/, 1)[0]!;
}

/** `UPLOAD_CASE` picks the cases whose names match it. */
export async function benchUploads(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [name, make] of Object.entries(CASES)) {
    if (!new RegExp(process.env['UPLOAD_CASE'] ?? '').test(name)) continue;
    const files = make();
    await withBot(PARLOR, async (rig) => {
      const before = rig.cpuMs();
      const answers = Promise.all(files.map((file) => upload(inNewServer(rig), file)));
      let peak = rig.totalMib();
      while (!(await Promise.race([answers, sleep(20)]))) peak = Math.max(peak, rig.totalMib());
      rows.push([name, (await answers).join('; '), ((rig.cpuMs() - before) / 1000).toFixed(1), peak]);
    });
  }
  printTable(['Upload', 'Answer', 'CPU (s)', 'Peak MiB, all processes'], rows);
}
