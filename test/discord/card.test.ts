import { InteractionResponseType } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { twee } from '../games/twine/play.js';
import { startParlor } from '../support/parlor.js';
import { componentsOf, labelsOf, textOf } from '../support/player.js';
import { CHEST } from '../support/stories.js';

const choices = (count: number, label: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => `* [${label(n + 1)}] Took ${n + 1}. -> END`).join('\n');

async function play(story: string) {
  const { ada } = await startParlor({ stories: { 'odd.ink': story } });
  await ada.start('odd');
  return ada;
}

describe('the card', () => {
  it('pages a long passage without losing a word', async () => {
    const words = Array.from({ length: 860 }, (_, n) => `w${n}x`);
    const ada = await play(`${words.join(' ')}\n* [On] Done. -> END`);
    const first = ada.card.embeds[0].description;
    const second = (await ada.press('More')).embeds[0].description;
    expect(`${first} ${second}`).toBe(words.join(' '));
    expect((await ada.press('Back')).embeds[0].description).toBe(first);
    expect(textOf(await ada.press('On'))).toContain('Done.');
  });

  it('spells out a choice that is too long for its button', async () => {
    const long = 'very '.repeat(39) + 'long.';
    const ada = await play(`Pick.\n${choices(2, (n) => (n === 1 ? long : 'Short'))}`);
    expect(textOf(ada.card)).toContain(`**1.** ${long}`);
    expect(textOf(await ada.press('1. very'))).toContain('Took 1.');
  });

  it('tells equal labels apart by number', async () => {
    const ada = await play(`Pick.\n${choices(2, () => 'Door')}`);
    expect(labelsOf(ada.card)).toEqual(['1. Door', '2. Door', 'Restart']);
    expect(textOf(await ada.reply('2'))).toContain('Took 2.');
  });

  it('puts 30 choices in menus', async () => {
    const ada = await play(`Pick.\n${choices(30, (n) => `Door ${n}`)}`);
    expect(componentsOf(ada.card).flatMap(({ options = [] }) => options)).toHaveLength(30);
    expect(textOf(await ada.select('Door 30'))).toContain('Took 30.');
  });

  it('pages more choices than one message holds', async () => {
    const ada = await play(`Pick.\n${choices(140, (n) => `Door ${n}`)}`);
    await ada.press('More');
    expect(textOf(await ada.select('Door 140'))).toContain('Took 140.');
  });

  it('shows one Undo and asks each question once, in a Twine story that has its own', async () => {
    const passages = [
      'What is your name? (input-box: bind $name) When ready, [[go on]].',
      ':: go on',
      'Hat: (dropdown: bind $hat, "Red", "Blue") Coat: (dropdown: bind $coat, "Long", "Short")',
      '(link-undo: "Undo")',
    ];
    const { ada } = await startParlor({ stories: { 'mill.twee': twee('Harlowe', passages.join('\n')) } });
    expect(textOf(await ada.start('mill')).match(/What is your name/g)).toHaveLength(1);
    await ada.reply('Ada');
    expect(textOf(await ada.press('go on'))).toContain('**Hat:**');
    expect(textOf(await ada.press('Red')).match(/Coat/g)).toHaveLength(1);
    expect(labelsOf(await ada.press('Long'))).toEqual(['Undo', 'Restart']);
  });

  it('shows a turn with no text', async () => {
    const ada = await play('* [Begin]\n-> END');
    expect(textOf(ada.card)).toContain('What next?');
    expect(textOf(await ada.press('Begin'))).toContain('The End');
  });

  it('shows any name as plain text, and pings nobody', async () => {
    const { join } = await startParlor({ stories: { 'chest.ink': CHEST } });
    for (const [index, [name, shown]] of [
      ['@everyone', '@\u200beveryone'],
      ['<@&1>', '\\<@\u200b&1\\>'],
      ['```', '\\`\\`\\`'],
      ['[a](http://b) [c](http://d)', '\\[a\\](http\\://b) \\[c\\](http\\://d)'],
      ['# x', '\\# x'],
      ['-# x', '\\-# x'],
      ['👩‍🚀', '👩‍🚀'],
    ].entries()) {
      const player = join(`P${index}`);
      await player.start('chest');
      const card = await player.reply(name);
      expect(card.embeds[0].description).toContain(`${shown} has 0 coins`);
      expect(card).toMatchObject({ mention_everyone: false, mentions: [], mention_roles: [] });
    }
  });

  it('forbids every ping in a card that a button redraws', async () => {
    const { ada, requests } = await startParlor({ stories: { 'chest.ink': CHEST } });
    await ada.start('chest');
    await ada.answer('Ada');
    const updates = requests
      .map(({ body }: any) => body)
      .filter((body) => body?.type === InteractionResponseType.UpdateMessage);
    expect(updates).toMatchObject([{ data: { allowed_mentions: { parse: [] } } }]);
  });

  it('refuses a 4,000-character name with the reason, and asks again', async () => {
    const { ada } = await startParlor({ stories: { 'chest.ink': CHEST } });
    await ada.start('chest');
    expect(textOf(await ada.answer('x'.repeat(4000)))).toContain('keep to 32');
    expect(textOf(await ada.answer('Short'))).not.toContain('keep to');
  });
});
