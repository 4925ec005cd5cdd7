import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { buttonOf, isPrivate, textOf } from '../support/player.js';

/** As it looks: word joiners take no room. */
const seen = ({ content }): string => content.replaceAll('\u2060', '');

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

  it('pages a long count in lines, with its totals', async () => {
    const { ada } = await startParlor();
    const first = await ada.run('pingpong', { number: '1000' });
    expect(seen(first).split('\n')[1]).toBe(
      '16, 17, Ping, 19, Pong, Ping, 22, 23, Ping, Pong, 26, Ping, 28, 29, Ping-Pong',
    );
    expect(textOf(first)).toContain('Terms 1 to 120 of 1000\n\n**In all**\nPing: 267\nPong: 134\nPing-Pong: 66');

    const second = await ada.press('Next', first);
    expect(second).toMatchObject({ id: first.id, content: expect.stringMatching(/^121, 122, Ping/) });
    expect((await ada.press('Previous', second)).content).toBe(first.content);
    const last = await ada.press('Last', second);
    expect(last.content).toMatch(/998, Ping, Pong$/);
    expect(buttonOf(last, 'Next').disabled).toBe(true);
    expect((await ada.press('First', last)).content).toBe(first.content);

    expect((await ada.submit(await ada.openModal('Go to', first), '1001')).content).toContain('the most is 1000');
    expect(seen(await ada.submit(await ada.openModal('Go to', first), '509'))).toMatch(/^509, Ping-Pong\n511,/);
  });

  it('pages after a restart with the longest number and rules, and gives others a private copy', async () => {
    const { ada, bob, restart } = await startParlor();
    const rules = [2, 3, 5, 7, 11, 10n ** 30n].map((divisor) => `${divisor}=${'*'.repeat(20)}`).join(', ');
    const first = await ada.run('pingpong', { number: '1e30', rules, from: `${10n ** 30n - 1000n}` });
    await restart();
    const copy = await bob.press('Last', first);
    expect(isPrivate(copy)).toBe(true);
    expect(seen(copy).endsWith(Array(3).fill('\\*'.repeat(20)).join('-'))).toBe(true);
    expect(ada.current(first.id).content).toBe(first.content);
    expect(await bob.press('First', copy)).toMatchObject({ id: copy.id, content: expect.stringMatching(/^1,/) });
  });

  it('keeps every number on a page, and under it, narrow enough for a phone', async () => {
    const { ada } = await startParlor();
    for (const end of [10n ** 24n - 1n, 10n ** 24n, 10n ** 30n]) {
      const page = await ada.run('pingpong', { number: `${end}`, from: `${end - 20n}` });
      expect(textOf(page).match(/\S{33,}/g)).toBeNull();
    }
  });

  it('holds a word of your own together on a page, as plain text', async () => {
    const { ada } = await startParlor();
    const page = await ada.run('pingpong', { number: '3', from: '2', rules: '2=@here, 3=a *b' });
    expect(page.content).toBe('@\u2060here, a\u2060\u00a0\u2060\\*\u2060b');
  });

  it('takes rules and a starting term, and points out wrong ones', async () => {
    const { ada } = await startParlor();
    const run = async (options) => (await ada.run('pingpong', { number: '6', ...options })).content;
    expect(await run({ rules: '2=@everyone, 3=`b`' })).toBe(
      '1,@\u200beveryone,\\`b\\`,@\u200beveryone,5,@\u200beveryone-\\`b\\`',
    );
    expect(await run({ from: '4' })).toBe('4, Pong, Ping');
    expect(await run({ rules: '2=a, b' })).toContain('Rule 2');
    expect(await run({ from: '7' })).toContain('the most is 6');
    expect(await run({ number: `${10n ** 30n + 1n}` })).toContain(
      'the most is 1,000,000,000,000,000,000,000,000,000,000',
    );
  });

  it('downloads a count that fits the upload limit, and otherwise says how far one would go', async () => {
    const { ada, discord } = await startParlor({ attachmentSizeLimit: 2 ** 20 });
    const download = async (number) => ada.press('Download', await ada.run('pingpong', { number }));
    const [, furthest] = /count to ([\d,]+)\./.exec((await download('1e30')).content)!;
    const { data } = discord.file((await download(furthest)).attachments[0].id)!;
    expect(2 ** 20 - data.length).toBeLessThan(10);
    expect(Buffer.from(data).toString().trim().split(/[,\n]/)).toHaveLength(Number(furthest.replace(',', '')));
  });
});
