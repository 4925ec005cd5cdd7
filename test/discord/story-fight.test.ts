import { expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';

const LUNCH = `# status: Health = health
VAR health = 20
VAR fight_result = ""
A goblin wants your lunch.
* [Refuse # fight: goblin]
- You {fight_result} with {health} left.
* [Eat] -> END`;

it('a story shows its status, and gets the outcome and wounds of a fight back across a restart', async () => {
  const { ada, restart } = await startParlor({ stories: { 'lunch.ink': LUNCH } });
  expect(textOf(await ada.start('lunch', { seed: 'one' }))).toContain('Health **20**');
  expect(labelsOf(await ada.press('Refuse')).join()).toContain('Guard');
  for (let round = 0; round < 4; round++) await ada.press(/^Guard/);
  await restart();
  while (!labelsOf(ada.card).includes('Eat')) await ada.press(/Goblin/);

  const [, left] = /You won with (\d+) left/.exec(textOf(ada.card)) ?? [];
  expect(Number(left)).toBeLessThan(20);
  expect(textOf(ada.card)).toContain(`Health **${left}**`);
});
