// Play by reply in one channel that takes five posts and five edits in five seconds.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord.js';
import { readControlId } from '../../src/discord/card/ids.js';
import { between, hashSeed } from '../../src/engine/dice.js';
import type { Seat } from '../../src/playground/loopback/types.js';
import { median, printTable } from './report.js';
import { answerOf, customIdsOf, PARLOR, timed, withBot, type Rig } from './rig.js';

const RUN_MS = 30_000;
const READING_MS = 3000;
const VOTING_MS = 2000;
const CALLING_MS = 500;
const NEWCOMER_EVERY_MS = 4000;
const MEAN_ONE_WAY_MS = 100;
const GIVE_UP_MS = 30_000;
// It never ends, so every reply is a move.
const STAIRS = '-> stairs\n=== stairs\nStep {stairs}.\n+ [Climb] -> stairs\n+ [Rest] -> stairs\n';

/** Gets its games ready, and gives what plays them while `isOn`. That gives each wait for a card, in ms. */
type Case = (rig: Rig) => Promise<(isOn: () => boolean) => Promise<number[]>>;

const NAMES = ['Ada', 'Bob', 'Cyd', 'Dot', 'Eve', 'Flo', 'Gus', 'Hal', 'Ivy', 'Jo'];

const dice = { dice: hashSeed('busy') };

export const benchBusy = (): Promise<void> => compare({ 'Ten solo games': soloGames });

const SHARED: Record<string, Case> = {
  'A party of ten': (rig) => voters(rig, 10, 'adventure', { story: 'stairs', party: true }),
  'A raid of six': (rig) => voters(rig, 6, 'raid', {}),
  'A rally of four': rally,
};

/** Each shared game with the channel to itself, and then among the ten solo games. */
export async function benchBusyShared(): Promise<void> {
  await compare(SHARED);
  await compare(Object.fromEntries(Object.entries(SHARED).map(([name, game]) => [`${name}, crowded`, crowded(game)])));
}

function crowded(game: Case): Case {
  return async (rig) => {
    const [play, playOthers] = [await game(rig), await soloGames(rig)];
    return async (isOn) => (await Promise.all([play(isOn), playOthers(isOn)]))[0];
  };
}

/** The runs go side by side, each with its own bot, since they spend their time waiting. */
async function compare(cases: Record<string, Case>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-bench-'));
  writeFileSync(join(folder, 'stairs.ink'), STAIRS);
  const runs = Object.entries(cases).flatMap(([name, prepare]) =>
    [true, false].map(async (messageContent) => [
      name,
      messageContent ? 'on' : 'off',
      ...(await withBot(PARLOR, (rig) => measure(rig, prepare), { STORIES_DIR: folder }, { messageContent })),
    ]),
  );
  // Each run stops its own bot, even if another fails.
  await Promise.allSettled(runs);
  rmSync(folder, { recursive: true });
  const rows = await Promise.all(runs);
  const header = ['Cards', 'Median wait, s (target: 2.5)', 'Worst', 'Newcomer, s (target: 1)', 'Worst'];
  printTable(['By reply', 'Message Content', ...header], rows);
}

async function measure(rig: Rig, prepare: Case): Promise<(string | number)[]> {
  const { discord } = rig;
  const play = await prepare(rig);
  discord.limitChannels();
  const vary = (): void => discord.setLatency(between(dice, 100, 300));
  vary();
  const varying = setInterval(vary, 20);
  const end = performance.now() + RUN_MS;
  const isOn = (): boolean => performance.now() < end;
  const [waits, arrivals] = await Promise.all([play(isOn), newcomers(rig, isOn)]).finally(() => clearInterval(varying));
  const seconds = (ms: number[]): string[] => [median(ms), Math.max(...ms)].map((each) => (each / 1000).toFixed(1));
  return [waits.length, ...seconds(waits), ...seconds(arrivals)];
}

async function newcomers(rig: Rig, isOn: () => boolean): Promise<number[]> {
  const arrivals: Promise<[number, APIMessage]>[] = [];
  for (await sleep(NEWCOMER_EVERY_MS); isOn(); await sleep(NEWCOMER_EVERY_MS))
    arrivals.push(timed(() => startSolo(rig, `Newcomer ${arrivals.length}.`)[1]));
  return (await Promise.all(arrivals)).map(([ms]) => ms);
}

async function soloGames(rig: Rig): ReturnType<Case> {
  const games = Array.from({ length: 10 }, (_, index) => startSolo(rig, `Player ${index}.`));
  await Promise.all(games.map(([, card]) => card));
  return async (isOn) => {
    const waits: number[] = [];
    const playing = games.map(async ([seat, first]) => {
      let card = await first;
      for (await sleep(between(dice, 0, READING_MS)); isOn(); await sleep(READING_MS))
        card = await move(rig, seat, card, '1', waits);
    });
    await Promise.all(playing);
    return waits;
  };
}

