// A generated story is a tree, so that any part of it can be cut out.
import { createRandom } from '../../../src/games/ink/check/random.js';
import { twee } from '../../games/twine/play.js';

/** Markup, or markup round a body. */
export type Piece = string | [opens: string, body: Piece[], closes: string];
/** `passages` are keyed by their Twee heading, and Start is first. */
export interface Story {
  format: string;
  passages: Record<string, Piece[]>;
}

export const ROOMS = ['Hall', 'Loft', 'Yard'];
export const WORDS = ['key', 'Key', 'red key', 'banana', 'an', 'é', '2', '10', ''].map((word) => `"${word}"`);

/** Fills templates such as `‹num› + 1` from a grammar. A rule that nests has a twin, such as `numLeaf`, that does not. */
export function writerOf(seed: number, grammar: Record<string, string[]>) {
  const random = createRandom(`story ${seed}`);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  let count = 0;
  /** `#` becomes a number that is the same throughout one template, and new to the story. */
  function fill(template: string, depth = 0): string {
    const id = String(++count);
    return template.replace(/#(?![a-z])/g, id).replace(/‹(\w+)›/g, (_, rule) => {
      const isDeep = Object.hasOwn(grammar, `${rule}Leaf`) && (depth > 2 || random() < 0.45);
      return fill(pick(grammar[isDeep ? `${rule}Leaf` : rule]!), depth + 1);
    });
  }
  /** Each `…` in the template becomes a body of further pieces. */
  function piece(rule: string, depth: number): Piece[] {
    const [first = '', ...rest] = fill(pick(grammar[rule]!)).split('…');
    return rest.length === 0 ? [first] : [rest.reduce<Piece>((opens, closes) => join(opens, depth, closes), first)];
  }
  function join(opens: Piece, depth: number, closes: string): Piece {
    const body = [fill('w#'), ...pieces(pick([0, 1, 2]), depth + 1)];
    return typeof opens === 'string' ? [opens, body, closes] : [opens[0], [...opens[1], opens[2], ...body], closes];
  }
  function pieces(length: number, depth = 0): Piece[] {
    const rules = ['print', 'print', 'print', 'set', 'set', ...(depth < 2 ? ['block', 'block', 'link'] : [])];
    return Array.from({ length }, () => piece(random() < 0.03 ? 'rare' : pick(rules), depth)).flat();
  }
  /** Start and the rooms. Each but the last is sure to have a way on, and at most one question. */
  function rooms(): Record<string, Piece[]> {
    const entries = ['Start', ...ROOMS].map((name, at) => [
      // Parlor would end the game at a passage that only leads back to the start.
      ROOMS[at] ? name : `${name} [no-ending]`,
      [
        fill(`${name}#`),
        ...pieces(pick([2, 3, 4])),
        ...(random() < 0.3 ? piece('region', 1) : []),
        ...(random() < 0.15 ? piece('question', 0) : []),
        ...(at > 0 && random() < 0.1 ? piece('back', 0) : []),
        ...(ROOMS[at] ? [fill(`w# [[L#->${ROOMS[at]}]]`)] : []),
      ],
    ]);
    return Object.fromEntries(entries);
  }
  const sometimes = (heading: string, ...templates: string[]): Record<string, Piece[]> =>
    random() < 0.25 ? { [heading]: templates.map((template) => fill(template)) } : {};
  return { fill, rooms, sometimes };
}

const written = (pieces: Piece[]): string =>
  pieces.map((piece) => (typeof piece === 'string' ? piece : `${piece[0]} ${written(piece[1])} ${piece[2]}`)).join(' ');

export function sourceOf({ format, passages: { Start = [], ...others } }: Story): string {
  const rest = Object.entries(others).map(([heading, pieces]) => `\n:: ${heading}\n${written(pieces)}`);
  return twee(format, written(Start) + rest.join(''));
}

/** Cuts out whatever it can while `stillFails`, the largest parts first. */
export async function shrink(whole: Story, stillFails: (story: Story) => Promise<boolean>): Promise<Story> {
  const story = structuredClone(whole);
  async function cutFrom(pieces: Piece[]): Promise<void> {
    for (let size = pieces.length; size > 0; size = Math.floor(size / 2)) {
      for (let at = 0; at < pieces.length;) {
        const cut = pieces.splice(at, size);
        if (await stillFails(story)) continue;
        pieces.splice(at, 0, ...cut);
        at += size;
      }
    }
    for (const piece of pieces) if (typeof piece !== 'string') await cutFrom(piece[1]);
  }
  for (const pieces of Object.values(story.passages)) await cutFrom(pieces);
  return story;
}
