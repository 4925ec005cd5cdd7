import { GatewayIntentBits, GatewayOpcodes } from 'discord.js';
import type { WebSocket } from 'ws';
import type { Identity } from './identify.js';
import { shardOf } from './snowflakes.js';
import type { GatewayEvent } from './world.js';

/** A bot that missed more events than this must identify again. */
const REPLAY_LIMIT = 10_000;

export interface Session extends Omit<Identity, 'servers'> {
  id: string;
  /** Absent while the session waits to be resumed. */
  socket?: WebSocket;
  seq: number;
  /** A ring buffer of the latest frames, indexed by sequence number. */
  frames: string[];
}

export function deliver(session: Session, event: GatewayEvent): void {
  if (event.intent && !(session.intents & event.intent)) return;
  const data = session.intents & GatewayIntentBits.MessageContent ? event.data : (event.withheld ?? event.data);
  const frame = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event.name, s: ++session.seq, d: data });
  session.frames[session.seq % REPLAY_LIMIT] = frame;
  session.socket?.send(frame);
}

export function broadcast(sessions: Map<string, Session>, event: GatewayEvent): void {
  for (const session of sessions.values()) {
    const [id, count] = session.shard;
    if (shardOf(event.guildId, count) === id) deliver(session, event);
  }
}

/** The frames after `seq`, unless some have already left the buffer. */
export function missedFrames(session: Session, seq: number): string[] | undefined {
  const length = session.seq - seq;
  if (length > REPLAY_LIMIT) return undefined;
  return Array.from({ length }, (_, index) => session.frames[(seq + 1 + index) % REPLAY_LIMIT] ?? '');
}
