// Who and what a case is made of. Stored cases hold these ids: never rename or remove one.

/** Each kind of thing comes in two groups, which clues can speak of. */
export const CAST = {
  suspect: { family: ['colonel', 'aunt', 'twin', 'bishop'], servant: ['cook', 'footman', 'governess', 'gardener'] },
  room: {
    upstairs: ['attic', 'nursery', 'boudoir', 'belfry'],
    downstairs: ['library', 'kitchen', 'ballroom', 'cellar'],
  },
  object: { sharp: ['hatpin', 'corkscrew', 'fork', 'sabre'], blunt: ['candlestick', 'poker', 'ladle', 'umbrella'] },
} as const;

export type Part = keyof typeof CAST;
export const PARTS: Part[] = ['suspect', 'room', 'object'];

export type Group = { [Each in Part]: keyof (typeof CAST)[Each] }[Part];
export type Thing = { [Each in Part]: (typeof CAST)[Each][keyof (typeof CAST)[Each]] }[Part] extends infer List
  ? List extends readonly (infer Id)[]
    ? Id
    : never
  : never;

/** One suspect, where they were and what they had. */
export type Person = Record<Part, Thing>;

const PLACES = new Map(
  PARTS.flatMap((part) =>
    Object.entries<readonly Thing[]>(CAST[part]).flatMap(([group, things]) =>
      [group as Group, ...things].map((id) => [id, { part, group: group as Group }] as const),
    ),
  ),
);

const BITS = new Map([...PLACES.keys()].map((id, at) => [id, 1 << at]));

export function bitsOf(ids: (Thing | Group)[]): number {
  return ids.reduce((bits, id) => bits | (BITS.get(id) ?? 0), 0);
}

export function partOf(id: Thing | Group): Part {
  return PLACES.get(id)?.part ?? 'suspect';
}

export function groupOf(id: Thing | Group): Group {
  return PLACES.get(id)?.group ?? 'family';
}

export function isGroup(id: Thing | Group): id is Group {
  return groupOf(id) === id;
}

/** A thing's part, or what a group tells of that part. */
export function kindOf(id: Thing | Group): Part | 'rank' | 'floor' | 'edge' {
  return isGroup(id) ? ({ suspect: 'rank', room: 'floor', object: 'edge' } as const)[partOf(id)] : partOf(id);
}

export function is(person: Person, id: Thing | Group): boolean {
  const own = person[partOf(id)];
  return own === id || groupOf(own) === id;
}
