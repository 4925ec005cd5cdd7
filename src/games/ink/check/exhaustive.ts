import type { StoryState } from '../game.js';
import { FEWEST_QUESTIONS } from './house-rules.js';
import type { Trail } from './trail.js';
import type { Position, Walker } from './walker.js';

interface Node {
  trail: Trail;
  sources: Node[];
  typed: boolean;
  /** An ending or a fault lies ahead. */
  leadsOut: boolean;
}

export interface Searched {
  states: number;
  /** Ways into a cycle of typed questions that no sampled answer left. Another answer might. */
  doubtful: Trail[];
}

const TRAP = 'From here the choices go round for ever: no ending can be reached.';

const MOST_STATES = 100_000;

/** Searches on until it is done, or `shouldContinue`, which is told how many moves are waiting, pauses it. */
export type Search = (shouldContinue: (waiting: number) => boolean) => Searched | undefined;

/** Tries every option of every state, nearest first. */
export function createSearch(walker: Walker, seeds: string[], keyOf: (state: StoryState) => string): Search {
  const nodes = new Map<string, Node>();
  // A Set is a queue that lets go of each state once it is searched.
  const queue = new Set<() => void>(seeds.map((seed) => () => meet(walker.start(seed))));

  function meet(position: Position | undefined, source?: Node): void {
    if (!position || position.state.scene.ending) {
      if (source) source.leadsOut = true;
      return;
    }
    // A known state is searched again if this path to it asks another number of questions, which a house rule counts.
    const key = `${keyOf(position.state)} ${Math.min(position.trail.questions, FEWEST_QUESTIONS)}`;
    const known = nodes.get(key);
    const node = known ?? {
      trail: position.trail,
      sources: [],
      typed: position.state.scene.question !== undefined,
      leadsOut: false,
    };
    if (source) node.sources.push(source);
    if (known) return;
    nodes.set(key, node);
    for (const option of position.options.flat()) queue.add(() => meet(walker.take(position, option), node));
  }

  return (shouldContinue) => {
    for (const move of queue) {
      if (nodes.size > MOST_STATES || queue.size > walker.tally.room || !shouldContinue(queue.size)) return undefined;
      queue.delete(move);
      move();
    }
    return findTraps([...nodes.values()], walker);
  };
}

function findTraps(all: Node[], walker: Walker): Searched {
  const free = withSources(all.filter(({ leadsOut }) => leadsOut));
  const hopeful = withSources(all.filter((node) => node.typed && !free.has(node)));
  const entrances = all.filter(
    (node) => !free.has(node) && (!node.trail.from || node.sources.some((source) => free.has(source))),
  );
  // A story with no way out anywhere is meant to go round, as by returning to its menu. That gets a warning.
  for (const node of free.size > 0 ? entrances : [])
    if (!hopeful.has(node)) walker.report({ kind: 'trap', message: TRAP, trail: node.trail });
  return { states: all.length, doubtful: entrances.filter((node) => hopeful.has(node)).map(({ trail }) => trail) };
}

/** `targets` and every node from which one of them can be reached. */
function withSources(targets: Node[]): Set<Node> {
  const reached = new Set(targets);
  for (const node of reached) for (const source of node.sources) reached.add(source);
  return reached;
}
