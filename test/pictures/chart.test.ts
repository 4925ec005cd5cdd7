import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { createSay, sayIn } from '../../src/locales/index.js';
import { drawChart } from '../../src/pictures/chart.js';
import { canDraw, legendOf, writeLegend } from '../../src/pictures/legend.js';

const chart = {
  title: 'A House',
  rooms: [
    { x: 2, y: 1, name: 'Hall' },
    { x: 3, y: 1, name: 'Den' },
    { x: 3, y: 2, name: 'Attic' },
  ],
  doors: [
    { from: 0, to: 1 },
    { from: 1, to: 2 },
  ],
  route: [0],
};

async function pixels(drawn, say = sayIn()) {
  const image = await loadImage(drawChart(drawn, legendOf(drawn, say)));
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return {
    width: image.width,
    height: image.height,
    data: Buffer.from(pen.getImageData(0, 0, image.width, image.height).data),
  };
}

describe('the map picture', () => {
  it('is a PNG cropped to the rooms that it shows', async () => {
    const moved = { ...chart, rooms: chart.rooms.map((room) => ({ ...room, x: room.x - 2, y: room.y + 1 })) };
    const oneRow = { ...chart, rooms: chart.rooms.slice(0, 2), doors: [] };
    expect((await pixels(moved)).data.equals((await pixels(chart)).data)).toBe(true);
    expect((await pixels(oneRow)).height).toBeLessThan((await pixels(chart)).height);
  });

  it.each([
    ['names', { rooms: chart.rooms.map((room) => ({ ...room, name: 'Cellar' })) }],
    ['the route', { route: [0, 1, 0] }],
    ['locks', { doors: chart.doors.map((door) => ({ ...door, locked: true })) }],
    ['marks', { rooms: chart.rooms.map((room) => ({ ...room, mark: 'foe' })) }],
  ])('shows %s', async (_, change) => {
    expect((await pixels({ ...chart, ...change })).data.equals((await pixels(chart)).data)).toBe(false);
  });

  it('shows the mark and the key of a room that was only glimpsed', async () => {
    // The first room has both, so that the legend is the same each time.
    const [hall, den] = [{ ...chart.rooms[0], mark: 'foe', hasKey: true }, chart.rooms[1]];
    const pictures = new Set();
    for (const seen of [{}, { mark: 'foe' }, { hasKey: true }, { mark: 'foe', hasKey: true }]) {
      pictures.add((await pixels({ ...chart, rooms: [hall, den, { x: 3, y: 2, ...seen }] })).data.toString('base64'));
    }
    expect(pictures.size).toBe(4);
  });

  it('draws a legend in Cyrillic, and leaves one in Japanese to the message', async () => {
    const saying = (text: string) => createSay('ru', `legend-you = ${text}`);
    // Letters that a font lacks would all come out as the same box.
    const [one, other] = [await pixels(chart, saying('вы')), await pixels(chart, saying('ты'))];
    expect(one.data.equals(other.data)).toBe(false);
    expect(['вы здесь', 'aquí', '現在地'].map((text) => canDraw(legendOf(chart, saying(text))))).toEqual([
      true,
      true,
      false,
    ]);
    expect(writeLegend(legendOf(chart, saying('現在地')))).toBe('📍 現在地 · 1️⃣ order entered · 🟪 door');
  });

  it('draws a long route that jumps like a short one through the same doors', async () => {
    const jumping = [0, 1, 2, ...Array.from({ length: 117 }, (_, step) => (step % 2) * 2)];
    const [long, short] = [
      await pixels({ ...chart, route: jumping }),
      await pixels({ ...chart, route: [0, 1, 2, 1, 0] }),
    ];
    expect(long.data.equals(short.data)).toBe(true);
  });
});
