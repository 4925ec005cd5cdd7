import { variablesOf, type Option } from './options.js';
import { createRandom, pick, type Random } from './random.js';
import type { Spot, Walker } from './walker.js';

const MOST_CELLS = 4_000;
const VALUES_PER_VARIABLE = 12;
/** How many moves a walk goes on for without finding anything new. */
const PATIENCE = 12;
const FRESH_START = 0.03;

/** Something that a state can show, such as a choice on offer, with one saved state that shows it. */
interface Cell {
  spot: Spot;
  seen: number;
}

export interface Guide {
  /** Files a state under everything that it shows. Every search feeds it. */
  notice(spot: Spot, room: number): void;
  /** Walks from saved states that show something rare, favouring the choices taken least. */
  explore(walker: Walker, goOn: () => boolean): void;
}

export function createGuide(): Guide {
  const random = createRandom('guide');
  const cells = new Map<string, Cell>();
  const values = new Map<string, Set<string>>();
  const tried = new Set<string>();
  let walks = 0;

  function traitsOf({ state, options }: Spot): string[] {
    const offered = options.map(([option]) => nameOf(option));
    const traits = [...offered, offered.join()];
    for (const [name, value] of Object.entries(variablesOf(state))) {
      const known = values.get(name) ?? new Set();
      const text = typeof value === 'object' ? JSON.stringify(value) : String(value as string);
      // A score or a clock would otherwise make every state look new.
      if (known.size < VALUES_PER_VARIABLE) values.set(name, known.add(text));
      if (known.has(text)) traits.push(`${name}=${text}`);
    }
    return traits;
  }

  function notice(spot: Spot, room: number): void {
    if (spot.options.length === 0) return;
    for (const trait of traitsOf(spot)) {
      const cell = cells.get(trait);
      if (!cell) {
        if (cells.size < Math.min(MOST_CELLS, room)) cells.set(trait, { spot, seen: 1 });
      } else if (random() * ++cell.seen < 1) cell.spot = spot;
    }
  }

  function explore(walker: Walker, goOn: () => boolean): void {
    const { taken } = walker.tally;
    const rarity = (count = 0): number => 1 / (count + 0.1);

    while (goOn()) {
      const cell =
        random() < FRESH_START ? undefined : weighted([...cells.values()], ({ seen }) => seen ** -1.5, random);
      if (cell) cell.seen++;
      let spot = cell?.spot ?? walker.start(`guided-${++walks}`);

      for (let left = cell ? PATIENCE : 20 * PATIENCE; spot && left > 0 && goOn(); left--) {
        const group: Option[] = weighted(spot.options, ([first]) => rarity(taken.get(nameOf(first))), random) ?? [];
        const option = group.find(({ key }) => !tried.has(key)) ?? pick(group, random);
        if (!option) break;
        tried.add(option.key);
        const known = cells.size;
        spot = walker.take(spot, option);
        if (cells.size > known) left = Math.max(left, PATIENCE);
      }
    }
  }

  return { notice, explore };
}

function nameOf(option: Option | undefined): string {
  return option && 'choice' in option ? option.choice : (option?.key ?? '');
}

function weighted<Item>(items: Item[], weigh: (item: Item) => number, random: Random): Item | undefined {
  const weights = items.map(weigh);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, at) => (left -= weights[at] ?? 0) < 0) ?? items.at(-1);
}
