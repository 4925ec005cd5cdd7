import { expect, it } from 'vitest';
import { startParlor } from '../support/parlor.js';
import { isPrivate, labelsOf, textOf } from '../support/player.js';

const GATE = `A rusty gate bars the way. The moon is up.
+ [Open the gate # words: barge in] You are in. -> yard
+ [Pay the toll (3 gold)] You pay. -> yard
== yard ==
The yard.
+ [Wait] Time passes. -> yard
+ [Sleep for ever] -> END`;
const stories = { 'gate.ink': GATE };

async function inTheManor(options = {}) {
  const parlor = await startParlor();
  await parlor.ada.start('manor', { seed: 'q20', ...options });
  return parlor;
}

it('a probable move is offered with its button, which turns the note into the card', async () => {
  const { ada, bob } = await startParlor({ stories });
  const first = await ada.start('gate');
  const note = await ada.reply('toll');
  expect([note.content, labelsOf(note)]).toEqual([
    'Did you mean **Pay the toll (3 gold)**?',
    ['Pay the toll (3 gold)'],
  ]);
  expect(isPrivate(await bob.press('Pay', note))).toBe(true);
  const card = await ada.press('Pay', note);
  expect([card.id, card.content, textOf(card)]).toEqual([note.id, '', expect.stringContaining('You pay.')]);
  expect(textOf(await ada.reply('wait'))).toContain('Time passes.');
  expect(labelsOf(ada.current(first.id))).toEqual([]);
});

it('yes takes the offer, under the card, and under the note even after a restart', async () => {
  const { ada, bob, restart } = await startParlor({ stories });
  await Promise.all([ada.start('gate'), bob.start('gate')]);
  await ada.reply('toll');
  expect(textOf(await ada.reply('yes please'))).toContain('You pay.');
  const note = await bob.reply('close the gate');
  await restart();
  expect(textOf(await bob.reply('yes', { replyTo: note.id }))).toContain('You are in.');
});

it('no declines the offer, and a later yes plays nothing', async () => {
  const { ada } = await startParlor({ stories });
  await ada.start('gate');
  await ada.reply('toll');
  expect((await ada.reply('no')).content).toContain('Nothing was played');
  expect((await ada.reply('yes')).embeds).toEqual([]);
});

it('a miss gets one line, and a second miss or help lists the moves', async () => {
  const { ada } = await startParlor({ stories });
  await ada.start('gate');
  expect((await ada.reply('frobnicate')).content).not.toContain('\n');
  expect((await ada.reply('flibble')).content).toContain('**1** Open the gate');
  expect((await ada.reply('help')).content).toMatch(/\*\*2\*\* Pay the toll.*You can also type/s);
});

it("look, examine, undo, again and an author's words work in a story", async () => {
  const { ada } = await startParlor({ stories });
  await ada.start('gate');
  expect((await ada.reply('examine the moon')).content).toContain('The moon is up.');
  expect(textOf(await ada.reply('look'))).toContain('A rusty gate');
  expect(textOf(await ada.reply('barge in'))).toContain('You are in.');
  await ada.press('Wait');
  expect(textOf(await ada.reply('again'))).toContain('Time passes.');
  await ada.reply('undo');
  expect(textOf(await ada.reply('undo'))).toContain('You are in.');
});

it('a reply to a finished game, or to a deleted one, is told so once', async () => {
  const { ada, bob, running, settle } = await startParlor({ stories });
  await Promise.all([ada.start('gate'), bob.start('gate')]);
  for (const text of ['1', '2']) await ada.reply(text);
  expect((await ada.reply('look')).content).toContain('That game is over');
  await running.bot.db.deleteFrom('sessions').where('owner_id', '=', bob.id).execute();
  expect((await bob.reply('1')).content).toContain('no longer saved');
  const again = [ada.say('look'), bob.say('1')];
  await settle();
  expect(again.flatMap((said) => ada.answersTo(said))).toEqual([]);
});

it('looking and asking in the Manor cost no turn, and a secret goes on the card', async () => {
  const { ada } = await inTheManor();
  for (const text of ['Ada', "I'm a doctor"]) await ada.reply(text);
  const { card } = ada;
  for (const text of ['look', 'x door', 'examine pan', 'map', 'score', 'xyzzy', 'frobnicate', 'undo'])
    expect((await ada.reply(text)).embeds, text).toEqual([]);
  expect(ada.current(card.id)).toEqual(card);
  const found = textOf(await ada.reply('knock on the door'));
  expect(found).toContain('Secret found');
  expect(/\d+ min left/.exec(found)![0]).toBe(/\d+ min left/.exec(textOf(card))![0]);
});

it('Type… is read as a reply, in a private game too', async () => {
  const { ada } = await inTheManor({ private: true });
  const type = async (text: string) => ada.submit(await ada.openModal('Type…'), text);
  await type('my name is Ada');
  expect(textOf(await type('the doctor please'))).toContain('Dark Room');
  const looked = await type('look');
  expect([looked.id, looked.content.length > 20]).toEqual([ada.card.id, true]);
  const note = await type('lefft');
  expect([isPrivate(note), note.content]).toEqual([true, expect.stringContaining('Did you mean')]);
  expect(textOf(await ada.press('Left', note))).not.toContain('Dark Room');
});

it('asks before it takes a remark for an answer', async () => {
  const ask = 'VAR who = ""\n+ [Who? # input: name who]\n- Hello, {who}. -> END';
  const { ada } = await startParlor({ stories: { 'ask.ink': ask } });
  await ada.start('ask');
  expect((await ada.reply('pet the cat')).content).toBe('Is **pet the cat** your answer? Reply `yes` if it is.');
  expect((await ada.reply('just Pip is fine')).content).toContain('Is **Pip** your answer?');
  expect(textOf(await ada.reply('yes'))).toContain('Hello, Pip.');
});

it('plays a story that has a words tag of its own', async () => {
  const counted = '# words: 1500\n# ending: a = A\nOnce.\n+ [On # words:] Done. # ending: a\n-> END';
  const { ada } = await startParlor({ stories: { 'counted.ink': counted } });
  await ada.start('counted');
  expect(textOf(await ada.reply('on'))).toContain('Done.');
});
