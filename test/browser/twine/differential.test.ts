// Generated stories, played in Parlor and in the real engines.
//   TWINE_FORMATS  a folder with harlowe-3.3.9/format.js and sugarcube-2.37.3/format.js, as in Twine's repository
//   TWINE_STORIES  how many stories (40)
//   TWINE_SEED     the first seed (1); odd seeds are Harlowe, and even ones SugarCube
//   TWINE_SHRINK   how many mismatches are shrunk (3), which takes some dozens of plays each
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { twee } from '../../games/twine/play.js';
import { compare } from './compare.js';
import { openEngines } from './engines.js';
import { harloweStory } from './harlowe.js';
import { shrink, sourceOf, type Story } from './story.js';
import { sugarcubeStory } from './sugarcube.js';

const { TWINE_FORMATS = '', TWINE_STORIES = 40, TWINE_SEED = 1, TWINE_SHRINK = 3 } = process.env;
const [count, firstSeed, shrinks] = [Number(TWINE_STORIES), Number(TWINE_SEED), Number(TWINE_SHRINK)];
const say = (line: string) => process.stdout.write(`${line}\n`);

if (!TWINE_FORMATS) say('Skipping the comparison with Harlowe and SugarCube: TWINE_FORMATS names no folder.');

describe.skipIf(!TWINE_FORMATS)('beside the real engines', () => {
  let engines: Awaited<ReturnType<typeof openEngines>>;
  beforeAll(async () => void (engines = await openEngines(TWINE_FORMATS)));
  afterAll(() => engines?.close());

  async function judge(story: Story, seed: number, route?: string[]) {
    const source = sourceOf(story);
    return compare(source, await engines.play(source, seed, route));
  }

  async function describeMismatch(whole: Story, seed: number, found, isShrunk: boolean): Promise<string> {
    const route = found.moves.flatMap((move) => move.link ?? []);
    let last = found;
    const stillFails = async (smaller: Story) => {
      const verdict = await judge(smaller, seed, route);
      const isAlike = verdict.is === 'different' && verdict.why === found.why;
      if (isAlike) last = verdict;
      return isAlike;
    };
    const story = isShrunk ? sourceOf(await shrink(whole, stillFails)) : '(not shrunk)';
    const { why, moves, engine, parlor } = last;
    return `Seed ${seed}: ${why}\n${story}\nMoves:  ${JSON.stringify(moves)}\nEngine: ${engine}\nParlor: ${parlor}\n`;
  }

  it.each([
    ['Harlowe', 'Hall (link: "Open")[ oats [[Loft]] ]\n:: Loft\nDust'],
    ['SugarCube', 'Hall <<linkreplace "Open">> oats [[Loft]] <</linkreplace>>\n:: Loft\nDust'],
  ])('notices a wrong word or link in %s', async (format, passages) => {
    const source = twee(format, passages);
    const views = await engines.play(source, 1);
    expect(compare(source, views)).toEqual({ is: 'same' });
    expect(compare(source.replace('Dust', 'Rust'), views)).toMatchObject({ why: 'text' });
    expect(compare(source.replace('oats', ''), views)).toMatchObject({ why: 'text' });
    expect(compare(source.replace('oats', 'oats rye'), views)).toMatchObject({ why: 'text' });
    expect(compare(source.replace('[[Loft]]', '[[Loft]] [[Loft]]'), views)).toMatchObject({ why: 'links' });
  });

  it(`plays ${count} generated stories alike`, { timeout: count * 10_000 + shrinks * 120_000 }, async () => {
    const seeds: Record<string, number[]> = { same: [], different: [], refused: [], skipped: [] };
    for (let seed = firstSeed; seed < firstSeed + count; seed++) {
      const story = (seed % 2 ? harloweStory : sugarcubeStory)(seed);
      const verdict = await judge(story, seed);
      const nth = seeds[verdict.is]!.push(seed);
      if (verdict.is === 'different') say(await describeMismatch(story, seed, verdict, nth <= shrinks));
      else if (verdict.is !== 'same') say(`Seed ${seed} ${verdict.is}: ${verdict.why}`);
    }
    say(
      Object.entries(seeds)
        .map(([verdict, { length }]) => `${length} ${verdict}`)
        .join(', '),
    );
    expect.soft(seeds.different, 'seeds that play differently').toEqual([]);
    expect(seeds.refused.length + seeds.skipped.length, 'stories not compared').toBeLessThanOrEqual(count / 5);
  });
});
