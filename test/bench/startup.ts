import { median, printTable } from './report.js';
import { BASELINE, PARLOR, withBot } from './rig.js';

const STORIES = ['time-machine', 'manor'];
const ROUNDS = 9;

export async function benchStartup(): Promise<void> {
  const base: number[] = [];
  const games = new Map(STORIES.map((story): [string, number[]] => [story, []]));
  // A shared machine's speed drifts, so the three take turns, and each ratio is taken within one round.
  for (let round = 0; round < ROUNDS; round++) {
    base.push(await cpuToFirstCard(BASELINE, {}));
    for (const [story, rounds] of games) rounds.push(await cpuToFirstCard(PARLOR, { story }));
  }

  const compared = (rounds: number[]): string => {
    const ratios = rounds.map((ms, at) => ms / base[at]!);
    const [low, middle, high] = [Math.min(...ratios), median(ratios), Math.max(...ratios)].map((x) => x.toFixed(2));
    return `${median(rounds)}: ${middle}× (${low}–${high})`;
  };
  printTable(
    ['Figure', 'Baseline', ...STORIES],
    [['CPU time to the first card (ms)', median(base), ...[...games.values()].map(compared)]],
  );
}

function cpuToFirstCard(args: string[], options: { story?: string }): Promise<number> {
  return withBot(args, async ({ discord, newSeat, finalAnswer, cpuMs }) => {
    const card = await finalAnswer(await discord.command(newSeat(), 'adventure', options));
    if (card.embeds.length === 0) throw new Error(`Expected a card, got: ${card.content}`);
    return cpuMs();
  });
}
