import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { isPrivate, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';

async function limitedTo(actions: number) {
  const clock = { now: 0 };
  const env = { RATE_LIMIT: String(actions) };
  return { clock, ...(await startParlor({ stories: { 'chest.ink': CHEST }, env, now: () => clock.now })) };
}

describe('RATE_LIMIT', () => {
  it('slows one flooding user with a private note, and nobody else', async () => {
    const { ada, bob, clock } = await limitedTo(3);
    await enterVault(ada);
    await ada.press('Open the chest');
    clock.now = 9999;
    const note = await ada.press('Open the chest');
    expect([textOf(note), isPrivate(note)]).toEqual([expect.stringContaining('3 actions in 10 seconds'), true]);
    expect(textOf(await enterVault(bob))).toContain('has 0 coins');
    clock.now++;
    expect(textOf(await ada.press('Open the chest'))).toContain('has 2 coins');
  });

  it('counts heavy actions for more, and still allows one under a small limit', async () => {
    const { ada } = await limitedTo(3);
    expect(textOf(await ada.run('primes', { count: '2' }))).toContain('9 |');
    expect(textOf(await ada.run('pingpong', { number: '2' }))).toMatch(/Slow down[^]*count as 5/);
  });

  it('tells a flood of replies once', async () => {
    const { ada, bob, restart } = await limitedTo(2);
    await enterVault(ada);
    const said = [ada.say('1'), ada.say('1'), ada.say('1')];
    await bob.run('help');
    await restart();
    expect(said.flatMap(ada.answersTo).map(textOf)).toEqual([expect.stringContaining('Slow down')]);
  });
});
