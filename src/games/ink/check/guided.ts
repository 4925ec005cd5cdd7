import { variablesOf, type Option } from './options.js';
import { createRandom, pick, type Random } from './random.js';
import type { Position, Walker } from './walker.js';

const MOST_CELLS = 4_000;
const VALUES_PER_VARIABLE = 12;
/** How many moves a walk goes on for without finding anything new. */
const PATIENCE = 12;
const FRESH_START = 0.03;

/** A feature of a state, such as a choice on offer, with one saved state that has it. */
interface Feature {
  position: Position;
  seen: number;
}

export interface Guide {
  /** Indexes a state by each feature that it shows. Every search calls this. */
  notice(position: Position, room: number): void;
  /** Walks from saved states that show something rare, favouring the choices taken least. */
  explore(walker: Walker, shouldContinue: () => boolean): void;
}

export function createGuide(): Guide {
  const random = createRandom('guide');
  const cells = new Map<string, Feature>();
  const values = new Map<string, Set<string>>();
  const tried = new Set<string>();
  let walks = 0;

  function traitsOf({ state, options }: Position): string[] {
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

  function notice(position: Position, room: number): void {
    if (position.options.length === 0) return;
    for (const trait of traitsOf(position)) {
      const cell = cells.get(trait);
      if (!cell) {
        if (cells.size < Math.min(MOST_CELLS, room)) cells.set(trait, { position, seen: 1 });
      } else if (random() * ++cell.seen < 1) cell.position = position;
    }
  }

  function explore(walker: Walker, shouldContinue: () => boolean): void {
    const { taken } = walker.tally;
    const rarity = (count = 0): number => 1 / (count + 0.1);

    while (shouldContinue()) {
      const cell =
        random() < FRESH_START ? undefined : weighted([...cells.values()], ({ seen }) => seen ** -1.5, random);
      if (cell) cell.seen++;
      let position = cell?.position ?? walker.start(`guided-${++walks}`);

      for (let left = cell ? PATIENCE : 20 * PATIENCE; position && left > 0 && shouldContinue(); left--) {
        const group: Option[] = weighted(position.options, ([first]) => rarity(taken.get(nameOf(first))), random) ?? [];
        const option = group.find(({ key }) => !tried.has(key)) ?? pick(group, random);
        if (!option) break;
        tried.add(option.key);
        const known = cells.size;
        position = walker.take(position, option);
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
