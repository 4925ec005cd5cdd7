import { type IncomingMessage, type OutgoingHttpHeaders, type ServerResponse, STATUS_CODES } from 'node:http';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError, apiError } from '../errors.js';
import type { Interactions } from '../interactions.js';
import type { Fault, Loopback, LoopbackOptions } from '../types.js';
import type { World } from '../world.js';
import { applicationRoutes } from './application.js';
import { NO_BODY, parseBody, receive } from './body.js';
import { createBuckets } from './buckets.js';
import { callbackRoute } from './callbacks.js';
import { channelRoutes } from './channels.js';
import { commandRoutes } from './commands.js';
import { memberRoute } from './members.js';
import type { RestRequest } from './route.js';
import { threadRoutes } from './threads.js';
import { webhookRoutes } from './webhooks.js';

const API_PREFIX = '/api/v10';
const MIB = 2 ** 20;

interface Answer {
  status: number;
  json?: object;
  code?: number;
  headers?: OutgoingHttpHeaders;
}

export interface Rest {
  serve: (request: IncomingMessage, response: ServerResponse) => void;
  fail: Loopback['fail'];
  hold: Loopback['hold'];
}

type Matcher = Pick<Fault, 'method' | 'path'>;

function matches(matcher: Matcher, method: string, path: string): boolean {
  return (matcher.method ?? method) === method && path.search(matcher.path) >= 0;
}

function refused(error: unknown): Answer {
  const { status, code, message, errors } = error instanceof ApiError ? error : new ApiError(500, 0, String(error));
  return { status, code, json: { message, code, errors } };
}

function faultResponse({ status, code, retryAfterSeconds = 0.05 }: Omit<Fault, 'path'>): Answer {
  const json = { message: `${status}: ${STATUS_CODES[status]}`, code: code ?? 0 };
  if (status !== 429) return { status, code, json };
  const headers = { 'retry-after': String(retryAfterSeconds), 'x-ratelimit-scope': 'user' };
  return { status, code, headers, json: { ...json, retry_after: retryAfterSeconds, global: false } };
}

function send(response: ServerResponse, { status, json, headers }: Answer): void {
  response.writeHead(status, json && { 'content-type': 'application/json', ...headers });
  response.end(json && JSON.stringify(json));
}

function sendFile(world: World, path: string, response: ServerResponse): void {
  const file = world.files.get(/^\/attachments\/(\d+)\//.exec(path)?.[1] ?? '');
  if (!file) return send(response, refused(apiError('not-found')));
  // The sandbox keeps a script inside an uploaded SVG from running.
  response.writeHead(200, {
    'content-type': file.contentType,
    'content-length': file.data.length,
    'content-security-policy': 'sandbox',
    'x-content-type-options': 'nosniff',
  });
  response.end(file.data);
}

export function createRest(world: World, interactions: Interactions, onRequest: LoopbackOptions['onRequest']): Rest {
  const maxRequestBytes = Math.max(25 * MIB, world.settings.attachmentSizeLimit + MIB);
  const faults = new Map<Fault, number>();
  const holds = new Map<Matcher, Promise<void>>();
  const admit = createBuckets(world);
  const routes = [
    callbackRoute(world, interactions),
    ...webhookRoutes(world, interactions),
    ...channelRoutes(world),
    ...threadRoutes(world),
    memberRoute(world),
    ...commandRoutes(world),
    ...applicationRoutes(world),
  ];

  function takeFault(method: string, path: string): Fault | undefined {
    for (const [fault, left] of faults) {
      if (!matches(fault, method, path)) continue;
      if (left > 1) faults.set(fault, left - 1);
      else faults.delete(fault);
      return fault;
    }
    return undefined;
  }

  async function meetTrouble(method: string, path: string): Promise<Fault | undefined> {
    for (const [matcher, released] of holds) if (matches(matcher, method, path)) await released;
    return takeFault(method, path);
  }

  async function serveFile(path: string, response: ServerResponse): Promise<void> {
    const fault = await meetTrouble('GET', path);
    if (fault) send(response, faultResponse(fault));
    else sendFile(world, path, response);
  }

  function route({ method, headers }: IncomingMessage, path: string, request: RestRequest): Answer {
    for (const candidate of routes) {
      const match = candidate.method === method && candidate.path.exec(path);
      if (!match) continue;
      if (!candidate.anonymous && headers.authorization !== `Bot ${world.token}`) throw apiError('unauthorized');
      const json = candidate.handle(request, ...match.slice(1));
      return json ? { status: 200, json } : { status: 204 };
    }
    throw apiError('not-found');
  }

  async function serveApi(incoming: IncomingMessage, response: ServerResponse, url: string): Promise<void> {
    const [rawPath = '', query] = url.split('?');
    const path = unescape(rawPath);
    const method = incoming.method ?? 'GET';
    const received = await receive(incoming, maxRequestBytes);
    // The client disconnected before the request was complete, so there is nothing to answer.
    if (received === 'cut-off') return;

    const oneWayMs = world.latencyMs / 2;
    if (oneWayMs > 0) await sleep(oneWayMs);
    const trouble = await meetTrouble(method, path);
    const { headers, retryAfterSeconds } = admit(method, path) ?? {};
    const fault: Omit<Fault, 'path'> | undefined = retryAfterSeconds ? { status: 429, retryAfterSeconds } : trouble;
    let content = NO_BODY;
    let answer: Answer = { status: 204 };
    try {
      content = await parseBody(received, incoming.headers['content-type']);
      if (!fault || fault.afterEffect)
        answer = route(incoming, path, { ...content, query: new URLSearchParams(query) });
    } catch (error) {
      answer = refused(error);
    }
    if (fault) answer = faultResponse(fault);
    if (oneWayMs > 0) await sleep(oneWayMs);
    send(response, { ...answer, headers: { ...headers, ...answer.headers } });
    onRequest?.({ method, path, body: content.body, status: answer.status, code: answer.code });
  }

  return {
    serve(request, response) {
      const url = request.url ?? '';
      // Only `onRequest` can throw here, and its error should surface as an unhandled rejection.
      if (url.startsWith(API_PREFIX)) void serveApi(request, response, url.slice(API_PREFIX.length));
      else void serveFile(url, response);
    },
    hold(matcher) {
      let release: () => void;
      holds.set(matcher, new Promise((resolve) => (release = resolve)));
      return () => {
        holds.delete(matcher);
        release();
      };
    },
    fail(fault) {
      if (fault.times !== 0) faults.set({ ...fault }, fault.times ?? 1);
    },
  };
}
