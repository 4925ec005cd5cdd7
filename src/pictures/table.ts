import { cellsOf, type Headers } from '../primes/table.js';
import { drawPng, SANS } from './canvas.js';

const FONT_SIZE = 24;
// Every digit gets the same room, so that the columns line up whatever the font does.
const DIGIT = 15;
const PADDING = 12;
const ROW_HEIGHT = 44;
const COLOURS = {
  header: { fill: '#5b45b8', text: '#ffffff' },
  square: { fill: '#ffd166', text: '#3a2a00' },
  even: { fill: '#ffffff', text: '#241f33' },
  odd: { fill: '#f1eefb', text: '#241f33' },
  grid: '#d5cfe8',
};

/** A multiplication table with tinted headers and the squares marked. */
export function drawTable(headers: Headers): Uint8Array {
  const cells = cellsOf(headers);
  const widths = (cells.at(-1) ?? []).map((cell) => Math.max(2, cell.length) * DIGIT + 2 * PADDING);
  const width = widths.reduce((sum, each) => sum + each, 1);
  const height = cells.length * ROW_HEIGHT + 1;

  return drawPng(width, height, (pen) => {
    pen.fillStyle = COLOURS.grid;
    pen.fillRect(0, 0, width, height);
    pen.font = `${FONT_SIZE}px "${SANS}"`;
    pen.textAlign = 'center';
    pen.textBaseline = 'middle';
    for (const [y, row] of cells.entries()) {
      let right = 0;
      for (const [x, cell] of row.entries()) {
        const isSquare = headers.rows[y - 1] === headers.columns[x - 1];
        const colours = COLOURS[x === 0 || y === 0 ? 'header' : isSquare ? 'square' : y % 2 ? 'even' : 'odd'];
        const cellWidth = widths[x] ?? 0;
        right += cellWidth;
        pen.fillStyle = colours.fill;
        pen.fillRect(right - cellWidth + 1, y * ROW_HEIGHT + 1, cellWidth - 1, ROW_HEIGHT - 1);
        pen.fillStyle = colours.text;
        for (let at = 0; at < cell.length; at++) {
          pen.fillText(cell.charAt(at), right - PADDING - (cell.length - at - 0.5) * DIGIT, (y + 0.5) * ROW_HEIGHT + 1);
        }
      }
    }
  });
}
