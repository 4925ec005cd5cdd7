const DAY_MS = 86_400_000;

/** The playground's time at a real one. `skips` are the real times at which a visitor moved the clock on a day. */
export function clockAt(skips: number[], time: number): number {
  return time + skips.filter((skip) => skip <= time).length * DAY_MS;
}
