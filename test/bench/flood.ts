import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord.js';
import { HEAVY_COST } from '../../src/discord/rate-limit.js';
import { PING_PONG } from '../../src/pingpong/rules.js';
import { furthestWithin } from '../../src/pingpong/totals.js';
import type { Seat } from '../../src/playground/loopback/types.js';
import { mostWithin } from '../../src/primes/csv.js';
import { openDatabase } from '../../src/storage/open.js';
import { startClicker } from './clicker.js';
import { median, printTable } from './report.js';
import { customIdsOf, PARLOR, timed, withBot, type Rig } from './rig.js';

const RATE_LIMIT = 40;
const UPLOAD_LIMIT = 10 * 2 ** 20;
const GAMES = 2000;
const TARGET = 3;

/** Gets a new user ready, and gives the request to time or repeat. It throws unless it is answered in full. */
type Request = () => Promise<() => Promise<unknown>>;

export async function benchFlood(): Promise<void> {
  const manor = await withBot(PARLOR, finishManor);
  await withBot(PARLOR, (rig) => measure(rig, manor), { RATE_LIMIT: String(RATE_LIMIT) });
}

async function measure(rig: Rig, manor: Awaited<ReturnType<typeof finishManor>>): Promise<void> {
  const db = await openDatabase(rig.database);
  await db.transaction().execute(async (tx) => {
    for (const edition of manor.editions) await tx.insertInto('editions').values(edition).execute();
    for (let n = 0; n < GAMES; n++)
      await tx
        .insertInto('sessions')
        .values({ ...manor.game, id: `old-${n}` })
        .execute();
  });
  const inherit = (seat: Seat) =>
    db.updateTable('sessions').set({ owner_id: seat.user.id }).where('id', 'like', 'old-%').execute();
  const { click, farPrime, farPage, picture, download } = requestsOn(rig);
  const probes: [Request, samples: number][] = [
    [click, 100],
    [download('pingpong', { number: '1000' }, 'pp-file'), 21],
    [farPrime, 7],
  ];
  const heavy = RATE_LIMIT / HEAVY_COST;
  const floods: [string, Request, burst: number][] = [
    [`exports of ${GAMES.toLocaleString('en')} games`, download('privacy', {}, 'privacy-export', inherit), heavy],
    ['10 MiB counts', download('pingpong', { number: `${furthestWithin(UPLOAD_LIMIT, PING_PONG)}` }, 'pp-file'), heavy],
    ['10 MiB tables', download('primes', { count: `${mostWithin(UPLOAD_LIMIT)}` }, 'pr-file'), heavy],
    ['far primes', farPrime, heavy],
    ['pictures', picture, heavy],
    ['pages near 10^30', farPage, RATE_LIMIT],
  ];

  const sampleAll = async (): Promise<number[][]> => {
    const times: number[][] = [];
    for (const [request, samples] of probes) times.push(await sample(request, samples));
    return times;
  };
  // The first pass warms up.
  await sampleAll();
  const idle = await sampleAll();
  const rows = [['idle', ...idle.map((times) => cell(times))]];
  const misses: string[] = [];
  for (const [name, request, burst] of floods) {
    const flooded = await during(request, burst, sampleAll);
    const ratios = flooded.map((times, at) => median(times) / median(idle[at]!));
    rows.push([`${burst} ${name}`, ...flooded.map((times, at) => cell(times, ratios[at]))]);
    if (ratios.some((ratio) => ratio > TARGET)) misses.push(name);
  }
  await db.destroy();
  printTable(['Flood; median ms (worst)', 'Click', 'Small file', 'Far prime'], rows);
  console.log(
    `Target: medians within ${TARGET}× idle. ${misses.length ? `MISSED under ${misses.join(', ')}.` : 'Met.'}\n`,
  );
}

function cell(times: number[], ratio?: number): string {
  return `${median(times).toFixed(1)} (${Math.max(...times).toFixed(0)})${ratio ? `: ${ratio.toFixed(1)}×` : ''}`;
}

async function sample(request: Request, samples: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < samples) {
    const send = await request();
    await sleep(10);
    times.push((await timed(send))[0]);
  }
  return times;
}

/** A new user sends each burst as soon as the last is answered, so that no sample falls in a lull. */
async function during<T>(request: Request, burst: number, work: () => Promise<T>): Promise<T> {
  const state = { isDone: false };
  const flood = async (): Promise<void> => {
    while (!state.isDone) await Promise.all(Array.from({ length: burst }, await request()));
  };
  const [result] = await Promise.all([work().finally(() => (state.isDone = true)), flood()]);
  return result;
}

function requestsOn(rig: Rig) {
  const { discord, newSeat, finalAnswer } = rig;
  const check = (isWhole: unknown, { content }: APIMessage): void => {
    if (!isWhole) throw new Error(`A request was refused: ${content}`);
  };
  const command =
    (name: string, options: () => Record<string, string>, isWhole: (answer: APIMessage) => unknown): Request =>
    async () => {
      const seat = newSeat();
      return async () => {
        const answer = await finalAnswer(await discord.command(seat, name, options()));
        check(isWhole(answer), answer);
      };
    };
  let row = 1e9;
  const nextCorner = () => ({ count: '1e9', row: `${(row -= 10_000)}`, column: `${row}` });
  const hasButtons = (answer: APIMessage) => answer.components?.length;
  return {
    click: async () => {
      const clicker = await startClicker(rig, 'time-machine', 0);
      return () => clicker.act();
    },
    farPrime: command('primes', nextCorner, hasButtons),
    farPage: command('pingpong', () => ({ number: '1e30', from: '9e29' }), hasButtons),
    picture: command(
      'primes',
      () => ({ count: '30' }),
      (answer) => answer.attachments.length,
    ),
    download:
      (name: string, options: Record<string, string>, route: string, prepare?: (seat: Seat) => Promise<unknown>) =>
      async () => {
        const seat = newSeat();
        // Someone else posts a public button, so that the whole allowance goes on pressing it.
        const message = await finalAnswer(await discord.command(name === 'privacy' ? seat : newSeat(), name, options));
        const id = customIdsOf(message).find((each) => each.startsWith(route))!;
        await prepare?.(seat);
        return async () => {
          const answer = await finalAnswer(await discord.click(seat, message, id));
          check(answer.attachments.length, answer);
        };
      },
  };
}

/** The row of a Manor that was played to an ending, and its edition. */
async function finishManor(rig: Rig) {
  const [clicker, db] = [await startClicker(rig, 'manor', 1), await openDatabase(rig.database)];
  try {
    for (;;) {
      await clicker.act();
      const game = await db.selectFrom('sessions').selectAll().where('finished', '=', 1).executeTakeFirst();
      if (game) return { game, editions: await db.selectFrom('editions').selectAll().execute() };
    }
  } finally {
    await db.destroy();
  }
}
