import { once } from 'node:events';
import { get } from 'node:http';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/index.js';
import { MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES } from '../../src/playground/limits.js';
import { slowIt } from '../support/sweep.js';

let playground;
beforeAll(async () => {
  playground = await startPlayground({ port: 0 });
  playground.open();
});
afterAll(() => playground.close());

async function request(path, headers = {}) {
  const [response] = await once(get(playground.url + path, { headers }), 'response');
  return response.resume();
}

async function openSocket(options, url = playground.url) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/socket`, options);
  await once(socket, 'open');
  return socket;
}

async function visit(user, url = playground.url) {
  const socket = await openSocket({ origin: url }, url);
  const visitor = { socket, snapshot: undefined };
  socket.on('message', (data) => {
    const { snapshot, result } = JSON.parse(data);
    if (snapshot) visitor.snapshot = snapshot;
    else socket.emit('result', result);
  });
  visitor.act = async (action) => {
    socket.send(JSON.stringify({ id: 1, action }));
    return (await once(socket, 'result'))[0];
  };
  await visitor.act({ kind: 'sit', seat: { user, place: 'channel' } });
  return visitor;
}

describe('other origins', () => {
  it('serves its own, under a policy that allows nothing else', async () => {
    const { statusCode, headers } = await request('/', { host: 'localhost:8080' });
    expect(statusCode).toBe(200);
    expect(headers['content-security-policy']).toContain("default-src 'none'");
  });

  it.each([{ host: 'other.example' }, { host: 'localhost.other.example' }, { origin: 'https://other.example' }])(
    'refuses a request with %o',
    async (headers) => {
      expect((await request('/', headers)).statusCode).toBe(403);
    },
  );

  it.each([
    {},
    { origin: 'null' },
    { origin: 'https://other.example' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'http://other.example', headers: { host: 'other.example' } },
  ])('refuses a socket with %j', async (options) => {
    await expect(openSocket(options)).rejects.toThrow('403');
  });
});

describe('the socket', () => {
  it.each([
    ['is not JSON', '{', 1007],
    ['is no known action', JSON.stringify({ id: 1, action: { kind: 'shout' } }), 1007],
    ['says too much', JSON.stringify({ id: 1, action: { kind: 'say', content: 'a'.repeat(2001) } }), 1007],
    ['is too big', 'a'.repeat(MAX_REQUEST_BYTES + 1), 1009],
  ])('closes on a request that %s', async (_, text, code) => {
    const { socket } = await visit('Ada');
    socket.send(text);
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it("shows one user's message to the other, but not their DM", async () => {
    const [ada, ben] = [await visit('Ada'), await visit('Ben')];
    await ada.act({ kind: 'say', content: 'in the open' });
    await vi.waitFor(() => expect(ben.snapshot.messages).toMatchObject([{ content: 'in the open' }]));
    await ada.act({ kind: 'sit', seat: { user: 'Ada', place: 'dm' } });
    await ada.act({ kind: 'say', content: 'between us' });
    await ben.act({ kind: 'sit', seat: { user: 'Ben', place: 'dm' } });
    expect(ada.snapshot.messages).toMatchObject([{ content: 'between us' }]);
    expect(ben.snapshot.messages).toEqual([]);
  });

  slowIt('answers a request that carries the largest file allowed', async () => {
    const ada = await visit('Ada');
    const file = { name: 'big.ink', base64: Buffer.alloc(MAX_UPLOAD_BYTES).toString('base64') };
    const result = await ada.act({ kind: 'command', name: 'unregistered', options: { file } });
    expect(result.reason).toContain('unregistered');
  });

  it('says why an action failed', async () => {
    const ada = await visit('Ada');
    expect(await ada.act({ kind: 'submit', formId: 'old', values: {} })).toEqual({
      kind: 'failed',
      reason: 'That form has expired. Open it again.',
    });
  });

  it('shows story problems until they are cleared', async () => {
    const ada = await visit('Ada');
    for (const problems of [['my.ink:3: no such knot'], []]) {
      playground.showProblems(problems);
      await vi.waitFor(() => expect(ada.snapshot.problems).toEqual(problems));
    }
  });
});

describe('starting', () => {
  it('rejects with the code when the port is taken', async () => {
    const port = Number(new URL(playground.url).port);
    await expect(startPlayground({ port })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });

  it('keeps pages waiting until it is opened', async () => {
    const second = await startPlayground({ port: 0 });
    await expect(visit('Ada', second.url)).rejects.toThrow('503');
    await second.close();
  });

  it('gives the users the same ids every time, so that their games resume', async () => {
    const second = await startPlayground({ port: 0 });
    second.open();
    const [before, after] = [await visit('Ada'), await visit('Ada', second.url)];
    await second.close();
    expect(after.snapshot.users).toEqual(before.snapshot.users);
  });
});
