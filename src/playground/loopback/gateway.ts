import { randomUUID } from 'node:crypto';
import type { Server as HttpServer } from 'node:http';
import { GatewayCloseCodes as Close, GatewayOpcodes as Op } from 'discord.js';
import { type RawData, type WebSocket, WebSocketServer } from 'ws';
import * as z from 'zod';
import { deliver, missedFrames, type Session } from './gateway-session.js';
import { checkIdentify } from './identify.js';
import { applicationFlags, guildCreate } from './payloads.js';
import type { World } from './world.js';

const HEARTBEAT_MS = 41_250;
const MAX_FRAME_BYTES = 4096;
const SESSION_ENDING_CODES = new Set([1000, 1001, 4003, 4004, 4005, 4007, 4010, 4011, 4012, 4013, 4014]);

const clientFrame = z.object({ op: z.enum(Op), d: z.unknown().optional() });
const resumeRequest = z.object({ token: z.string(), session_id: z.string(), seq: z.int().nonnegative() });

export interface Gateway {
  drop: (code?: number) => void;
  connected: () => Promise<void>;
  close: () => void;
}

export function gatewayUrl(world: World): string {
  return world.origin.replace('http', 'ws');
}

function decode(raw: RawData): z.infer<typeof clientFrame> | undefined {
  if (!Buffer.isBuffer(raw) || raw.length > MAX_FRAME_BYTES) return undefined;
  try {
    return clientFrame.parse(JSON.parse(raw.toString()));
  } catch {
    return undefined;
  }
}

export function startGateway(world: World, server: HttpServer, sessions: Map<string, Session>): Gateway {
  const sockets = new WebSocketServer({ server, maxPayload: 16 * MAX_FRAME_BYTES });
  const live = new Map<WebSocket, Session>();
  const waiting: (() => void)[] = [];

  function attach(socket: WebSocket, session: Session): void {
    if (session.socket) hangUp(session.socket, Close.UnknownError);
    session.socket = socket;
    live.set(socket, session);
    for (const resolve of waiting.splice(0)) resolve();
  }

  function detach(socket: WebSocket, code: number): void {
    const session = live.get(socket);
    if (!session) return;
    live.delete(socket);
    session.socket = undefined;
    if (SESSION_ENDING_CODES.has(code)) sessions.delete(session.id);
  }

  function hangUp(socket: WebSocket, code: number): void {
    detach(socket, code);
    socket.close(code);
  }

  function identify(socket: WebSocket, payload: unknown): void {
    const identity = checkIdentify(world, payload);
    if (typeof identity === 'number') return hangUp(socket, identity);
    const { intents, shard, servers } = identity;

    // A crashed bot never resumes, and its session would go on collecting events.
    for (const old of sessions.values()) if (!old.socket && old.shard[0] === shard[0]) sessions.delete(old.id);

    const session: Session = { id: randomUUID(), intents, shard, seq: 0, frames: [] };
    sessions.set(session.id, session);
    attach(socket, session);
    const data = {
      v: 10,
      user: world.bot,
      application: { id: world.bot.id, flags: applicationFlags(world) },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: gatewayUrl(world),
      shard,
    };
    deliver(session, { name: 'READY', data });
    for (const guild of servers) if (!guild.unavailable) deliver(session, guildCreate(world, guild));
  }

  function resume(socket: WebSocket, payload: unknown): void {
    const { data } = resumeRequest.safeParse(payload);
    if (!data) return hangUp(socket, Close.DecodeError);
    if (data.token !== world.token) return hangUp(socket, Close.AuthenticationFailed);
    const session = sessions.get(data.session_id);
    if (session && data.seq > session.seq) return hangUp(socket, Close.InvalidSeq);
    const missed = session && missedFrames(session, data.seq);
    if (!missed) return socket.send(JSON.stringify({ op: Op.InvalidSession, d: false }));

    attach(socket, session);
    for (const frame of missed) socket.send(frame);
    deliver(session, { name: 'RESUMED', data: {} });
  }

  function receive(socket: WebSocket, raw: RawData): void {
    if (socket.readyState !== socket.OPEN) return;
    const frame = decode(raw);
    if (!frame) return hangUp(socket, Close.DecodeError);
    if (frame.op === Op.Heartbeat) return socket.send(JSON.stringify({ op: Op.HeartbeatAck }));

    const greet = frame.op === Op.Identify ? identify : frame.op === Op.Resume ? resume : undefined;
    if (greet && live.has(socket)) hangUp(socket, Close.AlreadyAuthenticated);
    else if (greet) greet(socket, frame.d);
    else if (!live.has(socket)) hangUp(socket, Close.NotAuthenticated);
  }

  sockets.on('connection', (socket) => {
    socket.on('message', (raw) => receive(socket, raw));
    socket.on('close', (code) => detach(socket, code));
    socket.on('error', () => socket.terminate());
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: HEARTBEAT_MS } }));
  });

  return {
    drop(code = Close.UnknownError) {
      for (const socket of sockets.clients) hangUp(socket, code);
    },
    connected: () => (live.size > 0 ? Promise.resolve() : new Promise((resolve) => waiting.push(resolve))),
    close() {
      for (const socket of sockets.clients) socket.terminate();
      sockets.close();
    },
  };
}
