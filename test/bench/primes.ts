import { spawnSync } from 'node:child_process';
import { median, printTable } from './report.js';
import { answerOf, customIdsOf, PARLOR, timed, withBot, type Rig } from './rig.js';

const RUNS = 5;
const BILLIONTH = '22801763489';

export async function benchPrimes(): Promise<void> {
  const runs: Record<string, number>[] = [];
  for (let run = 0; run < RUNS; run++) runs.push(await withBot(PARLOR, measure));
  const of = (name: string): number => median(runs.map((run) => run[name] ?? NaN));

  const [sieveMs, sieve] = await timed(() => spawnSync('primesieve', ['1e9', '-n', '-t1'], { encoding: 'utf8' }));
  const isInstalled = sieve.stdout?.includes(BILLIONTH);
  printTable(
    ['/primes', `Median of ${RUNS}`],
    [
      ['far corner, first request after start-up', `${of('corner').toFixed(0)} ms`],
      ['`primesieve 1e9 -n -t1` (one run)', isInstalled ? `${sieveMs.toFixed(0)} ms` : 'not installed'],
      ['far corner ÷ primesieve (target: under 0.25)', isInstalled ? (of('corner') / sieveMs).toFixed(2) : '–'],
      ['an arrow from there', `${of('pan').toFixed(1)} ms`],
      ["another user's click, idle", `${of('idle').toFixed(1)} ms`],
      ["another user's click, during far jumps", `${of('busy').toFixed(1)} ms`],
      ['memory after 10 and 30 far jumps', `${of('early')} and ${of('late')} MiB`],
    ],
  );
}

async function measure(rig: Rig): Promise<Record<string, number>> {
  const { discord } = rig;
  const [asker, other] = [rig.newSeat(), rig.newSeat()];
  const jump = async (at: number) =>
    answerOf(await discord.command(asker, 'primes', { count: '1e9', row: String(at), column: String(at) }));
  const count = answerOf(await discord.command(other, 'pingpong', { number: '1e6' }));
  const clickUntil = async (isDone: (clicks: number) => boolean): Promise<number> => {
    const times: number[] = [];
    while (!isDone(times.length))
      times.push((await timed(() => discord.click(other, count, customIdsOf(count)[0]!)))[0]);
    return median(times);
  };

  const [corner, table] = await timed(() => jump(1e9));
  if (!table.content.includes(BILLIONTH)) throw new Error('The far corner is wrong.');
  const [pan] = await timed(() => discord.click(asker, table, customIdsOf(table)[0]!));
  const idle = await clickUntil((clicks) => clicks === 1000);

  let jumps = 0;
  const jumpUntil = async (total: number): Promise<void> => {
    for (; jumps < total; jumps++) await jump(1e9 - (jumps + 1) * 1e6);
  };
  const [busy] = await Promise.all([clickUntil(() => jumps >= 3), jumpUntil(3)]);
  await jumpUntil(10);
  const early = rig.residentMib();
  await jumpUntil(30);
  return { corner, pan, idle, busy, early, late: rig.residentMib() };
}
