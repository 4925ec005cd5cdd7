import { EventEmitter } from 'node:events';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { sceneOf } from '../../src/storage/sessions.js';
import { expect, vi } from 'vitest';
import type { LoopbackOptions } from '../../src/playground/loopback/types.js';
import { runParlor } from '../support/executable.js';
import { tempFolder } from '../support/folders.js';
import { startDiscord } from '../support/parlor.js';
import { createActor, type Actor } from './actor.js';
import type { Script } from './scripts.js';

const PLAYERS_PER_SERVER = 20;
const READY = 'Invite the bot';

/** A loopback Discord with a player for each script, and a folder to run the built bot in. */
export async function setStage(scripts: Script[], options: LoopbackOptions = {}) {
  const { discord, requests } = await startDiscord(options);
  const folder = tempFolder();
  const dataFolder = join(folder, 'data');
  const wrongs: string[] = [];
  const guilds = Array.from({ length: Math.ceil(scripts.length / PLAYERS_PER_SERVER) }, (_, n) =>
    discord.addGuild(`Server ${n}`),
  );
  const actors = scripts.map((script, n) => {
    const channel = discord.addChannel(guilds[n % guilds.length], `table-${n}`);
    return createActor(discord, { user: discord.addUser(`Player ${n}`), channel }, script, wrongs);
  });

  /** Emits a player's id, and then `turn`, whenever they are shown a new turn. */
  const news = new EventEmitter().setMaxListeners(0);
  const byChannel = new Map(actors.map((actor) => [actor.seat.channel.id, actor]));
  discord.onChange(({ message }) => {
    const actor = byChannel.get(message.channel_id);
    if (!actor) return;
    const before = actor.turn;
    actor.see(message);
    if (actor.turn > before) for (const name of [actor.seat.user.id, 'turn']) news.emit(name);
  });

  async function launch() {
    const bot = runParlor(['start'], folder, {
      DISCORD_TOKEN: discord.token,
      DISCORD_API_URL: discord.apiUrl,
      DATABASE_URL: join(dataFolder, 'parlor.db'),
      RATE_LIMIT: '0',
    });
    let hasExited = false;
    void bot.exited.then(() => (hasExited = true));
    await vi.waitUntil(() => hasExited || bot.output().includes(READY), { timeout: 60_000, interval: 20 });
    expect(bot.output()).toContain(READY);
    const [, pid] = await bot.printed(/"pid":(\d+)/);
    return { ...bot, pid: Number(pid) };
  }

  /** Reads a copy, so that recovering from a crash is left to the bot. The bot must not be running. */
  function readSaved() {
    const copy = tempFolder();
    cpSync(dataFolder, copy, { recursive: true });
    const database = new DatabaseSync(join(copy, 'parlor.db'));
    try {
      expect(database.prepare('pragma integrity_check').get().integrity_check).toBe('ok');
      const [sessions, results] = ['sessions', 'results'].map((table) =>
        database.prepare(`select * from ${table}`).all(),
      );
      return ({ seat: { user } }: Actor) => ({
        sessions: sessions.filter(({ owner_id }) => owner_id === user.id),
        results: results.filter(({ user_id }) => user_id === user.id),
      });
    } finally {
      database.close();
    }
  }

  /** Each save is at least as far on as its player has seen, and is exactly the script's game at that turn. */
  function expectNothingLost() {
    expect(wrongs).toEqual([]);
    const savedFor = readSaved();
    for (const actor of actors) {
      const { sessions, results } = savedFor(actor);
      const who = `${actor.seat.user.name} (${actor.script.story}, seed ${actor.script.seed})`;
      expect(sessions.length, `games of ${who}`).toBeLessThanOrEqual(1);
      const [{ turn, state } = { turn: -1 }] = sessions;
      expect(turn, `saved turn of ${who}`).toBeGreaterThanOrEqual(actor.turn);

      const position = actor.script.positions[turn];
      // A finished game keeps only its last scene.
      if (position?.scene.ending)
        expect(sceneOf(sessions[0]), `last scene of ${who}`).toMatchObject(
          JSON.parse(JSON.stringify({ ...position.scene, ending: { ...position.scene.ending, found: undefined } })),
        );
      else expect(state, `state of ${who} on turn ${turn}`).toBe(position?.state);
      const { ending, score = null } = position?.scene ?? {};
      expect(results, `results of ${who}`).toMatchObject(ending ? [{ ending_id: ending.id, score }] : []);
    }
  }

  /** Waits for the player's next turn, but no longer than they would, nor past an `interrupted` event. */
  function nextTurn({ seat }: Actor, patienceMs: number): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer);
        news.off(seat.user.id, done).off('interrupted', done);
        resolve();
      };
      const timer = setTimeout(done, patienceMs);
      news.on(seat.user.id, done).on('interrupted', done);
    });
  }

  return { discord, requests, dataFolder, actors, wrongs, news, launch, nextTurn, expectNothingLost };
}
