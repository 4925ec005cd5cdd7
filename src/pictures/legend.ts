// Loads no canvas, so that the main thread can translate a legend and hand it to the thread that draws.
import type { Chart, ChartRoom } from '../engine/chart.js';
import type { Say } from '../locales/index.js';

export type Mark = NonNullable<ChartRoom['mark']> | 'key' | 'you' | 'order' | 'unknown' | 'door' | 'walked' | 'lock';

export type Legend = { mark: Mark; text: string }[];

/** What stands for each mark in a message, in the legend's order. */
const EMOJI: Record<Mark, string> = {
  you: '📍',
  order: '1️⃣',
  unknown: '❔',
  foe: '💀',
  character: '👤',
  treasure: '💎',
  master: '👑',
  key: '🔑',
  door: '🟪',
  walked: '🟨',
  lock: '🔒',
};

// What the fonts in canvas.ts have: the letters of Western Europe, Cyrillic and punctuation.
const DRAWABLE = /^[ -~\u00a0-\u00ffŒœ\u0400-\u045f‘’“”–—…]*$/;

/** The marks that a chart shows, and what each means. */
export function legendOf(chart: Chart, say: Say): Legend {
  const hasRoute = chart.route.length > 0;
  const shown = new Set<Mark | false | undefined>([
    hasRoute && 'you',
    hasRoute && 'order',
    ...chart.rooms.flatMap(({ name, mark, hasKey }) => [!name && 'unknown', mark, hasKey && 'key'] as const),
    ...chart.doors.map((door) => doorMark(door, chart)),
  ]);
  return (Object.keys(EMOJI) as Mark[])
    .filter((mark) => shown.has(mark))
    .map((mark) => ({ mark, text: say(`legend-${mark}`) }));
}

export function doorMark({ from, to, locked }: Chart['doors'][number], { route }: Chart): Mark {
  if (locked) return 'lock';
  const isWalked = route.some((room, step) => room === from && (route[step - 1] === to || route[step + 1] === to));
  return isWalked ? 'walked' : 'door';
}

export function canDraw(legend: Legend): boolean {
  return legend.every(({ text }) => DRAWABLE.test(text));
}

/** For the message, in a script that the picture has no font for. */
export function writeLegend(legend: Legend): string {
  return legend.map(({ mark, text }) => `${EMOJI[mark]} ${text}`).join(' · ');
}
