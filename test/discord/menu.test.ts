import { describe, expect, it } from 'vitest';
import type { Move, Scene } from '../../src/engine/game.js';
import { outcomeOf } from '../engine/typing/type-at.js';
import { cardOf } from '../support/cards.js';
import { startParlor } from '../support/parlor.js';
import { partyOf } from '../support/party.js';
import { componentsOf, labelsOf, textOf } from '../support/player.js';
import { showScene } from '../support/stand-in.js';

const doors = (count: number): Move[] =>
  Array.from({ length: count }, (_, n) => ({ id: `door${n}`, label: `Door ${n}`, row: n % 4 }));
const rooms = (count: number): Move[] =>
  Array.from({ length: count }, (_, n) => ({
    id: `room${n}`,
    label: n === 0 ? 'The library, which has a name too long for a button' : `Room ${n}`,
    menu: 'Go back to…',
    ...(n === 0 && { detail: 'A key is here' }),
  }));
const draw = (scene: Partial<Scene>, party?, options?) =>
  cardOf({ mode: party ? 'party' : 'solo', undos: 1, scene: { text: 'Here.', ...scene } }, party, options);

describe("a scene's own menu", () => {
  it('stands under the buttons, which stay as they would be without it', async () => {
    showScene({ moves: [...doors(3), ...rooms(25)] });
    const { ada } = await startParlor();
    const card = await ada.start('manor');
    expect(labelsOf(card)).toEqual(['Door 0', 'Door 1', 'Door 2', 'Type…', 'Restart']);
    expect(card.embeds[0]).toMatchObject({
      description: 'Took nothing.',
      footer: { text: 'Tap or reply with a word' },
    });
    const { placeholder, options } = card.components[3].components[0];
    expect([placeholder, options.length, options[0].description]).toEqual(['Go back to…', 25, 'A key is here']);

    expect(textOf(await ada.select('Room 24'))).toContain('Took room24.');
    expect(textOf(await ada.reply('library'))).toMatch(/^Did you mean \*\*The library, /);
    expect(textOf(await ada.reply('yes', { replyTo: ada.card.id }))).toContain('Took room0.');
    expect(textOf(await ada.reply('go back to room 7'))).toContain('Took room7.');
  });

  it('has no numbers to reply with', async () => {
    const scene = { text: '', moves: [...doors(1), { id: 'den', label: 'Den', menu: 'Go…' }] };
    expect(await outcomeOf(scene, '2')).toEqual({ said: 'That is not one of your moves. `help` lists them.' });
    expect((await outcomeOf(scene, 'help')).said).toContain('Reply with one of:\n**1** Door 0\n- Den\n');
  });

  it('takes a vote in a party, and is switched off while a move that gives up is confirmed', async () => {
    showScene({ score: 1, moves: [...doors(9), { id: 'quit', label: 'Quit', givesUp: true }, ...rooms(3)] });
    const { ada, bob, card, press } = await partyOf(2, 'manor');
    expect(textOf(await ada.select('Room 2', card()))).toContain('Room 2');
    expect(textOf(await bob.select('Room 2', card()))).toContain('Took room2.');
    await press(ada, 'Quit');
    expect(await press(bob, 'Quit')).toContain('Are you sure?');
    expect(componentsOf(card()).filter(({ options }) => options)).toMatchObject([{ disabled: true }]);
  });

  it('leaves every move on offer once, within five rows', () => {
    const members = [{ id: '1', name: 'Ada', vote: JSON.stringify({ kind: 'answer', value: 'x' }) }];
    const parties = [undefined, { started: true, members: [] }, { started: true, members }];
    const questions = [undefined, ...(['text', 'name'] as const).map((kind) => ({ kind, prompt: '?', maxLength: 9 }))];
    for (const party of parties)
      for (const question of questions)
        for (let buttons = 0; buttons <= 13; buttons++) {
          const moves = [...doors(buttons), ...rooms(12)];
          const card = draw({ moves, question }, party);
          const offered = componentsOf(card).flatMap(({ custom_id, options }) =>
            options ? options.map(({ value }) => value) : (/^move:.*:(\d+)$/.exec(custom_id)?.[1] ?? []),
          );
          expect(offered.map(Number).sort((a, b) => a - b)).toEqual([...moves.keys()]);
          for (const { components } of [card, draw({ moves, question }, party, { restartSeed: '' })])
            expect(components!.length).toBeLessThanOrEqual(5);
        }
  });
});

it.each([
  ['Tap or reply with a word', { moves: rooms(2) }],
  ['Tap or reply by number', { moves: doors(13) }],
  ['Tap or reply to answer', { moves: [], question: { kind: 'text', prompt: '?', maxLength: 9 } as const }],
  [
    'Tap or reply A/B/C/D/E/F',
    { moves: [...doors(6).map((move, n) => ({ ...move, shortcut: 'abcdef'[n] })), ...rooms(2)] },
  ],
])('fits the score and "%s" on one line of a phone', (hint, scene) => {
  const [embed] = draw({ ...scene, score: 1120 }).embeds as any[];
  expect(embed.footer.text).toBe(`Score 1120 · ${hint}`);
  expect(embed.footer.text.length).toBeLessThanOrEqual(38);
});
