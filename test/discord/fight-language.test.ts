import { expect, it } from 'vitest';
import { sayIn } from '../../src/locales/index.js';
import { startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';

const LUNCH = `VAR health = 20
VAR fight_result = ""
A goblin wants your lunch.
* [Refuse # fight: goblin]
* [Hand it over # give-up] -> END
- You stand.
* [Eat] -> END`;
const stories = { 'lunch.ink': LUNCH };
const german = sayIn('de');
const GUARD = /^Guard/;

/** All that a card shows of the game: its author line and its notice aside. */
const faceOf = ({ embeds: [{ description, fields, footer }], ...card }) => [
  description,
  fields,
  footer,
  labelsOf(card),
];

it('a fight that changes language reads as if begun in it, on resuming and after Undo', async () => {
  const { ada, bob } = await startParlor({ stories });
  await bob.speak('de').start('lunch', { seed: 'one' });
  const opening = await bob.press('Refuse');
  const round = await bob.pressId(/^move:.*:1$/);

  await ada.start('lunch', { seed: 'one' });
  await ada.press('Refuse');
  expect(faceOf(await ada.pressId(/^move:.*:1$/))).not.toEqual(faceOf(round));
  expect(faceOf(await ada.speak('de').start('lunch'))).toEqual(faceOf(round));
  expect(faceOf(await ada.pressId(/^undo:/))).toEqual(faceOf(opening));
});

it('the question before giving up changes language, and a finished game keeps its own', async () => {
  const { ada } = await startParlor({ stories });
  await ada.start('lunch');
  await ada.press('Hand it over');
  expect(labelsOf(await ada.speak('de').start('lunch')).join()).toContain(german('give-up-yes'));
  const asked = ada.card;
  const last = await ada.press(german('give-up-yes'));
  expect(faceOf(await ada.speak('en-US').press(german('give-up-yes'), asked))).toEqual(faceOf(last));
});

it("a party's fight follows the server's new language at the next vote", async () => {
  const { ada, bob, guild, running } = await startParlor({ stories });
  const lobby = await ada.start('lunch', { party: true });
  await bob.press('Join', lobby);
  const opening = await ada.press('Start', lobby);
  await ada.press('Refuse', opening);
  const fight = await bob.press('Refuse', opening);
  await running.bot.servers.change(guild.id, () => ({ language: 'de' }));
  const card = await ada.press(GUARD, fight);
  expect(textOf(card)).toContain(german('fight-you'));
  expect([textOf(card), ...labelsOf(card)].join()).not.toMatch(/Guard|damage/);
});

it("a raid's round follows the server's new language at the next choice", async () => {
  const { ada, bob, guild, running } = await startParlor();
  await ada.run('raid');
  const card = () => ada.visible().findLast((message) => message.components?.length);
  await bob.press('Join', card());
  await ada.press('Start', card());
  for (const player of [ada, bob]) await player.press('Doctor', card());
  await running.bot.servers.change(guild.id, () => ({ language: 'de' }));
  const round = await ada.press(GUARD, card());
  expect(textOf(round)).toContain(german('raid-first-fight'));
  expect(labelsOf(round).join()).toContain(german('raid-guard'));
});
