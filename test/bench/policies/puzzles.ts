import { RIDDLES } from '../../../src/games/manor/build/puzzles.js';
import { WORDS } from '../../../src/games/manor/content/remarks.js';

/**
 * Works out a lock from its wording, as someone would who knows English and has heard the riddles.
 * The arithmetic is done afresh here, so that it also checks the game's answers.
 */
export function solve(text: string): string | number {
  const bold = [...text.matchAll(/\*\*(.+?)\*\*/g)].map((match) => match[1] ?? '');
  const numbers = bold.flatMap((part) => part.split(', ').map(Number));
  const [first = 0, second = 0] = numbers;
  if (text.includes('Which prime comes next')) return firstAbove(Math.max(...numbers), (n) => leastFactor(n) === n);
  if (text.includes('been left out')) return firstAbove(first, (n) => leastFactor(n) === n && !numbers.includes(n));
  if (text.includes('posing as a prime')) return numbers.find((n) => leastFactor(n) < n)!;
  if (text.includes('Which is the larger')) return first / leastFactor(first);
  if (text.includes('the next Ping-Pong'))
    return firstAbove(Number(/\d+/.exec(text.slice(text.indexOf('*"')))?.[0]), (n) => n % 15 === 0);
  if (text.includes('a plain Ping')) {
    const multiples = (of: number): number => Math.floor(second / of) - Math.floor((first - 1) / of);
    return multiples(3) - multiples(15);
  }
  const sorted = (word: string): string => word.toLowerCase().replaceAll(' ', '').split('').sort().join('');
  if (text.includes('and chewed')) return WORDS.find((word) => bold.some((part) => sorted(part) === sorted(word)))!;
  return Object.entries(RIDDLES).find(([, riddle]) => text.includes(riddle))![0];
}

function leastFactor(n: number): number {
  return firstAbove(1, (divisor) => n % divisor === 0);
}

function firstAbove(start: number, test: (n: number) => boolean): number {
  if (!Number.isInteger(start)) throw new Error('The puzzle could not be read.');
  let n = start + 1;
  while (!test(n)) n++;
  return n;
}
