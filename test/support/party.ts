import { expect } from 'vitest';
import { startParlor } from './parlor.js';
import { isPrivate, labelsOf, textOf } from './player.js';
import { CHEST } from './stories.js';

const NAMES = ['Cy', 'Di', 'Ed', 'Flo', 'Gus'];

/** Ada hosts, and `size` people in all have joined and started. `press` uses the card as it now stands. */
export async function partyOf(size: number, story = 'chest', options = {}) {
  const clock = { now: 0 };
  const parlor = await startParlor({ stories: { 'chest.ink': CHEST }, now: () => clock.now, ...options });
  const { ada, bob } = parlor;
  const people = [ada, bob, ...NAMES.map((name) => parlor.join(name))];
  await ada.start(story, { party: true });
  const card = () => ada.visible().findLast((message) => message.components?.length && !isPrivate(message)) as any;
  const press = async (player, label: string) => textOf(await player.press(label, card()));
  expect(labelsOf(card())).toEqual(expect.arrayContaining(['Join', 'Start']));
  await Promise.all(people.slice(1, size).map((player) => press(player, 'Join')));
  await press(ada, 'Start');
  const skipName = async () => {
    await press(ada, 'Use my name');
    if (size > 1) await press(ada, 'Close vote');
  };
  return { ...parlor, people, clock, card, press, skipName };
}
