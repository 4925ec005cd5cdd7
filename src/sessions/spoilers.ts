import type { Chart } from '../engine/game.js';
import { findChallenge } from '../storage/challenges.js';
import type { SavedScene, Session } from '../storage/sessions.js';
import { dayAt, dayBefore } from './days.js';
import { canChallenge, isAttempt } from './modes/challenge.js';
import { modeOf } from './modes/index.js';
import type { Services } from './services.js';

/** A last scene maps the whole house. While others can still play that house, it maps only what the player saw. */
export async function withoutSpoilers(services: Services, session: Session): Promise<SavedScene> {
  const { scene } = session;
  return scene.ending && scene.chart && (await isStillPlayed(services, session))
    ? { ...scene, chart: asSeen(scene.chart) }
    : scene;
}

async function isStillPlayed(services: Services, session: Session): Promise<boolean> {
  if (canChallenge(session) || isAttempt(session))
    return (await findChallenge(services.db, isAttempt(session) ? session.occasion : session.id)) !== undefined;
  // A daily can be finished for all of the next day.
  return Boolean(modeOf(session).isSecret) && session.occasion >= dayBefore(dayAt(services.now()));
}

/** The rooms entered, and unnamed, those that their doors showed. */
function asSeen({ title, rooms, doors, route }: Chart): Chart {
  const seenDoors = doors.filter(({ from, to }) => route.includes(from) || route.includes(to));
  const known = [...new Set([...route, ...seenDoors.flatMap(({ from, to }) => [from, to])])];
  return {
    title,
    rooms: known.flatMap((index) => {
      const room = rooms[index];
      return !room ? [] : route.includes(index) ? room : { x: room.x, y: room.y };
    }),
    doors: seenDoors.map((door) => ({ ...door, from: known.indexOf(door.from), to: known.indexOf(door.to) })),
    route: route.map((index) => known.indexOf(index)),
  };
}
