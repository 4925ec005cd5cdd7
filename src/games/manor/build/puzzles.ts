import type { Chance } from '../../../engine/chance.js';
import { must } from '../../../engine/must.js';
import { term } from '../../../pingpong/count.js';
import { firstPrimes } from '../../../primes/small.js';
import { WORDS } from '../content/remarks.js';
import type { Lock } from '../state.js';

type Puzzle = Omit<Lock, 'kind'>;
type WordPuzzle = Record<'puzzle' | 'answer', string>;

const PRIMES = firstPrimes(25);
const PING_PONG_RULE = 'Multiples of 3 are Ping, of 5 Pong, and of both Ping-Pong.';

export const RIDDLES = {
  candle: 'I am tallest on the day I start work, and I weep until I am let go.',
  shadow: 'I came in with you and copy all you do. Put out the lamp and I am everywhere.',
  dust: 'I settle on every estate, and in the end I inherit the owner.',
  mirror: 'I have had every face in this house, and have not been allowed to keep one.',
  echo: 'I live in empty halls, never start a quarrel, and always finish one.',
  coffin: 'One bed, no window, a door in the ceiling. No tenant has complained.',
  clock: 'I hide my face behind my hands, and strike without anger.',
  ghost: 'I left this house feet first, and have not used a door since.',
  spider: 'I hang my own lace in the corner, and invite the guests to stay for dinner.',
  chimney: 'I have smoked all winter on the roof, and nobody has asked me in.',
  piano: 'I have eighty-eight keys, and could not get out of the music room.',
  kettle: 'They sit me on the fire, and when I scream they think of tea.',
  carpet: 'I lie all day, am walked over by everyone, and am beaten each spring.',
  umbrella: 'I have ribs and no chest, and go up when the weather comes down.',
  needle: 'I have one eye, and whatever is put in it I drag through your shirt.',
  moon: 'I am out all night, full once a month, and down to my last quarter.',
};

/** One lock about numbers, of either kind, and two about different words. */
export function dealLocks(chance: Chance): Lock[] {
  const first = chance.pick([anagram, riddle])(chance);
  const second = anagram(chance, first.answer);
  return chance.shuffle([chance.pick([primesLock, pingPongLock])(chance), wordLock(first), wordLock(second)]);
}

function primesLock(chance: Chance): Lock {
  return { kind: 'primes', ...chance.pick([nextPrime, missingPrime, twoFactors])(chance) };
}

function pingPongLock(chance: Chance): Lock {
  return { kind: 'pingpong', ...chance.pick([nextRally, countPings])(chance) };
}

function wordLock({ puzzle, answer }: WordPuzzle): Lock {
  return {
    kind: 'word',
    puzzle,
    hint: `It has ${answer.length} letters and begins with ${answer.slice(0, 2).toUpperCase()}. An earlier guest wrote it on a wall somewhere.`,
    answer,
  };
}

function riddle(chance: Chance): WordPuzzle {
  const [answer, words] = chance.pick(Object.entries(RIDDLES));
  return { puzzle: `*"${words} What am I?"*`, answer };
}

function anagram(chance: Chance, taken?: string): WordPuzzle {
  const answer = chance.pick(WORDS.filter((word) => word !== taken));
  const letters = chance.shuffle(answer.split(''));
  const jumbled = letters.join('') === answer ? letters.toReversed() : letters;
  return {
    puzzle: `*"I ate something of this house, and chewed: **${jumbled.join(' ').toUpperCase()}**. What was it?"*`,
    answer,
  };
}

function nextPrime(chance: Chance): Puzzle {
  const first = chance.between(3, PRIMES.length - 5);
  const answer = must(PRIMES[first + 4], 'such prime');
  return {
    puzzle: `They read **${PRIMES.slice(first, first + 4).join(', ')}**, and the last is blank. Which prime comes next?`,
    hint: `Nothing divides a prime but 1 and itself. This one is below ${answer + 4}.`,
    answer,
  };
}

function missingPrime(chance: Chance): Puzzle {
  const first = chance.between(4, PRIMES.length - 5);
  const run = PRIMES.slice(first, first + 5);
  const answer = must(run[chance.between(1, 3)], 'such prime');
  return {
    puzzle: `They read **${run.filter((prime) => prime !== answer).join(', ')}**. Which prime has been left out?`,
    hint: `It ends in ${answer % 10}.`,
    answer,
  };
}

function twoFactors(chance: Chance): Puzzle {
  const smaller = chance.pick(PRIMES.slice(1, 4));
  const answer = chance.pick(PRIMES.slice(4, 10));
  return {
    puzzle: `They read **${smaller * answer}**. Two primes were multiplied to make it. Which is the larger?`,
    hint: `The smaller is ${smaller}.`,
    answer,
  };
}

function nextRally(chance: Chance): Puzzle {
  const first = 15 * chance.between(1, 7) + chance.between(1, 7);
  const heard = span(first, first + 3);
  return {
    puzzle: `*"${heard.map((n) => term(n)).join(', ')}…"* ${PING_PONG_RULE} Which number is the next Ping-Pong?`,
    hint: 'It is the next multiple of 15.',
    answer: must(
      span(first, first + 15).find((n) => term(n) === 'Ping-Pong'),
      'Ping-Pong',
    ),
  };
}

function countPings(chance: Chance): Puzzle {
  const first = chance.between(8, 40);
  const last = first + chance.between(11, 19);
  const pings = span(first, last).filter((n) => term(n) === 'Ping');
  return {
    puzzle: `${PING_PONG_RULE} Counting from **${first}** to **${last}**, how many calls are a plain Ping?`,
    hint: `The first is ${pings[0]}, and a Ping-Pong does not count.`,
    answer: pings.length,
  };
}

function span(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
