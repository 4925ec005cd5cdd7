import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { buttonOf, isPrivate, labelsOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

const widthOf = ({ content }): number => content.split('\n').at(-2).length;

describe('/primes', () => {
  it('shows the table with aligned columns and an empty corner', async () => {
    const { ada } = await startParlor();
    const table = ['   |  2 |  3 |  5 |', ' 2 |  4 |  6 | 10 |', ' 3 |  6 |  9 | 15 |', ' 5 | 10 | 15 | 25 |'];
    expect((await ada.run('primes', { count: '3' })).content).toBe(['```', ...table, '```'].join('\n'));
    expect((await ada.run('primes', { count: '10' })).content).toContain('841 |');
  });

  it('asks privately for a whole number greater than 1', async () => {
    const { ada } = await startParlor();
    for (const count of ['1', '0', '-3', '2.5', 'four']) {
      const message = await ada.run('primes', { count });
      expect(message.content).toContain('whole number greater than 1');
      expect(isPrivate(message)).toBe(true);
    }
    expect((await ada.run('primes', { count: '1' })).content).toMatch(/greater than 1\.$/);
    expect((await ada.run('primes', { count: '1000000001' })).content).toMatch(/^That number is too large/);
  });

  it('adds buttons and a picture to a whole table only if it is wider than a phone', async () => {
    const { ada, discord } = await startParlor();
    for (let count = 2; count <= 10; count++) {
      const table = await ada.run('primes', { count: String(count) });
      const wraps = widthOf(table) > 36;
      expect(table.content.split('\n')).toHaveLength(count + 3);
      expect(labelsOf(table)).toEqual(wraps ? ['Narrow', 'Download'] : []);
      expect(table.attachments.map(({ id, description }) => [discord.file(id)!.contentType, description])).toEqual(
        wraps ? [['image/png', expect.stringContaining(`Rows 1–${count} and columns 1–${count} of`)]] : [],
      );
    }
  });

  it('opens a window narrow, and keeps the chosen width through arrows, Go to, a restart and a copy', async () => {
    const { ada, bob, restart } = await startParlor();
    const narrow = await ada.run('primes', { count: '500' });
    expect(narrow.content).toContain('Rows 1–10 and columns 1–5 of 500');
    expect((await ada.press('Picture', narrow)).attachments[0].description).toContain('columns 1–10 of');
    const wide = await ada.press('Wide', narrow);
    expect(wide).toMatchObject({ id: narrow.id, content: expect.stringContaining('columns 1–10 of') });
    expect((await ada.press('Narrow', wide)).content).toBe(narrow.content);

    await restart();
    for (const isWide of [false, true]) {
      const panned = await ada.press('→', ada.current(narrow.id));
      const moved = await ada.submit(await ada.openModal('Go to', panned), '200', '300');
      for (const shown of [panned, moved, await bob.press('↓', moved)]) expect(widthOf(shown) > 36).toBe(isWide);
      await ada.press(isWide ? 'Narrow' : 'Wide', moved);
    }
  });

  it('marks a wide window as buttons with no width always have', async () => {
    const { ada } = await startParlor();
    const wide = await ada.press('Wide', await ada.run('primes', { count: '100', row: '11' }));
    expect(buttonOf(wide, '→').custom_id).toBe(`pr-right:${ada.seat.user.id}:100:11:10`);
  });

  it('narrows a whole table to a window, and widens it back', async () => {
    const { ada } = await startParlor();
    const whole = await ada.run('primes', { count: '10' });
    const right = await ada.press('→', await ada.press('Narrow', whole));
    expect(right.content).toContain('Rows 1–10 and columns 6–10 of 10');
    expect(widthOf(right)).toBeLessThanOrEqual(36);
    expect(await ada.press('Wide', right)).toMatchObject({
      content: whole.content,
      components: whole.components,
      attachments: whole.attachments,
    });
  });

  it('carries the whole table as a picture from 11 to 30, and keeps it while panning', async () => {
    const { ada, bob } = await startParlor();
    expect((await ada.run('primes', { count: '31' })).attachments).toEqual([]);
    expect((await ada.run('primes', { count: '11' })).attachments).toHaveLength(1);
    const first = await ada.run('primes', { count: '30' });
    expect(first.attachments[0].description).toContain('Rows 1–30 and columns 1–30');
    const lower = await ada.press('↓', first);
    expect(lower).toMatchObject({
      id: first.id,
      attachments: first.attachments,
      content: expect.stringContaining('Rows 11–20'),
    });
    expect(labelsOf(lower)).not.toContain('Picture');

    const copy = await bob.press('→', lower);
    expect([isPrivate(copy), copy.attachments.length]).toEqual([true, 1]);
  });

  slowIt('reaches the far corner exactly, and pans from there after a restart', async () => {
    const { ada, restart } = await startParlor();
    const corner = await ada.run('primes', { count: '1e9', row: '1e9', column: '1e9' });
    expect(corner.content).toContain(`22801763489 | ${22_801_763_489n ** 2n} |`);
    await restart();
    expect((await ada.press('↑', corner)).content).toContain('Rows 999,999,990–999,999,999 and column 1,000,000,000');
    const moved = await ada.submit(await ada.openModal('Go to', corner), '1000', '');
    expect(moved.content).toContain(`7919 | ${7919n * 22_801_763_489n} |`);
  });

  it('states its limits', async () => {
    const { ada } = await startParlor();
    expect((await ada.run('primes', { count: '1000000001' })).content).toContain('the most is 1,000,000,000');
    expect((await ada.run('primes', { count: '50', column: '51' })).content).toBe(
      'Column: That number is too large: the most is 50.',
    );
  });

  it('downloads a table that fits the upload limit, and otherwise says how large one could be', async () => {
    const { ada, discord } = await startParlor({ attachmentSizeLimit: 500_000 });
    const download = async (count) => ada.press('Download', await ada.run('primes', { count }));
    const [, most] = /table of (\d+) primes/.exec((await download('1e6')).content)!;
    const lines = Buffer.from(discord.file((await download(most)).attachments[0].id)!.data)
      .toString()
      .trim()
      .split('\n');
    expect(lines).toHaveLength(Number(most) + 1);
    expect(lines.slice(0, 2).map((line) => line.slice(0, 8))).toEqual([',2,3,5,7', '2,4,6,10']);
  });
});
