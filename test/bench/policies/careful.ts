import type { Chart, Move, Scene } from '../../../src/adventure/game.js';
import { beyond, nextDoor, offered, type Policy, squareOf, standing } from './explorer.js';
import { carefulFightMove, isFight } from './fight.js';
import { solve } from './puzzles.js';

/** What a phrase in the Choices panel is worth, in health. A captured number multiplies it. */
const VALUES: [RegExp, number][] = [
  [/\+(\d+) max health/, 1],
  [/\+(\d+)% to hit/, 0.5],
  [/\+(\d+) damage/, 6],
  [/\+(\d+) armour/, 8],
  [/\+(\d+) coins/, 0.4],
  [/Tonic|Phoenix/, 10],
  [/Bandage|Firebomb/, 6],
  [/Smoke|Pepper|Net|Brandy|Salt|Whetstone|Hand mirror/, 3],
  [/the (mourning|minute|final|fifth|christening)/, 9],
  [/the (marrow|glowing|music|oil|paste|pair)/, 4],
  [/no fight/, 12],
  [/an ambush/, 4],
  [/you win/, 100],
  [/ends unwon/, -250],
  [/lose (\d+) health/, -1],
  [/(\d+) points/, 0.02],
];

/** Weighs each choice, solves the locks, and goes to the study once it has three keys. Use a new one for each game. */
export function carefulPlayer(): Policy {
  /** Squares put off until nothing else is left: an unsolved door, or a fight that looked too hard. */
  const postponed = new Set<string>();
  let ahead = '';
  const putOff = (square: string): boolean => !postponed.has(square) && Boolean(postponed.add(square));

  const inRoom = (scene: Scene, chart: Chart): Move | undefined => {
    const moves = offered(scene);
    const remedy = moves.find(
      ({ id, label }) => id.startsWith('heal:') && wounds(scene) >= number(label, /heal (\d+)/),
    );
    const [deed] = moves
      .filter((move) => move.id.startsWith('deed:') && worth(scene, move) > 1)
      .sort((a, b) => worth(scene, b) - worth(scene, a));
    if (remedy ?? deed) return remedy ?? deed;

    const fight = moves.find(({ id }) => id === 'fight');
    if (!fight) return moves.find(({ id }) => id === 'hurry') ?? nextDoor(scene, postponed);
    const daunting = fight.label.includes('deadly') || (fight.label.includes('dangerous') && standing(scene).hp < 18);
    const retreats = daunting && putOff(squareOf(chart, chart.route.at(-1) ?? 0));
    return retreats ? moves.find(({ id }) => id.startsWith('go:')) : fight;
  };

  return (scene) => {
    const { chart } = scene;
    if (!chart) return { kind: 'answer', value: 'Ada' };
    if (isFight(scene)) return { kind: 'move', id: carefulFightMove(scene) };
    if (scene.question) {
      const value = solve(scene.text);
      return value === undefined ? { kind: 'move', id: putOff(ahead) ? 'leave' : 'force' } : { kind: 'answer', value };
    }
    const move = inRoom(scene, chart);
    if (move) ahead = beyond(chart, move);
    return { kind: 'move', id: move?.id ?? 'leave' };
  };
}

function worth(scene: Scene, { label }: Move): number {
  if (label.includes('may kill')) return -1;
  if (label.startsWith('Talk')) return 10;
  const lines = scene.panels?.find(({ title }) => title.startsWith('Choices'))?.text.split('\n') ?? [];
  const line = lines.find((text) => text.includes(`**${label.replace(/ \(.*/, '')}**`)) ?? '';
  const [gain = '', risk = ''] = line.replace(/.*\*\*|; better odds.*/g, '').split('if it fails');
  const odds = (number(label, /(\d+)%/) || 100) / 100;
  const value = (text: string): number =>
    VALUES.reduce((sum, [pattern, each]) => sum + each * number(text, pattern), 0) +
    Math.min(wounds(scene), number(text, /heal (\d+)/)) +
    (/% for \d/.test(text) && !/sword|Scythe|Blunderbuss|Rapier|Axe/.test(scene.status ?? '') ? 8 : 0);
  // Once the game is won, only the score matters.
  if (odds === 1 && gain.includes('you win')) return value(gain);
  const price = number(label, /(\d+) health/) + 0.4 * number(label, /(\d+) coins/);
  return odds * value(gain) + (1 - odds) * value(risk) - price;
}

/** The captured number; 1 for a match that captures none, and 0 for no match. */
function number(text: string, pattern: RegExp): number {
  const match = pattern.exec(text);
  return match ? Number(match[1]) || 1 : 0;
}

function wounds(scene: Scene): number {
  const { hp, maxHp } = standing(scene);
  return maxHp - hp;
}
