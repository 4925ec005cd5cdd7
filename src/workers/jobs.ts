import type { Chart } from '../adventure/game.js';

// What a worker thread can be asked to do. Each job loads its own code, so a thread holds only what it uses.

export async function chart(input: Chart): Promise<Uint8Array> {
  return (await import('../pictures/chart.js')).drawChart(input);
}
