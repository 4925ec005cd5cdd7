import { setTimeout as sleep } from 'node:timers/promises';
import type { APIMessage } from 'discord.js';
import type { Seat } from '../../src/playground/loopback/types.js';
import { median, printTable } from './report.js';
import { answerOf, customIdsOf, PARLOR, timed, withBot, type Rig } from './rig.js';

const MEMBERS = 25;
const LATENCY_MS = 200;
const ROUNDS = 5;
// A reply that comes sooner than anyone could have read the scene is taken for one to the scene before.
const READING_MS = 2000;
const PATIENCE_MS = 30_000;

type Vote = (rig: Rig, seat: Seat, card: APIMessage) => unknown;

const idOn = (card: APIMessage, route: string): string => customIdsOf(card).find((id) => id.startsWith(`${route}:`))!;
const turnOf = (card: APIMessage): number => Number(customIdsOf(card)[0]?.split(':')[2]);

const WAYS: Record<string, Vote> = {
  button: ({ discord }, seat, card) => discord.click(seat, card, idOn(card, 'move')),
  reply: ({ discord }, seat, card) => discord.say(seat, '1', { replyTo: card.id }),
};

export async function benchParty(): Promise<void> {
  const rows: (string | number)[][] = [];
  for (const [way, vote] of Object.entries(WAYS))
    rows.push([way, ...(await withBot(PARLOR, (rig) => measure(rig, vote)))]);
  printTable(
    [
      `${MEMBERS} votes at once, by`,
      'Round trips to the next scene (target: 4)',
      'Worst',
      'Public notes to late voters',
    ],
    rows,
  );
}

async function measure(rig: Rig, vote: Vote): Promise<(string | number)[]> {
  const { discord } = rig;
  const seats = Array.from({ length: MEMBERS }, rig.newSeat);
  const host = seats[0]!;
  const press = async (seat: Seat, card: APIMessage, route: string): Promise<APIMessage> =>
    answerOf(await discord.click(seat, card, idOn(card, route)));

  // Alone, the host's vote decides.
  let card = answerOf(await discord.command(host, 'adventure', { story: 'kitchen', party: true, seed: 'bench' }));
  card = await press(host, await press(host, card, 'begin'), 'myname');
  for (const seat of seats.slice(1)) card = await press(seat, card, 'join');

  discord.setLatency(LATENCY_MS);
  await sleep(READING_MS);
  const trips: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const next = timed(() => nextScene(rig, turnOf(card)));
    for (const seat of seats) vote(rig, seat, card);
    const [ms, moved] = await next;
    trips.push(ms / LATENCY_MS);
    await sleep(READING_MS);
    card = discord.messages(host).find(({ id }) => id === moved.id)!;
  }
  const notes = discord.messages(rig.newSeat()).filter(({ author, embeds }) => author.bot && embeds.length === 0);
  return [median(trips).toFixed(1), Math.max(...trips).toFixed(1), notes.length / ROUNDS];
}

/** Resolves when members would see it, half a round trip after Discord has it. */
function nextScene({ discord }: Rig, turn: number): Promise<APIMessage> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error(`The votes did not end turn ${turn}.`));
    const stop = discord.onChange(({ message }) => {
      if (!(turnOf(message) > turn)) return;
      stop();
      clearTimeout(timer);
      setTimeout(resolve, LATENCY_MS / 2, message);
    });
  });
}
