const HOUR_MS = 3_600_000;
const DAY_HOURS = 24;

/** The playground's time at a real one. `skips` are the real times at which a visitor moved the clock on a day. */
export function clockAt(skips: number[], time: number): number {
  return time + skips.filter((skip) => skip <= time).length * DAY_HOURS * HOUR_MS;
}

export interface BotClock {
  now: () => number;
  /** Told of each skip. */
  passDay: () => void;
  onHour: () => Promise<void>;
}

/** The bot's clock passes through every hour of a skipped day, so that what is due at one of them happens then. */
export function createBotClock(room: { skips: number[] }): BotClock {
  let hoursBehind = 0;
  let passing = Promise.resolve();
  const clock: BotClock = {
    now: () => clockAt(room.skips, Date.now()) - hoursBehind * HOUR_MS,
    passDay() {
      hoursBehind += DAY_HOURS;
      passing = passing.then(async () => {
        for (let hour = 0; hour < DAY_HOURS; hour++) {
          hoursBehind--;
          await clock.onHour();
        }
      });
    },
    onHour: async () => {},
  };
  return clock;
}
