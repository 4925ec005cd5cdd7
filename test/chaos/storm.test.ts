import { once } from 'node:events';
import { expect, it } from 'vitest';
import type { Actor } from './actor.js';
import { randomBelow, SEED, writeScripts } from './scripts.js';
import { setStage } from './stage.js';

const PLAYERS = 200;
const SCRIPTS = 40;
const KILLS = 20;
const STORIES = ['time-machine', 'manor', 'mountain-road', 'relic-hunt'];
const REPLIES_EVERY = 9;
const PATIENCE_MS = 10_000;
const MOST_TRIES = 40;

// Each has a status of its own, so that the requests show which ones struck.
const REST_FAULTS = [
  { name: '429', status: 429 },
  { name: '500 before the effect', status: 500 },
  { name: '503 before the effect', status: 503 },
  { name: '502 after the effect', status: 502, afterEffect: true },
  { name: '504 after the effect', status: 504, afterEffect: true },
];
const ALREADY_ACKNOWLEDGED = 40060;

it(`lets ${PLAYERS} players finish through ${KILLS} kills, with no move lost or doubled (seed ${SEED})`, async () => {
  const scripts = await writeScripts(SCRIPTS, STORIES);
  const cast = Array.from({ length: PLAYERS }, (_, n) => scripts[n % SCRIPTS]);
  // Speed is for the benchmark to judge: a busy machine must not turn every answer into a late one.
  const stage = await setStage(cast, { ackDeadlineMs: 60_000 });
  const { discord, requests, actors, news } = stage;
  const moves = actors.reduce((sum, { script }) => sum + script.steps.length, 0);
  const answered = () => actors.reduce((sum, { turn }) => sum + Math.max(0, turn), 0);
  const count = { kills: 0, cutOff: 0, drops: 0, redelivered: 0, doubled: 0, playedByReply: 0 };
  let running = stage.launch();
  let waiting = 0;

  async function play(actor: Actor, n: number) {
    const below = randomBelow(`player ${n}`);
    const echo = () => {
      if (below(10) > 0) return;
      discord.redeliver();
      count.redelivered++;
    };

    for (let tries = 0; !actor.isDone();) {
      await running;
      expect(stage.wrongs).toEqual([]);
      if (actor.isDone()) break;
      const { turn } = actor;
      // Someone whose replies get no answer presses the button instead.
      const byReply = n % REPLIES_EVERY === 0 && tries < 2 && turn >= 0;
      if (below(10) === 0) {
        const path = byReply ? /^\/channels\// : /^\/(interactions|webhooks)\//;
        discord.fail({ path, ...REST_FAULTS[below(REST_FAULTS.length)] });
      }

      const shown = stage.nextTurn(actor, PATIENCE_MS);
      const isDoubled = below(10) === 0;
      const acts = [actor.act({ byReply, echo }), ...(isDoubled ? [actor.act({ byReply })] : [])];
      if (isDoubled) count.doubled++;
      waiting++;
      await Promise.race([shown, Promise.all(acts).then(() => shown)]);
      waiting--;

      if (byReply && actor.turn > turn) count.playedByReply++;
      tries = actor.turn > turn ? 0 : tries + 1;
      if (tries === MOST_TRIES) throw new Error(`${actor.seat.user.name} is stuck on turn ${turn}`);
    }
  }

  // Paced by moves and not by the clock, so that every blow lands in mid-play on a machine of any speed.
  async function wreck() {
    const below = randomBelow('blows');
    const stretch = Math.floor((moves * 0.85) / KILLS);
    const playOnTo = async (target: number) => {
      do {
        if (answered() === moves) throw new Error('The games ended before the faults did');
        await once(news, 'turn');
      } while (answered() < target);
    };

    for (let life = 0; life < KILLS; life++) {
      const bot = await running;
      if (life % 2 === 1) {
        await playOnTo(stretch * life + below(stretch >> 2));
        discord.dropGateway();
        await discord.connected();
        count.drops++;
      }
      await playOnTo(stretch * (life + 1) - below(stretch >> 2));
      running = bot.kill('SIGKILL').then((code) => {
        expect(code, 'a killed process has no exit code').toBeNull();
        stage.expectNothingLost();
        return stage.launch();
      });
      expect(waiting).toBeGreaterThan(0);
      count.kills++;
      count.cutOff += waiting;
      news.emit('interrupted');
    }
  }

  await Promise.all([wreck(), ...actors.map(play)]);
  await (await running).kill('SIGKILL');
  stage.expectNothingLost();
  expect(answered()).toBe(moves);

  const struck = {
    ...count,
    ...Object.fromEntries(
      REST_FAULTS.map(({ name, status }) => [name, requests.filter((seen) => seen.status === status).length]),
    ),
    answeredTwice: requests.filter(({ code }) => code === ALREADY_ACKNOWLEDGED).length,
  };
  console.table({ moves, ...struck });
  expect(count).toMatchObject({ kills: KILLS, drops: KILLS / 2 });
  for (const [fault, times] of Object.entries(struck)) expect(times, fault).toBeGreaterThanOrEqual(10);
}, 600_000);
