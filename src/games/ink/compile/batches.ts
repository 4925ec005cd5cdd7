// inkjs holds some hundreds of bytes for each byte that it compiles, so a translated story is compiled a part at a time.
import type { CompiledStory } from '../game.js';
import type { CompiledInk } from './finish.js';

const BATCH_LENGTH = 40_000;
const KNOT = /^=== (function )?(\w+).*/;
const DECLARATION = /^(?:VAR|# ending:) (\w+) =.*/gm;
const EXTERNAL = /^EXTERNAL .*/gm;

type Knots = Record<string, unknown[]>;

/**
 * Gives what `compile` would make of the whole. It takes only ink such as the Twine translator writes, in which a knot
 * may divert to another or call it, but neither reaches inside it nor reads its visit count.
 */
export function compileInBatches(
  ink: string,
  compile: (ink: string) => CompiledInk,
  batchLength: number = BATCH_LENGTH,
): CompiledInk {
  if (ink.length <= batchLength) return compile(ink);
  const externals = ink.match(EXTERNAL) ?? [];
  const [top = '', ...knots] = ink.replace(EXTERNAL, '').split(/^(?==== )/m);
  const declarations = new Map(Array.from(top.matchAll(DECLARATION), ([line, name = '']) => [name, line]));
  const standIns = new Map(knots.map((knot) => [nameOf(knot), standInFor(knot)]));

  /** Adds what the part names and does not hold: declarations, and an empty knot for each of the other knots. */
  function compilePart(head: string, own: string[]): CompiledInk {
    const words = new Set([head, ...own].join('\n').match(/\w+/g));
    for (const knot of own) words.delete(nameOf(knot));
    const named = (lines: Map<string, string>): string[] => [...words].flatMap((word) => lines.get(word) ?? []);
    // Sorting puts the tags above the variables, where they must be.
    const opening = head || named(declarations).sort().join('\n');
    return compile([opening, ...externals, ...own, ...named(standIns)].join('\n'));
  }

  const frame = compilePart(top, []);
  if (!frame.ok) return frame;
  const story = JSON.parse(frame.text) as CompiledStory;
  const merged: Knots = {};
  for (const batch of inBatches(knots, batchLength)) {
    const part = compilePart('', batch);
    if (!part.ok) return part;
    const compiled = knotsOf(JSON.parse(part.text) as CompiledStory);
    const own = new Set(batch.map(nameOf));
    for (const [name, knot] of Object.entries(compiled)) {
      if (own.has(name)) merged[name] = knot;
      else if (standIns.has(name) && '#f' in Object(knot.at(-1))) throw new Error(`Another knot counts ${name}.`);
    }
  }
  for (const [name, part] of Object.entries(knotsOf(story))) merged[name] ??= part;
  (story['root'] as unknown[]).splice(-1, 1, merged);
  return { ...frame, text: JSON.stringify(story) };
}

function nameOf(knot: string): string {
  return KNOT.exec(knot)?.[2] ?? '';
}

function standInFor(knot: string): string {
  const [heading, isFunction] = KNOT.exec(knot) ?? [];
  return `${heading}\n${isFunction ? '~ return 0' : '-> DONE'}`;
}

/** In compiled ink, a container's last item holds its named parts. */
function knotsOf({ root }: CompiledStory): Knots {
  return (root as unknown[]).at(-1) as Knots;
}

function* inBatches(knots: string[], batchLength: number): Generator<string[]> {
  let [from, length] = [0, 0];
  for (const [at, knot] of knots.entries()) {
    length += knot.length;
    if (length < batchLength && at < knots.length - 1) continue;
    yield knots.slice(from, at + 1);
    [from, length] = [at + 1, 0];
  }
}
