import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { packagePath } from '../../paths.js';
import { isLocalRequest } from './origin.js';
import type { Room } from './room.js';
import { ICON, SHELL } from './shell.js';
import { acceptVisitors } from './socket.js';

export interface PageServer {
  url: string;
  /** Sends every open page what it should now show. */
  refresh: () => void;
  close(): Promise<void>;
}

interface Answer {
  status?: number;
  type?: string;
  body: string | Uint8Array;
  headers?: OutgoingHttpHeaders;
}

const HEADERS: OutgoingHttpHeaders = {
  'content-security-policy':
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};

export async function servePage(room: Room, port: number): Promise<PageServer> {
  const server = createServer((request, response) => {
    void answer(room, request).then(({ status = 200, type = 'text/plain; charset=utf-8', body, headers }) => {
      response.writeHead(status, { ...HEADERS, 'content-type': type, ...headers }).end(body);
    });
  });
  const visitors = acceptVisitors(server, room);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    refresh: visitors.refresh,
    async close() {
      visitors.close();
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function answer(room: Room, { headers, method, url = '' }: IncomingMessage): Promise<Answer> {
  if (!isLocalRequest(headers)) return { status: 403, body: 'Open the playground at 127.0.0.1 or localhost.' };
  if (method !== 'GET' && method !== 'HEAD') return { status: 405, body: 'Use GET.', headers: { allow: 'GET, HEAD' } };

  const [path = ''] = url.split('?');
  if (path === '/') return { type: 'text/html; charset=utf-8', body: SHELL };
  if (path === '/icon.svg') return { type: 'image/svg+xml', body: ICON };
  if (path === '/main.js') return bundled('main.js', 'text/javascript; charset=utf-8');
  if (path === '/main.css') return bundled('main.css', 'text/css; charset=utf-8');

  const file = path.startsWith('/files/') ? room.loopback.file(path.slice('/files/'.length)) : undefined;
  if (!file) return { status: 404, body: 'Nothing is here. The playground is at /.' };
  // Always a download, so that an HTML or SVG file never runs as this origin. An <img> shows it all the same.
  return { type: file.contentType, body: file.data, headers: { 'content-disposition': 'attachment' } };
}

async function bundled(name: string, type: string): Promise<Answer> {
  try {
    return { type, body: await readFile(packagePath('dist', 'page', name)) };
  } catch {
    return { status: 500, body: 'The page is not built. Run `npm run build`.' };
  }
}
