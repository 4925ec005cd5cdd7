import type { Chart, Move, Scene } from '../../../src/adventure/game.js';

export type Policy = (scene: Scene) => { kind: 'move'; id: string } | { kind: 'answer'; value: string | number };

const STEPS: Record<string, [number, number]> = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0], L: [-1, 0], R: [1, 0] };

export function offered(scene: Scene): Move[] {
  return scene.moves.filter(({ disabled }) => !disabled);
}

export function standing({ status = '' }: Scene): { hp: number; maxHp: number; keys: number } {
  const [, hp, maxHp] = /(\d+)\/(\d+) ·/.exec(status) ?? [];
  return { hp: Number(hp), maxHp: Number(maxHp), keys: Number(/(\d)\/3 keys/.exec(status)?.[1]) };
}

/**
 * Reads the map, and gives the door towards the nearest room worth visiting: the study once it will open, otherwise
 * somewhere new, and only then somewhere that `postponed` names by its square.
 */
export function nextDoor(scene: Scene, postponed: Set<string>): Move | undefined {
  const { chart } = scene;
  if (!chart) return undefined;
  const routes = routesFrom(chart);
  const wishes: ((index: number) => boolean)[] = [
    (index) => isStudy(index) && standing(scene).keys >= 3,
    (index) => !isStudy(index) && !chart.route.includes(index) && !postponed.has(squareOf(chart, index)),
    (index) => !isStudy(index) && (!chart.route.includes(index) || chart.rooms[index]?.mark === 'foe'),
  ];
  function isStudy(index: number): boolean {
    return chart?.rooms[index]?.mark === 'master';
  }

  for (const wanted of wishes) {
    for (const [index, [first]] of routes) {
      const door = first === undefined || !wanted(index) ? undefined : doorTo(scene, chart, first);
      if (door) return door;
    }
  }
  return undefined;
}

export function squareOf(chart: Chart, index: number): string {
  return `${chart.rooms[index]?.x},${chart.rooms[index]?.y}`;
}

/** The square behind a door. */
export function beyond(chart: Chart, { shortcut = '' }: Move): string {
  const { x, y } = chart.rooms[chart.route.at(-1) ?? 0] ?? { x: 0, y: 0 };
  const [dx, dy] = STEPS[shortcut] ?? [0, 0];
  return `${x + dx},${y + dy}`;
}

function doorTo(scene: Scene, chart: Chart, index: number): Move | undefined {
  return offered(scene).find((move) => move.id.startsWith('go:') && beyond(chart, move) === squareOf(chart, index));
}

/** Nearest first, and never through foes. */
function routesFrom({ rooms, doors, route }: Chart): Map<number, number[]> {
  const routes = new Map<number, number[]>([[route.at(-1) ?? 0, []]]);
  for (const [index, way] of routes) {
    if (way.length > 0 && rooms[index]?.mark === 'foe') continue;
    for (const { from, to } of doors) {
      const next = from === index ? to : to === index ? from : undefined;
      if (next !== undefined && !routes.has(next)) routes.set(next, [...way, next]);
    }
  }
  return routes;
}
