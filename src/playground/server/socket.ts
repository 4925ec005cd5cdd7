import type { Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { MAX_REQUEST_BYTES } from '../limits.js';
import { requestSchema, type ServerEvent } from '../protocol.js';
import { perform } from './actions.js';
import { isFromLocalPage } from './origin.js';
import { snapshotFor, type Room, type Visitor } from './room.js';

const INVALID_DATA = 1007;

/** Receives the pages' actions, and keeps each page up to date. */
export function acceptVisitors(server: Server, room: Room): { refresh: () => void; close(): void } {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_REQUEST_BYTES });
  const updaters = new Set<() => void>();
  let scheduled: NodeJS.Immediate | undefined;

  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const refuse = (status: string): void =>
      void stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
    if (!isFromLocalPage(request.headers)) return refuse('403 Forbidden');
    if (!room.isOpen) return refuse('503 Service Unavailable');
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const update = handlePage(socket, room);
      updaters.add(update);
      socket.on('close', () => updaters.delete(update));
    });
  });

  return {
    refresh() {
      // One move is often several changes; send them as one.
      clearImmediate(scheduled);
      scheduled = setImmediate(() => updaters.forEach((update) => update()));
    },
    close() {
      sockets.clients.forEach((socket) => socket.terminate());
    },
  };
}

/** Handles one page's socket. Returns the function that sends it a snapshot, if that has changed. */
function handlePage(socket: WebSocket, room: Room): () => void {
  let visitor: Visitor | undefined;
  let shown = '';

  function update(): void {
    if (!visitor) return;
    const event = JSON.stringify({ snapshot: snapshotFor(room, visitor) } satisfies ServerEvent);
    if (event !== shown) socket.send(event);
    shown = event;
  }

  async function receive(text: string): Promise<void> {
    const { id, action } = requestSchema.parse(JSON.parse(text));
    visitor ??= { seat: { user: '', place: 'channel' } };
    const result = await perform(room, visitor, action);
    update();
    socket.send(JSON.stringify({ id, result } satisfies ServerEvent));
  }

  socket.on('message', (data: Buffer) => {
    receive(data.toString()).catch(() => socket.close(INVALID_DATA, 'Not a playground request'));
  });
  // ws closes the socket itself, with the reason; without a listener the error would end the process.
  socket.on('error', () => {});
  return update;
}