/** Members reply over two seconds, around the reading time. The wait is from the reply that decides the scene. */
async function voters(
  rig: Rig,
  size: number,
  command: string,
  options: Record<string, string | boolean>,
): ReturnType<Case> {
  const seats = NAMES.slice(0, size).map((name) => ({ user: rig.discord.addUser(name), channel: rig.channel }));
  // A raid's round is decided by its last member, and a party's vote by a majority.
  const deciding = command === 'raid' ? size : Math.floor(size / 2) + 1;
  const press = async (seat: Seat, on: APIMessage, route: string): Promise<APIMessage> =>
    answerOf(
      await rig.discord.click(
        seat,
        on,
        customIdsOf(on).find((id) => id.startsWith(`${route}:`))!,
      ),
    );
  let card = await open(rig, seats[0]!, command, options);
  for (const seat of seats.slice(1)) card = await press(seat, card, 'join');
  card = await press(seats[0]!, card, 'begin');
  return async (isOn) => {
    const waits: number[] = [];
    while (isOn() && !isOver(card)) {
      const shown = card;
      const voting = seats.map(async (seat, index) => {
        await sleep(READING_MS + VOTING_MS * (index / size - 0.5));
        if (index === deciding - 1) card = await move(rig, seat, shown, voteOf(seat, shown), waits);
        else rig.discord.say(seat, voteOf(seat, shown), { replyTo: shown.id });
      });
      await Promise.all(voting);
    }
    return waits;
  };
}

/** Even a fallen raider may set up a friend, so no reply is refused. */
function voteOf({ user }: Seat, card: APIMessage): string {
  const friends: string[] = JSON.stringify(card.components).match(/Set up \w+/g) ?? [];
  return friends.find((label) => !label.endsWith(user.name)) ?? '1';
}

async function rally(rig: Rig): ReturnType<Case> {
  const seats = Array.from({ length: 4 }, rig.newSeat);
  let card = await open(rig, seats[0]!, 'rally', {});
  return async (isOn) => {
    const waits: number[] = [];
    for (let count = 1; isOn(); count++) {
      const call = [count % 3 === 0 && 'ping', count % 5 === 0 && 'pong'].filter(Boolean).join('-') || String(count);
      card = await move(rig, seats[count % seats.length]!, card, call, waits);
      if (isOver(card)) throw new Error(`The rally ended at "${call}".`);
      await sleep(CALLING_MS);
    }
    return waits;
  };
}

function startSolo(rig: Rig, name: string): [Seat, Promise<APIMessage>] {
  const seat = { user: rig.discord.addUser(name), channel: rig.channel };
  const card = seen(rig, ({ embeds }) => embeds[0]?.author?.name.includes(name) ?? false);
  void rig.discord.command(seat, 'adventure', { story: 'stairs' });
  return [seat, card];
}

function open(rig: Rig, seat: Seat, command: string, options: Record<string, string | boolean>): Promise<APIMessage> {
  const card = seen(rig, (message) => customIdsOf(message).length > 0);
  void rig.discord.command(seat, command, options);
  return card;
}

async function move(rig: Rig, seat: Seat, card: APIMessage, text: string, waits: number[]): Promise<APIMessage> {
  const next = timed(() => nextCard(rig, card));
  rig.discord.say(seat, text, { replyTo: card.id });
  const [ms, moved] = await next;
  waits.push(ms);
  return moved;
}

function nextCard(rig: Rig, card: APIMessage): Promise<APIMessage> {
  const before = readControlId(customIdsOf(card)[0]!);
  return seen(rig, (message) => {
    const { sessionId, turn } = readControlId(customIdsOf(message)[0] ?? '');
    return sessionId === before.sessionId && turn > before.turn;
  });
}

function isOver(card: APIMessage): boolean {
  return customIdsOf(card).some((id) => /^(?:rally-)?again:/.test(id));
}

/** Resolves when a player would see such a message, half a round trip after Discord has it. */
function seen({ discord }: Rig, fits: (message: APIMessage) => boolean): Promise<APIMessage> {
  return new Promise((resolve, reject) => {
    const givingUp = setTimeout(() => reject(new Error('A card never came.')), GIVE_UP_MS);
    const stop = discord.onChange(({ message }) => {
      if (!fits(message)) return;
      stop();
      clearTimeout(givingUp);
      setTimeout(resolve, MEAN_ONE_WAY_MS, message);
    });
  });
}
