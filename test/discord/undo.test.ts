import { describe, expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';
import { CHEST, enterVault } from '../support/stories.js';

const stories = { 'chest.ink': CHEST };

describe('Undo', () => {
  it('goes back 20 moves, across a restart, without rerolling the dice', async () => {
    const { ada, restart } = await startParlor({ stories });
    const texts = [textOf(await enterVault(ada))];
    for (let move = 0; move < 23; move++) texts.push(textOf(await ada.press('Open the chest')));
    await restart();
    for (let back = 1; back <= 20; back++) expect(textOf(await ada.press('Undo'))).toBe(texts[23 - back]);
    expect(labelsOf(ada.card)).not.toContain('Undo');
    expect(textOf(await ada.press('Open the chest'))).toBe(texts[4]);
    expect(textOf(await ada.press('Undo'))).toBe(texts[3]);
  });

  it('counts a double click once, and does not revive older buttons', async () => {
    const { ada } = await startParlor({ stories });
    const before = await enterVault(ada);
    const after = await ada.press('Open the chest');
    await Promise.all([ada.press('Undo', after), ada.press('Undo', after)]);
    const { content, embeds } = await ada.press('Go home', before);
    expect(embeds).toEqual(before.embeds);
    expect(content).toContain('did not count');
  });

  it('is not offered after Restart, on a last card, or in the Manor', async () => {
    const { ada } = await startParlor({ stories });
    await enterVault(ada);
    await ada.press('Restart');
    expect(labelsOf(await ada.press('Yes, start over'))).not.toContain('Undo');
    await ada.press('Use Ada');
    expect(labelsOf(await ada.press('Go home'))).not.toContain('Undo');
    await ada.start('manor');
    expect(labelsOf(await ada.press('Use Ada'))).not.toContain('Undo');
  });
});
