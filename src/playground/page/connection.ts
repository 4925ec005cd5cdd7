import type { Action, PageSeat, Result, ServerEvent, Snapshot } from '../protocol.js';

export type Send = (action: Action) => Promise<Result>;

const RETRY_MS = 1000;
const SEAT_KEY = 'seat';
const OFFLINE: Result = { kind: 'failed', reason: 'The playground is not running. Start it again, then retry.' };

/** Reconnects for as long as the page is open, and remembers the chosen user and channel across reloads. */
export function connect(onSnapshot: (snapshot: Snapshot) => void, onOnline: (online: boolean) => void): Send {
  const waiting = new Map<number, (result: Result) => void>();
  let socket: WebSocket;
  let lastId = 0;

  const send: Send = (action) => {
    if (socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = ++lastId;
    socket.send(JSON.stringify({ id, action }));
    return new Promise((resolve) => waiting.set(id, resolve));
  };

  function receive(event: ServerEvent): void {
    if ('snapshot' in event) {
      sessionStorage.setItem(SEAT_KEY, new URLSearchParams(event.snapshot.seat).toString());
      onSnapshot(event.snapshot);
      onOnline(true);
    } else {
      waiting.get(event.id)?.(event.result);
      waiting.delete(event.id);
    }
  }

  function open(): void {
    socket = new WebSocket(`ws://${location.host}/socket`);
    socket.addEventListener('open', () => void send({ kind: 'sit', seat: savedSeat() }));
    socket.addEventListener('message', ({ data }: MessageEvent<string>) => receive(JSON.parse(data) as ServerEvent));
    socket.addEventListener('close', () => {
      waiting.forEach((resolve) => resolve(OFFLINE));
      waiting.clear();
      onOnline(false);
      setTimeout(open, RETRY_MS);
    });
  }

  open();
  return send;
}

function savedSeat(): PageSeat {
  const saved = new URLSearchParams(sessionStorage.getItem(SEAT_KEY) ?? '');
  return {
    user: saved.get('user') ?? '',
    place: saved.get('place') === 'dm' ? 'dm' : 'channel',
    thread: saved.get('thread') ?? undefined,
  };
}
