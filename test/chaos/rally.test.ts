import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it } from 'vitest';
import { sceneOf } from '../../src/storage/sessions.js';
import { term } from '../../src/pingpong/count.js';
import { buttonOf, componentsOf } from '../support/player.js';
import { randomBelow, SEED } from './scripts.js';
import { setStage } from './stage.js';

const RALLIES = 8;
const CALLS = 30;
const KILLS = 5;
const PATIENCE_MS = 1500;
const MOST_TRIES = 12;
const FAULTS = [{ status: 429 }, { status: 500 }, { status: 502, afterEffect: true }];

const turnOn = (card) => Number(componentsOf(card ?? {})[0]?.custom_id.split(':')[2]);

it(`keeps ${RALLIES} rallies going through ${KILLS} kills, with everyone calling at once (seed ${SEED})`, async () => {
  const { discord, dataFolder, launch } = await setStage([], { ackDeadlineMs: 60_000 });
  const tables = Array.from({ length: RALLIES }, (_, n) => {
    const channel = discord.addChannel(discord.addGuild(`Club ${n}`), 'rally');
    const seats = ['A', 'B', 'C'].map((name) => ({ user: discord.addUser(`${name}${n}`), channel }));
    return { channel, seats, turn: -1 };
  });
  discord.onChange(({ message }) => {
    const table = tables.find(({ channel }) => channel.id === message.channel_id)!;
    if (turnOn(message) > table.turn) table.turn = turnOn(message);
  });
  let running = launch();

  async function play(table: (typeof tables)[number], n: number) {
    const below = randomBelow(`rally ${n}`);
    for (let tries = 0; table.turn <= CALLS;) {
      await running;
      // As a person would, they use the lowest card that still has buttons.
      const card = discord.messages(table.seats[0]).findLast((message) => componentsOf(message).length > 0);
      const turn = turnOn(card);
      const known = table.turn;
      if (turn > CALLS) break;
      if (below(10) === 0) discord.fail({ path: /^\/(interactions|channels)\//, ...FAULTS[below(FAULTS.length)] });
      // The last call is wrong on purpose.
      const call = turn < CALLS ? term(turn + 1) : 'Pong';
      for (const seat of table.seats) {
        if (!card) void discord.command(seat, 'rally', {});
        else if (below(6) === 0) discord.say(seat, call, { replyTo: card.id });
        else void discord.click(seat, card, buttonOf(card, new RegExp(`^${call}$`)).custom_id);
        if (below(10) === 0) discord.redeliver();
      }
      for (let waited = 0; table.turn === known && waited < PATIENCE_MS; waited += 20) await sleep(20);
      tries = table.turn > known ? 0 : tries + 1;
      if (tries === MOST_TRIES) throw new Error(`Rally ${n} is stuck on turn ${known}`);
    }
  }

  async function wreck() {
    for (let life = 1; life <= KILLS; life++) {
      const bot = await running;
      while (tables.reduce((sum, { turn }) => sum + turn, 0) < (RALLIES * CALLS * life) / (KILLS + 1)) await sleep(5);
      running = bot.kill('SIGKILL').then(launch);
    }
  }

  await Promise.all([wreck(), ...tables.map(play)]);
  await (await running).kill('SIGKILL');

  const database = new DatabaseSync(join(dataFolder, 'parlor.db'));
  const saved = database
    .prepare(
      `select turn, finished, scene, last_scene,
        (select sum(calls) from rally_callers where session_id = id) as calls,
        (select max(calls) from rally_callers where session_id = id) as most,
        (select max(score) from rankings where rankings.place = sessions.place) as record
      from sessions`,
    )
    .all()
    .map((row) => ({ ...row, count: sceneOf(row).score }));
  database.close();
  const whole = { turn: CALLS + 1, finished: 1, count: CALLS, calls: CALLS, record: CALLS };
  expect(saved).toMatchObject(tables.map(() => whole));
  for (const { most } of saved) expect(most, 'nobody calls twice running').toBeLessThanOrEqual(CALLS / 2);
}, 120_000);
