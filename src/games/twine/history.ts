// Going back, as Twine does it: to an earlier passage, with the variables as they were on arriving there.
import { EXTERNAL, HERE } from './runtime.js';
import { quote, type StoryContext, write } from './to-ink.js';
import { call, type Expr, type Node, shownLink, value, variable } from './tree.js';

/** For each of the latest passages, its name and the variables. Only a story that goes back keeps them. */
const MOMENTS = variable('moments');

/** `to` is a passage's name, true for the latest other passage, or false for the turn before. */
function placeOf(to: Expr): Expr {
  return call('findMoment', MOMENTS, to);
}

/** Does `otherwise` where there is nowhere to go back to. */
export function goBack(to: Expr, otherwise: Node[] = [], around = (go: Node[]): Node[] => go): Node {
  const go: Node = { is: 'goto', to: call('get', call('get', MOMENTS, placeOf(to)), value('')), backTo: placeOf(to) };
  return { is: 'if', test: call('atMost', value(0), placeOf(to)), yes: around([go]), no: otherwise };
}

export function backLink(label: Expr, to: Expr, otherwise: Node[]): Node {
  return goBack(to, otherwise, (go) => shownLink(label, go));
}

/** The ink that returns to a moment, which is then forgotten until its passage is entered again. */
export function rewind(place: string, book: StoryContext): string[] {
  const moments = write(MOMENTS, book);
  return [
    `~ moment = ${EXTERNAL}("get", ${moments}, ${place}, 0)`,
    `~ ${moments} = ${EXTERNAL}("put", ${moments}, "length", ${place})`,
    '-> recall ->',
  ];
}

export function goesBack({ variables }: StoryContext): boolean {
  return variables.has('moments');
}

/** The two tunnels, which can be written only once all of the story's variables are known. */
export function writeHistory(book: StoryContext): string[] {
  if (!goesBack(book)) return [];
  const moments = write(MOMENTS, book);
  const kept = [...book.variables].filter(([name]) => /^\$|^(?:passage|previous|history|turns|visits)$/.test(name));
  return [
    '=== remember ===',
    `~ moment = ${EXTERNAL}("put", 0, "", ${HERE})`,
    ...kept.map(([, own]) => `~ moment = ${EXTERNAL}("put", moment, ${quote(own)}, ${own})`),
    `~ ${moments} = ${EXTERNAL}("addMoment", ${moments}, moment, 0)`,
    '~ moment = ""',
    '->->',
    '=== recall ===',
    ...kept.map(([, own]) => `~ ${own} = ${EXTERNAL}("get", moment, ${quote(own)}, 0)`),
    '->->',
  ];
}
