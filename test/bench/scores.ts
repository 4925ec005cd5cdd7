import { MANOR_INFO } from '../../src/games/manor/index.js';
import { storyBoard } from '../../src/features/scores/index.js';
import { submitScore } from '../../src/features/scores/boards.js';
import { insertResult } from '../../src/storage/results.js';
import { openDatabase } from '../../src/storage/open.js';
import { median, printTable } from './report.js';
import { answerOf, PARLOR, timed, withBot, type Rig } from './rig.js';

const SIZES = [1000, 100_000];
const REQUESTS = 1500;

export async function benchScores(): Promise<void> {
  const times: number[][] = [];
  for (const size of SIZES) times.push(await withBot(PARLOR, (rig) => measure(rig, size)));
  const [few = [], many = []] = times;
  printTable(
    ['Median answer', '1,000 results', '100,000 results', 'Ratio'],
    ['/leaderboard', '/profile'].map((name, at) => [
      name,
      `${few[at]!.toFixed(2)} ms`,
      `${many[at]!.toFixed(2)} ms`,
      (many[at]! / few[at]!).toFixed(2),
    ]),
  );
}

/** The worst case for a rank: every result is another player's on one board, and the caller is last. */
async function measure({ discord, database, channel, newSeat }: Rig, size: number): Promise<number[]> {
  const seat = newSeat();
  const place = channel.guildId!;
  const { season } = MANOR_INFO;
  const db = await openDatabase(database);
  await db.transaction().execute(async (tx) => {
    for (let n = 0; n < size; n++) {
      const [id, score] = n < 20 ? [seat.user.id, 0] : [`${n}`, 1 + ((n * 7919) % 1000)];
      const ending = { ending_id: n % 2 ? 'death' : 'sofa', ending_name: 'Ending' };
      const story = { scope: '', story_id: 'manor', title: 'The Manor', season };
      await insertResult(tx, {
        session_id: `${n}`,
        user_id: id,
        place,
        ...story,
        ...ending,
        score,
        ranked: 1,
        finished_at: n,
      });
      await submitScore(
        tx,
        { place, board: storyBoard('manor', season) },
        { storyId: 'manor', players: [{ id, name: `Player ${n}` }], score, at: n },
      );
    }
  });
  await db.destroy();

  const medians: number[] = [];
  for (const [name, options, proof] of [
    ['leaderboard', { story: 'manor' }, 'You are number'],
    ['profile', {}, '20 games played'],
  ] as const) {
    const times: number[] = [];
    for (let request = 0; request < REQUESTS; request++) {
      const [ms, outcome] = await timed(() => discord.command(seat, name, options));
      if (!answerOf(outcome).embeds[0]?.description?.includes(proof)) throw new Error(`/${name} is wrong.`);
      times.push(ms);
    }
    medians.push(median(times));
  }
  return medians;
}
