import { groupOf, is, kindOf, PARTS, type Group, type Person, type Thing } from './cast.js';

export type Subject = Thing | Group | 'writer';

export type Clue =
  /** Whoever is `subject` is one of `is`. */
  | { subject: Subject; is: (Thing | Group)[] }
  /** The two were on different floors. */
  | { subject: Thing | 'writer'; apartFrom: Thing };

/** Five people, and the one of them who writes in the book. */
export interface World {
  people: Person[];
  writer: Person;
}

export function holds(clue: Clue, { people, writer }: World): boolean {
  const subjects = clue.subject === 'writer' ? [writer] : people.filter((person) => is(person, clue.subject as Thing));
  if ('is' in clue) return subjects.every((person) => clue.is.some((id) => is(person, id)));
  const other = people.find((person) => is(person, clue.apartFrom));
  return subjects.every(({ room }) => other && groupOf(room) !== groupOf(other.room));
}

/** Every true clue that has a sentence. None names anything of the writer's outright. */
export function cluesAbout(world: World): Clue[] {
  const [suspects = [], rooms = [], objects = []] = PARTS.map((part) =>
    world.people.map((person) => person[part]).sort(),
  );
  const groups = (things: Thing[]): Group[] => [...new Set(things.map(groupOf))];
  const [ranks, floors, edges] = [groups(suspects), groups(rooms), groups(objects)];
  const each = (subjects: Subject[], lists: (Thing | Group)[][]): Clue[] =>
    subjects.flatMap((subject) => lists.map((list) => ({ subject, is: list })));
  const alone = (ids: (Thing | Group)[]): (Thing | Group)[][] => ids.map((id) => [id]);
  const pairs = (things: Thing[]): Thing[][] => things.flatMap((a, at) => things.slice(at + 1).map((b) => [a, b]));
  return [
    ...each(['writer'], alone([...ranks, ...floors, ...edges])),
    ...each(suspects, [...alone([...floors, ...edges]), ...pairs(rooms), ...pairs(objects)]),
    ...each(rooms, alone([...ranks, ...edges])),
    ...each(objects, [...alone([...ranks, ...floors, ...rooms]), ...pairs(suspects)]),
    ...each(ranks, alone([...floors, ...edges])),
    ...each(floors, alone(edges)),
    ...[...suspects, ...objects].map((apartFrom): Clue => ({ subject: 'writer', apartFrom })),
    ...suspects.flatMap((subject) => objects.map((apartFrom): Clue => ({ subject, apartFrom }))),
  ].filter((clue) => holds(clue, world));
}

/** Clues of one form share a sentence, such as `object-floor`. */
export function formOf(clue: Clue): string {
  const name = (id: Subject): string => (id === 'writer' ? id : kindOf(id));
  if ('apartFrom' in clue) return `${name(clue.subject)}-apart-${name(clue.apartFrom)}`;
  return [name(clue.subject), ...clue.is.map(name)].join('-');
}
