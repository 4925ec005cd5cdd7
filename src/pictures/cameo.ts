import { fade, type Pen } from './canvas.js';

const GILT = ['#f8e3a1', '#c79a3e', '#7a5218', '#d9b25a'];
const BEADS = 44;

/** A gilt oval frame around a pool of colour. `width` and `height` are the pool's, from its centre. */
export function drawCameo(pen: Pen, x: number, y: number, width: number, height: number, pool: string[]): void {
  const gilt = fade(pen.createLinearGradient(x - width, y - height, x + width, y + height), GILT);
  fillOval(pen, '#00000030', x + 0.8, y + 1.6, width + 6.5, height + 6.5);
  fillOval(pen, gilt, x, y, width + 6, height + 6);
  fillOval(pen, '#4a2f0c', x, y, width + 4.6, height + 4.6);
  for (let bead = 0; bead < BEADS; bead++) {
    const angle = (bead / BEADS) * 2 * Math.PI;
    fillOval(pen, gilt, x + (width + 3) * Math.cos(angle), y + (height + 3) * Math.sin(angle), 1.7);
  }
  fillOval(pen, gilt, x, y, width + 1.4, height + 1.4);
  fillOval(pen, fade(pen.createRadialGradient(x, y - height / 4, 0, x, y, height), pool), x, y, width, height);
}

/** A blob of red wax, pressed flat in the middle. */
export function drawSeal(pen: Pen, x: number, y: number, radius: number): void {
  const wax = fade(pen.createLinearGradient(x - radius, y - radius, x + radius, y + radius), ['#c93a36', '#761219']);
  for (const [colour, drop] of [['#00000038', 1.6] as const, [wax, 0] as const]) {
    pen.beginPath();
    for (let angle = 0; angle < 2 * Math.PI; angle += 0.05) {
      const reach = radius + 1.3 * Math.sin(5 * angle + 1) + Math.sin(9 * angle) + 1.2 * Math.sin(2 * angle);
      pen.lineTo(x + drop / 2 + reach * Math.cos(angle), y + drop + reach * Math.sin(angle));
    }
    pen.fillStyle = colour;
    pen.fill();
  }
  fillOval(pen, '#e2665a', x + 0.6, y + 0.8, radius - 7);
  fillOval(pen, '#5c0c12', x - 0.4, y - 0.6, radius - 7);
  fillOval(pen, '#8f1b20', x, y, radius - 7.6);
}

export function fillOval(pen: Pen, fill: Pen['fillStyle'], x: number, y: number, width: number, height = width): void {
  pen.fillStyle = fill;
  pen.beginPath();
  pen.ellipse(x, y, width, height, 0, 0, 2 * Math.PI);
  pen.fill();
}
