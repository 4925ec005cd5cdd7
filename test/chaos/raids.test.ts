import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { expect, it } from 'vitest';
import { raid } from '../../src/games/raid/kind.js';
import { omenAt } from '../../src/games/raid/omens.js';
import { roundOf } from '../../src/games/raid/rules.js';
import { sceneOf } from '../../src/storage/sessions.js';
import { componentsOf, isPrivate, labelsOf, textOf } from '../support/player.js';
import { randomBelow, SEED } from './scripts.js';
import { setStage } from './stage.js';

const TEAMS = 15;
const KILLS = 6;
// The shortest raid has two rounds, the choice of guests and one of fighting, so every kill is sure to come.
const ROUNDS_PER_LIFE = Math.floor((2 * TEAMS) / KILLS);
const PATIENCE_MS = 1000;
const MOST_TRIES = 40;

it(`lets ${TEAMS} raids finish through ${KILLS} kills, with every round as its team chose (seed ${SEED})`, async () => {
  const { discord, dataFolder, launch } = await setStage([], { ackDeadlineMs: 60_000 });
  const guild = discord.addGuild('Raiders');
  const teams = Array.from({ length: TEAMS }, (_, n) => {
    const channel = discord.addChannel(guild, `raid-${n}`);
    const seats = Array.from({ length: 2 + (n % 5) }, (_, at) => ({ user: discord.addUser(`P${n}x${at}`), channel }));
    // By turn, the index of each member's move.
    return { seats, rounds: [] as number[][] };
  });
  let running = launch();
  let kills = 0;
  let played = 0;
  let savesChecked = 0;

  function rowsOf(table: string) {
    const database = new DatabaseSync(join(dataFolder, 'parlor.db'), { readOnly: true });
    const rows = database.prepare(`select * from ${table}`).all();
    database.close();
    return rows;
  }

  const teamOf = ({ owner_id }) => teams.find(({ seats }) => seats[0].user.id === owner_id)!;
  const replay = (session) =>
    teamOf(session)
      .rounds.slice(0, session.turn)
      .reduce((before, round) => {
        const { moves } = raid.view(before);
        const team = round.map((index, at) => ({ seat: at + 1, move: moves[index].id }));
        return raid.step(before, roundOf(team, omenAt(session.updated_at)));
      }, raid.start(session.seed));

  /** A finished raid keeps only its last scene, so states are compared on the way. */
  function checkSaves() {
    for (const session of rowsOf('sessions').filter(({ finished }) => !finished)) {
      expect.soft(JSON.parse(session.state)).toEqual(replay(session));
      savesChecked++;
    }
  }

  async function play({ seats, rounds }: (typeof teams)[number], n: number) {
    const below = randomBelow(`team ${n}`);
    const card = () => discord.messages(seats[0]).findLast((one) => one.components?.length && !isPrivate(one));
    const controls = (route: string) => componentsOf(card()).filter((one) => one.custom_id.startsWith(`${route}:`));
    const turn = () => Number(componentsOf(card())[0].custom_id.split(':')[2]);

    /** Does it again until it shows, as people do when a press goes unanswered. */
    async function insist(act: () => Promise<unknown>[], isShown: () => unknown) {
      for (let tries = 0; !isShown(); tries++) {
        expect(tries, `tries of team ${n}`).toBeLessThan(MOST_TRIES);
        await running;
        if (below(10) === 0)
          discord.fail({ path: /^\/(interactions|webhooks)\//, status: 502, afterEffect: below(2) === 0 });
        const acts = act();
        if (below(10) === 0) discord.redeliver();
        await Promise.race([Promise.allSettled(acts), pause(PATIENCE_MS)]);
        if (!isShown()) await pause(PATIENCE_MS / 10);
      }
    }

    await insist(() => [discord.command(seats[0], 'raid')], card);
    for (const seat of seats) {
      const isIn = () => textOf(card()).includes(seat.user.name);
      // A Join that was saved and never shown is refused the second time, so the card is asked for too. The
      // founder asks, since /raid from someone whose Join was lost would open a second lobby.
      let tries = 0;
      await insist(
        () => [
          tries++ % 2 ? discord.command(seats[0], 'raid') : discord.click(seat, card()!, controls('join')[0].custom_id),
        ],
        isIn,
      );
    }
    await insist(
      () => [discord.click(seats[0], card()!, controls('begin')[0].custom_id)],
      () => controls('goon')[0],
    );

    while (!labelsOf(card()).includes('Play again')) {
      const [shown, seen] = [card()!, turn()];
      // The fallen cannot guard.
      const moves = controls('move').filter(({ disabled, label }) => !disabled && !label.startsWith('Guard'));
      const ids = seats.map(() => moves[below(moves.length)].custom_id);
      rounds[seen] = ids.map((id) => Number(id.split(':')[3]));
      const pressing = (seat, at) =>
        Array.from({ length: below(10) ? 1 : 2 }, () => discord.click(seat, shown, ids[at]));
      await insist(
        () => seats.flatMap(pressing),
        () => turn() > seen,
      );
      expect(turn()).toBe(seen + 1);
      if (++played % ROUNDS_PER_LIFE > 0 || kills === KILLS) continue;
      kills++;
      running = running
        .then((bot) => bot.kill('SIGKILL'))
        .then(checkSaves)
        .then(launch);
    }
  }

  await Promise.all(teams.map(play));
  await (await running).kill('SIGKILL');
  expect(kills).toBe(KILLS);

  const [sessions, results, scores] = ['sessions', 'results', 'rankings'].map(rowsOf);
  expect(sessions).toHaveLength(TEAMS);
  expect(savesChecked).toBeGreaterThan(KILLS);
  for (const session of sessions) {
    const scene = raid.view(replay(session));
    expect(sceneOf(session)).toMatchObject(JSON.parse(JSON.stringify(scene)));
    const once = teamOf(session).seats.map(() => ({ score: scene.score }));
    for (const rows of [results, scores])
      expect(rows.filter(({ session_id, team }) => (session_id ?? team) === session.id)).toMatchObject(once);
  }
}, 300_000);
