/**
 * A state as JSON text. Most of a Manor save is its `house`, which never changes in a game, and reading and writing
 * it again was a fifth of each click. So it goes first, on a line of its own, and recent ones are remembered both ways.
 */

const KEPT_HOUSES = 256;
const OPENING = '{"house":';

const textOf = new WeakMap<object, string>();
// In the order of their last use.
const houseOf = new Map<string, object>();

export function encodeState(state: object): string {
  const { house, ...rest } = state as { house?: object };
  if (!house) return JSON.stringify(state);
  return `${textOf.get(house) ?? OPENING + JSON.stringify(house)}\n,${JSON.stringify(rest).slice(1)}`;
}

export function decodeState(text: string): unknown {
  // JSON.stringify never writes a line break, so this one is ours.
  const end = text.startsWith(OPENING) ? text.indexOf('\n') : -1;
  if (end < 0) return JSON.parse(text);

  const line = text.slice(0, end);
  const house = houseOf.get(line) ?? (JSON.parse(line.slice(OPENING.length)) as object);
  const key = textOf.get(house) ?? line;
  textOf.set(house, key);
  houseOf.delete(key);
  houseOf.set(key, house);
  if (houseOf.size > KEPT_HOUSES) houseOf.delete(houseOf.keys().next().value ?? '');
  return { house, ...(JSON.parse(`{${text.slice(end + 2)}`) as object) };
}
