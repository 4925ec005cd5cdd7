import type { InkJson } from '../ink-json.js';
import { piecesOf } from './text.js';

/** Compiled ink is a list of instructions, whose last item holds the knots. */
function split({ root }: InkJson): { top: unknown[]; knots: Record<string, unknown> } {
  const items = root as unknown[];
  return { top: items.slice(0, -1), knots: (items.at(-1) ?? {}) as Record<string, unknown> };
}

/** The knot that a story most likely begins at. Functions, tunnels and knots with parameters cannot be it. */
export function findFirstKnot(json: InkJson): string | undefined {
  const { knots } = split(json);
  const calls = JSON.stringify(json.root).matchAll(/\{"(?:f\(\)|x\(\)|->t->)":"([^"]+)"/g);
  const called = new Set(Array.from(calls, ([, name]) => name));
  const names = Object.keys(knots).filter((name) => {
    const body = JSON.stringify(knots[name]);
    if (name === 'global decl' || called.has(name) || /^\[+\{"temp="|"~ret"/.test(body)) return false;
    const targets = Array.from(body.matchAll(/\{"->":"([^".]+)/g), ([, target]) => target);
    return /"end"|"done"|\{"\*":/.test(body) || targets.some((target) => target !== name);
  });
  return names.find((name) => /^(?:start|begin|intro|main)/i.test(name)) ?? names[0];
}

/** A game engine picks the knot to play, so its stories may have nothing above their knots. Gives a warning. */
export function addOpening(json: InkJson): string | undefined {
  const { top } = split(json);
  if (/\{"(?:->|->t->|\*)":/.test(JSON.stringify(top))) return undefined;
  for (const { text, isLogic } of piecesOf(top)) if (!isLogic && text.trim()) return undefined;
  const first = findFirstKnot(json);
  if (!first) return undefined;

  const divert = (item: unknown): unknown =>
    item === 'done' || item === 'end' ? { '->': first } : Array.isArray(item) ? item.map(divert) : item;
  (json.root as unknown[]).splice(0, top.length, ...top.map(divert));
  return `Nothing leads into the story's knots, so it starts at "${first}". To choose, add a line such as "-> ${first}" above the first knot.`;
}
