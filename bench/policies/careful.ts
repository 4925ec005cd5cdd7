import type { Chart, ChartRoom, Move, Scene } from '../../src/adventure/game.js';
import { carefulFightMove, isFight } from './fight.js';
import { answer, enabled, move, type Player } from './player.js';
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

/** Reads the card, weighs each choice, solves the locks, and goes to the study once it has three keys. */
export function carefulPlayer(name = 'Ada'): Player {
  const visited = new Set<string>();
  /** Rooms put off until nothing else is left: an unsolved door, or a fight that looked too hard. */
  const postponed = new Set<string>();
  let target = '';
  let lastResort = false;

  const walk = (scene: Scene, chart: Chart): string => {
    const ways = waysFrom(chart, (room) => visited.has(place(room)) && room.mark !== 'foe');
    const left = ways.filter(
      ({ room }) => room.mark !== 'master' && (room.mark === 'foe' || !visited.has(place(room))),
    );
    const study = hasKeys(scene) ? ways.find(({ room }) => room.mark === 'master') : undefined;
    const fresh = left.find(({ room }) => !postponed.has(place(room)));
    const way = study ?? fresh ?? left.find(({ room }) => room.mark !== 'foe') ?? left[0];
    const doors = enabled(scene).filter(({ id }) => id.startsWith('go:'));
    if (study && scene.moves.some(({ id }) => id === 'hurry')) return 'hurry';
    target = way ? place(way.room) : '';
    lastResort = !fresh;
    return (doors.find(({ shortcut = '' }) => way?.first.includes(shortcut)) ?? doors[0])?.id ?? 'leave';
  };

  return (scene) => {
    const { chart } = scene;
    if (!chart) return answer(name);
    if (isFight(scene)) return move(carefulFightMove(scene));
    if (scene.question) {
      const solution = solve(scene.text);
      if (solution !== undefined) return answer(solution);
      postponed.add(target);
      return move(lastResort ? 'force' : 'leave');
    }
    const here = place(chart.rooms[chart.route.at(-1) ?? 0]);
    visited.add(here);
    const fight = scene.moves.find(({ id }) => id === 'fight');
    const remedy = enabled(scene).find(
      ({ id, label }) => id.startsWith('heal:') && wounds(scene) >= number(label, /heal (\d+)/),
    );
    const best = enabled(scene)
      .filter(({ id }) => id.startsWith('deed:'))
      .map((deed) => ({ id: deed.id, worth: worth(scene, deed) }))
      .sort((a, b) => b.worth - a.worth)[0];
    if (remedy) return move(remedy.id);
    if (best && best.worth > 1) return move(best.id);
    if (!fight) return move(walk(scene, chart));
    const daunting = fight.label.includes('deadly') || (fight.label.includes('dangerous') && health(scene) < 18);
    if (!daunting || (postponed.has(here) && target === here)) return move('fight');
    postponed.add(here);
    target = '';
    return move(enabled(scene).find(({ id }) => id.startsWith('go:'))?.id ?? 'fight');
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
  const price = number(label, /(\d+) health/) + 0.4 * number(label, /(\d+) coins/);
  return odds * value(gain) + (1 - odds) * value(risk) - price;
}

/** The captured number; 1 for a match that captures none, and 0 for no match. */
function number(text: string, pattern: RegExp): number {
  const match = pattern.exec(text);
  return match ? Number(match[1]) || 1 : 0;
}

function health({ status = '' }: Scene): number {
  return number(status, /(\d+)\//);
}

function wounds(scene: Scene): number {
  return number(scene.status ?? '', /\/(\d+)/) - health(scene);
}

function hasKeys({ status = '' }: Scene): boolean {
  return /[34]\/3 keys/.test(status);
}

function place(room: ChartRoom | undefined): string {
  return `${room?.x},${room?.y}`;
}

/** The other rooms on the chart, nearest first, each with the shortcuts that may start the walk there. */
function waysFrom(chart: Chart, passable: (room: ChartRoom) => boolean): { room: ChartRoom; first: string }[] {
  const start = chart.route.at(-1) ?? 0;
  const firsts = new Map([[start, '']]);
  const ways = [];
  for (const [index, first] of firsts) {
    const room = chart.rooms[index];
    if (!room) continue;
    if (first) ways.push({ room, first });
    if (first && !passable(room)) continue;
    for (const { from, to } of chart.doors) {
      const other = from === index ? to : to === index ? from : start;
      const next = chart.rooms[other];
      if (next && !firsts.has(other)) firsts.set(other, first || shortcuts(room, next));
    }
  }
  return ways;
}

function shortcuts(from: ChartRoom, to: ChartRoom): string {
  if (from.x === to.x) return to.y < from.y ? 'N' : 'S';
  return to.x < from.x ? 'WL' : 'ER';
}
