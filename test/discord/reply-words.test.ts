import { expect, it } from 'vitest';
import { MISSES } from '../../src/games/manor/content/answers/idle.js';
import { startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';

const LOOKOUT = `VAR word = ""
Where is the lookout?
+ [Where? # input: text word]
+ [Step back (no charge)] You step back. -> END
- You said {word}
* [Give in # give-up] You give in. -> END
* [Listen]
- {word == "crow's nest":Aye.|Nay.}
-> END`;
const stories = { 'lookout.ink': LOOKOUT };

it('a door that is not there costs no turn, and giving up the Manor is asked about', async () => {
  const { ada } = await startParlor();
  await ada.start('manor', { seed: 'q20' });
  for (const text of ['Ada', 'doctor', 'l', 'talk to the mage']) await ada.reply(text);
  const card = ada.card;
  expect(labelsOf(card)[0]).not.toContain('Sit down');
  expect(MISSES).toContain((await ada.reply('s')).content);
  expect(labelsOf(ada.current(card.id))).toEqual(labelsOf(card));

  expect((await ada.reply('sit')).content).toContain('Did you mean **Sit down for good');
  expect((await ada.reply('sit down for good')).content).toContain('Are you sure?');
  expect(labelsOf(await ada.reply('no'))).toEqual(labelsOf(card));
  await ada.press(/Sit down/);
  expect(textOf(await ada.reply('yes'))).toContain('Room for One More');
});

it.each(['X', 'L', 'x marks the spot'])('%j answers a story, and names a guest of the Manor', async (text) => {
  const { ada } = await startParlor({ stories });
  await ada.start('lookout');
  expect(textOf(await ada.reply(text))).toContain(`You said ${text}`);
  await ada.start('manor');
  const named = await ada.reply(text);
  // A sentence is asked about first.
  expect(labelsOf(text.includes(' ') ? await ada.reply('yes') : named).join()).toContain('Doctor');
});

it('a story in the sandbox keeps an answer as typed, and matches it after a restart', async () => {
  const { ada, restart } = await startParlor({ stories });
  await ada.start('lookout');
  expect(textOf(await ada.reply('Crow’s Nest.'))).toContain('You said Crow’s Nest.');
  await restart();
  expect(textOf(await ada.reply('١'))).toContain('Aye.');
});

it("a story's give-up choice is asked about, and a move beside its question can be named", async () => {
  const { ada, bob } = await startParlor({ stories });
  await ada.start('lookout');
  await ada.reply('bilge');
  expect((await ada.press('Give in')).content).toContain('Are you sure?');
  expect(textOf(await ada.press('Yes, give up'))).toContain('You give in.');

  await bob.start('lookout');
  expect(textOf(await bob.reply('back'))).toContain('You step back.');
});

it.each(['pingpong', 'primes'])('/%s reads any digits, and asks for digits in place of words', async (command) => {
  const { ada } = await startParlor();
  const option = command === 'pingpong' ? 'number' : 'count';
  const run = async (typed: string) => textOf(await ada.run(command, { [option]: typed }));
  expect([await run('٢'), await run('२.')]).toEqual([await run('2'), await run('2')]);
  expect(await run('seven')).toContain('in digits');
});
