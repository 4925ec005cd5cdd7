// Two solvers. One tries every world, and is the proof. The other reasons as a person would, so that a case is fair.
import { bitsOf, CAST, groupOf, PARTS, type Group, type Part, type Person, type Thing } from './cast.js';
import { holds, type Clue, type Subject } from './clues.js';

export type Cast = Record<Part, Thing[]>;

const FLOORS = bitsOf(['upstairs', 'downstairs']);
const THINGS = bitsOf(PARTS.flatMap((part) => Object.values<readonly Thing[]>(CAST[part]).flat()));
const everyoneByCast = new WeakMap<Cast, Map<number, Person>>();

export function keyOf({ suspect, room, object }: Person): string {
  return `${suspect} ${room} ${object}`;
}

/** The keys of every answer that the clues allow. */
export function answersTo(cast: Cast, clues: Clue[]): Set<string> {
  const [ofWriter, ofOthers] = [true, false].map((wanted) =>
    clues.filter(({ subject }) => (subject === 'writer') === wanted),
  );
  const answers = new Set<string>();
  const arms = orders(cast.object);
  for (const rooms of orders(cast.room))
    for (const objects of arms) {
      const people = cast.suspect.map((suspect, at) => ({ suspect, room: rooms[at], object: objects[at] }) as Person);
      if (!ofOthers?.every((clue) => holds(clue, { people, writer: people[0] as Person }))) continue;
      for (const writer of people)
        if (ofWriter?.every((clue) => holds(clue, { people, writer }))) answers.add(keyOf(writer));
    }
  return answers;
}

/** The answers that a person's reasoning leaves. */
export function deduce(cast: Cast, clues: Clue[]): Person[] {
  return narrowDown(cast, clues).writers.flatMap((bits) => everyoneIn(cast).get(bits) ?? []);
}

/** Tests whether a person's reasoning shows that whoever is `subject` is one of `is`. */
export function whatFollows(cast: Cast, clues: Clue[]): (fact: { subject: Subject; is: (Thing | Group)[] }) => boolean {
  const { people, writers } = narrowDown(cast, clues);
  return ({ subject, is }) => {
    const [bit, bits] = [subject === 'writer' ? 0 : bitsOf([subject]), bitsOf(is)];
    return (bit ? people.filter((one) => one & bit) : writers).every((one) => one & bits);
  };
}

/**
 * Who is left after applying each clue, and by seeing that what must be one person's can be nobody else's. A person
 * is a bit for each thing and group that they are, which makes finding a case about three times as quick.
 */
function narrowDown(cast: Cast, clues: Clue[]): { people: number[]; writers: number[] } {
  let people = [...everyoneIn(cast).keys()];
  let writers = people;
  const narrow = (subject: Subject, fits: (person: number) => boolean): void => {
    const bit = subject === 'writer' ? 0 : bitsOf([subject]);
    if (bit) people = people.filter((one) => !(one & bit) || fits(one));
    else writers = writers.filter(fits);
  };
  const keepApart = (one: Subject, other: Subject): void => {
    const bit = other === 'writer' ? 0 : bitsOf([other]);
    const floor = sharedBy(bit ? people.filter((person) => person & bit) : writers) & FLOORS;
    narrow(one, (person) => !(person & (bit | floor)));
  };

  for (let size = Infinity; size > (size = people.length + writers.length);) {
    for (const clue of clues) {
      if ('is' in clue) {
        const bits = bitsOf(clue.is);
        narrow(clue.subject, (person) => (person & bits) > 0);
      } else {
        keepApart(clue.subject, clue.apartFrom);
        keepApart(clue.apartFrom, clue.subject);
      }
    }
    for (const thing of PARTS.flatMap((part) => cast[part])) {
      const bit = bitsOf([thing]);
      const settled = sharedBy(people.filter((one) => one & bit)) & THINGS;
      if (settled !== bit) people = people.filter((one) => one & bit || !(one & settled));
    }
    const left = new Set(people);
    writers = writers.filter((one) => left.has(one));
  }
  return { people, writers };
}

function sharedBy(people: number[]): number {
  return people.reduce((shared, person) => shared & person, -1);
}

function everyoneIn(cast: Cast): Map<number, Person> {
  const known = everyoneByCast.get(cast);
  if (known) return known;
  const people = cast.suspect.flatMap((suspect) =>
    cast.room.flatMap((room) => cast.object.map((object) => ({ suspect, room, object }))),
  );
  const everyone = new Map(people.map((one) => [bitsOf(Object.values(one).flatMap((id) => [id, groupOf(id)])), one]));
  everyoneByCast.set(cast, everyone);
  return everyone;
}

function orders<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
}
