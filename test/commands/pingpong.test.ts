import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { isPrivate } from '../support/player.js';

describe('/pingpong', () => {
  it('counts', async () => {
    const { ada } = await startParlor();
    for (const [number, content] of [
      ['2', '1,2'],
      ['3', '1,2,Ping'],
      ['5', '1,2,Ping,4,Pong'],
      ['6', '1,2,Ping,4,Pong,Ping'],
      [' +15 ', '1,2,Ping,4,Pong,Ping,7,8,Ping,Pong,11,Ping,13,14,Ping-Pong'],
    ]) {
      expect(await ada.run('pingpong', { number })).toMatchObject({ content, flags: 0, components: [] });
    }
    expect((await ada.run('pingpong', { number: '400' })).content).toMatch(/,398,Ping,Pong$/);
  });

  it('names the cause of bad input, privately', async () => {
    const { ada } = await startParlor();
    for (const [number, cause] of [
      ['hello', 'Please enter a number and try again!'],
      ['2.5', 'decimal point'],
      ['1.000', 'decimals or thousands'],
      ['0', 'the least is 1'],
      ['1e999999999', 'the most is'],
    ]) {
      const message = await ada.run('pingpong', { number });
      expect(message.content).toContain(cause);
      expect(isPrivate(message)).toBe(true);
    }
  });
});
