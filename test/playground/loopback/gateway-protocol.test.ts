import { once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { emptyStage } from './stage.js';

/** A plain socket, for frames that discord.js would never send. */
async function greeted() {
  const { discord } = await emptyStage();
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  await once(socket, 'message');
  return { socket, token: discord.token };
}

describe('the gateway', () => {
  it.each([
    [4002, 'a frame that makes no sense', () => 'hello'],
    [4003, 'a presence before identifying', () => ({ op: 3, d: {} })],
    [4004, 'a wrong token', () => ({ op: 2, d: { token: 'wrong', intents: 1 } })],
    [4010, 'a shard beyond the count', (token) => ({ op: 2, d: { token, intents: 1, shard: [2, 2] } })],
  ])('closes with %i on %s', async (code, _, frame) => {
    const { socket, token } = await greeted();
    socket.send(JSON.stringify(frame(token)));
    expect((await once(socket, 'close'))[0]).toBe(code);
  });

  it.each([
    [11, 'a heartbeat', () => ({ op: 1, d: null })],
    [9, 'resuming an unknown session', (token) => ({ op: 6, d: { token, session_id: 'gone', seq: 1 } })],
  ])('answers with op %i to %s', async (op, _, frame) => {
    const { socket, token } = await greeted();
    socket.send(JSON.stringify(frame(token)));
    expect(JSON.parse((await once(socket, 'message'))[0]).op).toBe(op);
  });
});
