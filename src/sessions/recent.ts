// What `yes`, `again` and a second miss refer to. It is in memory, as losing it costs a player only a retyped word.
import { LRUCache } from 'lru-cache';
import type { Move } from '../engine/game.js';
import type { Session } from '../storage/sessions.js';
import type { Note, Person, Reading } from './contracts.js';

export interface Recent {
  move?: Move | undefined;
  /** The last thing that they were told, unless they have moved since. */
  told?: Pick<Note, 'meant' | 'answer' | 'isMiss'> & { turn: number };
}

const recent = new LRUCache<string, Recent>({ max: 20_000 });

export function noteReading(session: Session, member: Person, reading: Reading): void {
  const key = `${session.id} ${member.id}`;
  const { move } = recent.get(key) ?? {};
  if (reading.is === 'note') recent.set(key, { move, told: { ...reading, turn: session.turn } });
  else if (reading.is !== 'input') recent.set(key, { move });
  else {
    const { input } = reading;
    recent.set(key, { move: session.scene.moves.find(({ id }) => input.kind === 'move' && id === input.id) });
  }
}

export function recentOf(session: Session, member: Person): Recent {
  const { move, told } = recent.get(`${session.id} ${member.id}`) ?? {};
  return { move, ...(told?.turn === session.turn && { told }) };
}
