import { createHmac } from 'node:crypto';
import { KINDS, type Edition } from '../../games/index.js';
import { MANOR_INFO } from '../../games/manor/index.js';
import { editionFor } from '../../catalog/index.js';
import { sayIn, type Say } from '../../locales/index.js';
import {
  enterAttempt,
  findAttempt,
  findPin,
  findPlayedEdition,
  finishAttempt,
  insertAttempt,
  isSpent,
  savePin,
  withdrawAttempts,
} from '../../storage/dailies.js';
import { saveEdition } from '../../storage/editions.js';
import { readSecret } from '../../storage/memos.js';
import type { Person } from '../../storage/parties.js';
import { saveName, submitScore } from '../../storage/rankings.js';
import type { Database } from '../../storage/schema.js';
import { DM, findSession, insertSession, type Session } from '../../storage/sessions.js';
import { saveTraces } from '../../storage/traces.js';
import { dailyBoard, DAY_MS, dayAt } from '../days.js';
import { followLanguage } from '../language.js';
import { newSession } from '../new-session.js';
import type { Context } from '../request.js';
import type { Services } from '../services.js';
import type { Mode } from './mode.js';
import { solo } from './solo.js';

export const DAILY_STORY = 'manor';

/** One attempt at the day's Manor. It belongs to no place, and ranks in each server where its player enters it. */
export const daily: Mode = {
  ...solo,
  listRunning: async () => [],
  ranking: {
    boardOf: ({ occasion }) => dailyBoard(occasion),
    command: '/leaderboard',
    async enter(tx, session, score) {
      const { ownerId: id, occasion: day } = session;
      const { ending, chart } = session.scene;
      const room = chart?.rooms[chart.route.at(-1) ?? -1];
      const end = { score, outcome: ending?.outcome ?? 'neither', last_room: room?.name ?? null };
      for (const { place, name } of await finishAttempt(tx, { user_id: id, day }, end)) {
        await rank(tx, place, { id, name }, session, score);
      }
    },
  },
  // Until the day is pinned, this game is how others come to play the same house.
  keepsEdition: async (tx, { occasion, updatedAt }) => occasion === dayAt(updatedAt) && !(await findPin(tx, occasion)),
  // They could finish it in a DM.
  withdraw: ({ db }, place, userId) => withdrawAttempts(db, place, userId),
  hasUndo: false,
  hasRestart: false,
  isSecret: true,
  hasShare: true,
  titleOf,
  storyTitle: MANOR_INFO.title,
  sequel: 'solo',
};

async function rank(tx: Database, place: string, player: Person, attempt: Session, score: number): Promise<void> {
  const { occasion: day, updatedAt, scene } = attempt;
  const board = { place, board: dailyBoard(day) };
  await submitScore(tx, board, player, score, updatedAt);
  // Others are offered this house to finish for all of the next day.
  const death = scene.fate && { fate: scene.fate, from: Date.parse(day) + 2 * DAY_MS };
  await saveTraces(tx, board, player.id, { decisions: scene.decisions, death });
}

function titleOf({ occasion: day }: Session, say: Say): string {
  return say('daily-title', { day });
}

/** `spent`: they had their attempt today, and its game is no longer saved. */
export type Attempt = Session | 'spent';

/** Today's attempt, started if need be. Either way it now ranks in this place, unless the Manor is hidden here. */
export async function openDaily(services: Services, context: Context): Promise<Attempt | 'hidden'> {
  const { place, member } = context;
  const day = dayAt(services.now());
  const isHidden = services.servers.isHidden(place, DAILY_STORY);
  const found =
    (await findDaily(services, member.id, day)) ?? (isHidden ? 'hidden' : await startDaily(services, context, day));
  if (found === 'spent' || found === 'hidden') return found;
  const attempt = await followLanguage(services, found, context);
  if (place === DM || isHidden) return attempt;

  await services.db.transaction().execute(async (tx) => {
    const score = await enterAttempt(tx, day, place, member);
    await saveName(tx, place, member);
    if (score !== undefined) await rank(tx, place, member, attempt, score);
  });
  return attempt;
}

export async function findDaily({ db }: Services, userId: string, day: string): Promise<Attempt | undefined> {
  const attempt = await findAttempt(db, { user_id: userId, day });
  return attempt && ((await findSession(db, attempt.sessionId)) ?? 'spent');
}

/** Stands for an attempt whose player has deleted their data. */
export function markerFor(services: Services, userId: string, day: string): Promise<string> {
  return keyedHash(services, `attempt ${day} ${userId}`);
}

/** What may be told of a day's house. It pins the day, so that an upgrade cannot make it untrue. */
export async function teaseDaily(services: Services, day: string): Promise<string | undefined> {
  const { kind, content } = await pinEdition(services, day, await seedOf(services, day));
  return KINDS[kind].builtIn?.tease?.(content as string);
}

async function seedOf(services: Services, day: string): Promise<string> {
  return (await keyedHash(services, `seed ${day}`)).slice(0, 16);
}

async function startDaily(services: Services, { member, language }: Context, day: string): Promise<Attempt> {
  if (await isSpent(services.db, await markerFor(services, member.id, day))) return 'spent';
  const seed = await seedOf(services, day);
  const wishes = { storyId: DAILY_STORY, mode: 'daily', occasion: day, seed, isPrivate: true };
  const made = await newSession(
    services,
    { place: '', member, language },
    wishes,
    await pinEdition(services, day, seed),
  );
  if (made.is !== 'made') throw new Error(`The daily Manor did not start: ${made.is}`);

  const session = { ...made.session, title: titleOf(made.session, sayIn(language)), seedChosen: false };
  const isFirst = await services.db.transaction().execute(async (tx) => {
    // Past midnight, a sweep may have dropped it with the pin.
    await saveEdition(tx, made.edition);
    return (await insertAttempt(tx, { user_id: member.id, day }, session.id)) && insertSession(tx, session);
  });
  return isFirst ? session : ((await findDaily(services, member.id, day)) ?? 'spent');
}

/** The first edition played on a day is everyone's, even if an upgrade makes another from the same seed. */
async function pinEdition(services: Services, day: string, seed: string): Promise<Edition> {
  const { db, catalog } = services;
  const pinned = await findPin(db, day);
  if (pinned) return catalog.edition(pinned);

  const entry = await catalog.find('', DAILY_STORY);
  if (!entry) throw new Error('The daily Manor is not in the catalog.');
  // A release that kept no pins may have begun the day.
  const played = await findPlayedEdition(db, day);
  const edition = played ? await catalog.edition(played) : editionFor(entry.edition, seed, { isShared: true });
  await db.transaction().execute(async (tx) => {
    await saveEdition(tx, edition);
    await savePin(tx, day, edition.hash);
  });
  // Another process may have pinned it first.
  return pinEdition(services, day, seed);
}

async function keyedHash({ db }: Services, text: string): Promise<string> {
  return createHmac('sha256', await readSecret(db))
    .update(text)
    .digest('hex');
}
