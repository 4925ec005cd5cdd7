import type { Story } from 'inkjs/engine/Story';
import { IntValue } from 'inkjs/engine/Value';
import { hashSeed } from '../../engine/dice.js';

/**
 * ink seeds a shuffle by adding its place and round to the story's seed, and its generator turns seeds that are near
 * into picks that are related. While `isOn`, each round of each shuffle gets a seed of its own.
 */
export function separateShuffles(story: Story, isOn: () => boolean): void {
  const shuffle = story.NextSequenceShuffleIndex.bind(story);
  story.NextSequenceShuffleIndex = () => {
    const { state } = story;
    const { storySeed } = state;
    const [visits, size] = state.evaluationStack.slice(-2);
    if (isOn() && visits instanceof IntValue && size instanceof IntValue) {
      const round = Math.floor(Number(visits.value) / Number(size.value));
      state.storySeed = inkSeed(`${storySeed} ${String(state.currentPointer.container?.path)} ${round}`);
    }
    const index = shuffle();
    state.storySeed = storySeed;
    return index;
  };
}

/** ink's seeds are signed 32-bit numbers. */
export function inkSeed(seed: string): number {
  return hashSeed(seed) >>> 1;
}
