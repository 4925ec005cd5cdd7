import { chanceFrom, type Chance } from '../../../engine/chance.js';
import { hashSeed } from '../../../engine/dice.js';
import { CAST, groupOf, type Part, type Person, type Thing } from './cast.js';
import { cluesAbout, formOf, type Clue, type World } from './clues.js';
import { answersTo, deduce, type Cast } from './solve.js';

export const CLUES = 10;
/** As many as one player uncovers in a week. */
export const ENOUGH = 7;
const TOO_FEW = 3;
/** More would let the answer be found by crossing things off. */
const MOST_OF_WRITER = 2;
const TRIED_EACH_STEP = 30;

export interface Mystery {
  cast: Cast;
  clues: Clue[];
  answer: Person;
}

/** Tries new worlds until one has a fair set of clues, and yields after each so that its caller can let other work in. */
export function* searchMystery(seed: string): Generator<Mystery | undefined> {
  const chance = chanceFrom(hashSeed(seed));
  for (;;) {
    const cast = { suspect: draw('suspect', chance), room: draw('room', chance), object: draw('object', chance) };
    const [rooms, objects] = [chance.shuffle(cast.room), chance.shuffle(cast.object)];
    const people = cast.suspect.map((suspect, at) => ({ suspect, room: rooms[at], object: objects[at] }) as Person);
    const world = { people, writer: chance.pick(people) };
    const clues = chooseClues(cast, world, chance);
    const isProved =
      clues &&
      answersTo(cast, clues.slice(0, ENOUGH)).size === 1 &&
      answersTo(cast, clues.slice(0, TOO_FEW + 1)).size > 2;
    yield isProved ? { cast, clues, answer: world.writer } : undefined;
  }
}

/** Five, in the order of their groups: two of one and three of the other. */
function draw(part: Part, chance: Chance): Thing[] {
  const size = chance.between(2, 3);
  return Object.values<readonly Thing[]>(CAST[part]).flatMap((things, at) =>
    chance.shuffle([...things]).slice(0, at === 0 ? size : 5 - size),
  );
}

function chooseClues(cast: Cast, world: World, chance: Chance): Clue[] | undefined {
  const all = cluesAbout(world);
  const left = (clues: Clue[]): number => deduce(cast, clues).length;
  const ofWriter = chance.shuffle(all.filter(({ subject }) => subject === 'writer')).slice(0, MOST_OF_WRITER);
  const others = all.filter(({ subject }) => subject !== 'writer');
  const chosen = [...ofWriter];
  // "A or B", then "A or C", of one subject is a single fact told in two days.
  const isFresh = (clue: Clue): boolean => {
    const alike = chosen.filter((other) => formOf(other) === formOf(clue));
    return alike.length < (isPlain(clue) ? 1 : 2) && !alike.some(({ subject }) => subject === clue.subject);
  };

  while (chosen.length < ENOUGH) {
    // The last clue has to settle the case, so all are tried for it.
    const count = chosen.length < ENOUGH - 1 ? TRIED_EACH_STEP : others.length;
    const tried = chance.shuffle(others.filter(isFresh)).slice(0, count);
    const [best] = tried.map((clue) => ({ clue, size: left([...chosen, clue]) })).sort((a, b) => a.size - b.size);
    if (!best) return undefined;
    chosen.push(best.clue);
  }
  if (left(chosen) > 1 || chosen.some((_, at) => left(chosen.toSpliced(at, 1)) === 1)) return undefined;

  // Monday's clue is of the writer. The last three each give another way to a step of the reasoning.
  const [opening, ...rest] = chosen as [Clue, ...Clue[]];
  const needed = [opening, ...chance.shuffle(rest)];
  const isShortcut = (clue: Clue): boolean => needed.some((_, at) => left([...needed.toSpliced(at, 1), clue]) === 1);
  const spare = chance.shuffle(
    all.filter(
      (clue) => isFresh(clue) && !needed.some(({ subject }) => subject === clue.subject && subject !== 'writer'),
    ),
  );
  const extra: Clue[] = [];
  for (const clue of spare)
    if (extra.length < CLUES - ENOUGH && !extra.some(({ subject }) => subject === clue.subject) && isShortcut(clue))
      extra.push(clue);
  return extra.length === CLUES - ENOUGH ? [...needed, ...extra] : undefined;
}

/** It names two things outright. */
function isPlain(clue: Clue): boolean {
  return 'is' in clue && clue.is.length === 1 && clue.is.every((id) => groupOf(id) !== id);
}
