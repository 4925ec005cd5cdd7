import { createBotClock } from './clock.js';
import { startLoopback } from './loopback/index.js';
import { keepHistory, type HistoryOptions } from './server/history.js';
import { servePage } from './server/http.js';
import { createRoom } from './server/room.js';

export interface Playground {
  /** The page's address. */
  url: string;
  /** For the bot's `DISCORD_API_URL` and `DISCORD_TOKEN`. */
  apiUrl: string;
  token: string;
  /** For the bot's clock, which a visitor can move on a day. */
  now: () => number;
  /** The clock waits for `listener` at each hour of a skipped day. */
  onSkippedHour(listener: () => Promise<void>): void;
  /** Lets pages connect. Call it once the bot is running, or a click on an old button would go unanswered. */
  open(): void;
  /** Shows story errors in a banner; an empty list clears it. */
  showProblems(lines: string[]): void;
  close(): Promise<void>;
}

/** A loopback Discord and a web page that acts as its client. Port 0 takes any free port. */
export async function startPlayground(options: { port: number; history?: HistoryOptions }): Promise<Playground> {
  let refresh = (): void => {};
  // Registering commands changes no message, so the page is refreshed after every request from the bot.
  const loopback = await startLoopback({ messageContent: true, onRequest: () => refresh() });
  try {
    const room = createRoom(loopback);
    const saveHistory = options.history && (await keepHistory(room, options.history));
    const page = await servePage(room, options.port);
    refresh = page.refresh;
    loopback.onChange(refresh);
    const clock = createBotClock(room);
    room.skipListeners.push(clock.passDay, refresh);
    return {
      url: page.url,
      apiUrl: loopback.apiUrl,
      token: loopback.token,
      now: clock.now,
      onSkippedHour: (listener) => void (clock.onHour = listener),
      open() {
        room.isOpen = true;
      },
      showProblems(lines) {
        room.problems = lines;
        refresh();
      },
      async close() {
        await page.close();
        await loopback.close();
        await saveHistory?.();
      },
    };
  } catch (error) {
    await loopback.close();
    throw error;
  }
}
