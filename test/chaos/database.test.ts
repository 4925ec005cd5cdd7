import { execFileSync } from 'node:child_process';
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { describe, expect, it } from 'vitest';
import { eventually } from '../support/player.js';
import type { Actor } from './actor.js';
import { writeScripts } from './scripts.js';
import { setStage } from './stage.js';

const PLAYERS = 12;
const APOLOGY = /^Sorry, something broke on my side/;

/** Each starts an outage, and gives the function that ends it. */
const OUTAGES: Record<string, (dataFolder: string, pid: number) => () => void> = {
  'locked by another connection'(dataFolder) {
    const other = new DatabaseSync(join(dataFolder, 'parlor.db'), { timeout: 5000 });
    other.exec('begin immediate');
    return () => other.close();
  },
  // The system then refuses the bot's writes, as on a full disk. It needs no root, only Linux's prlimit.
  full(_, pid) {
    const limitFiles = (bytes: string) => void execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);
    limitFiles('1');
    return () => limitFiles('unlimited');
  },
  'moved away'(dataFolder) {
    renameSync(dataFolder, `${dataFolder}-away`);
    return () => renameSync(`${dataFolder}-away`, dataFolder);
  },
};

describe('players get an apology, and the same process then plays on with nothing lost', () => {
  it.for(Object.keys(OUTAGES))('when the database is %s', { timeout: 90_000 }, async (outage, { skip }) => {
    skip(outage === 'full' && process.platform !== 'linux', 'prlimit is for Linux');
    const stage = await setStage(await writeScripts(PLAYERS, ['time-machine', 'manor']));
    const { discord, actors } = stage;
    const bot = await stage.launch();
    const [latecomer, replier, ...clickers] = actors;
    const apologiesTo = ({ seat }: Actor) => discord.messages(seat).filter(({ content }) => APOLOGY.test(content));

    async function playTo(actor: Actor, turn: number) {
      while (actor.turn < turn) {
        const next = actor.turn + 1;
        await actor.act({ byReply: actor === replier });
        await eventually(() => expect(actor.turn).toBe(next));
      }
    }

    await Promise.all([replier, ...clickers].map((actor) => playTo(actor, 2)));
    const end = OUTAGES[outage](stage.dataFolder, bot.pid);
    try {
      const outcomes = await Promise.all(actors.map((actor) => actor.act({ byReply: actor === replier })));
      expect(outcomes.map((outcome) => outcome?.kind)).not.toContain('silence');
      await eventually(() => expect(actors.map((actor) => apologiesTo(actor).length)).toEqual(actors.map(() => 1)));
      expect(actors.map(({ turn }) => turn)).toEqual(actors.map((actor) => (actor === latecomer ? -1 : 2)));
    } finally {
      end();
    }

    await Promise.all(actors.map((actor) => playTo(actor, actor.script.steps.length)));
    expect(actors.flatMap(apologiesTo)).toHaveLength(PLAYERS);
    await bot.kill('SIGKILL');
    stage.expectNothingLost();
  });
});
