import { describe, expect, it } from 'vitest';
import { ENEMIES, ITEMS, newHero, startFight, viewFight, withItem } from '../../../src/engine/combat/index.js';
import { sayIn } from '../../../src/locales/index.js';
import { outcomeOf } from './type-at.js';

const read = async (scene, language, reply) => {
  const { move, answer } = await outcomeOf({ text: '', moves: [], ...scene }, reply, { language });
  return move ?? answer;
};

describe('a direction', () => {
  const doors = (...labels) => ({ moves: labels.map((label) => ({ id: label[0], label, shortcut: label[0] })) });
  const room = doors('North: ⚔️ a west wind', 'East: pipe smoke', 'South: no floor');
  const dark = doors('Left door ⚔️', 'Right door');

  it.each([
    ['es', 'norte', 'N'],
    ['es', 'voy al sur', 'S'],
    ['de', 'geh nach Osten', 'E'],
    ['de', 'o', 'E'],
    ['fr', 'va à l’est', 'E'],
    ['ru', 'иди на север', 'N'],
    ['ja', '北', 'N'],
    ['ja', '東へ行く', 'E'],
    ['es', 'o', undefined],
    ['es', 'oeste', undefined],
    ['es', 'al norte no', undefined],
    ['es', 'norte o sur', undefined],
    ['en', 'sur', undefined],
  ])('in %s, %j takes door %s', async (language, reply, id) => expect(await read(room, language, reply)).toBe(id));

  it.each([
    ['es', 'izquierda', 'L'],
    ['es', 'la puerta de la derecha', 'R'],
    ['de', 'linke Tür', 'L'],
    ['ja', '左の扉', 'L'],
  ])('in %s, %j leaves the dark room by %s', async (language, reply, id) =>
    expect(await read(dark, language, reply)).toBe(id),
  );

  it('is not any label that opens with its word', async () => {
    const moves = ['Right you are', 'Go west'].map((label) => ({ id: label, label }));
    expect(await Promise.all(['derecha', 'o', 'oeste'].map((reply) => read({ moves }, 'es', reply)))).toEqual([
      undefined,
      'Go west',
      'Go west',
    ]);
  });
});

it.each([
  ['ru', 'ударить паука', 'attack:spider'],
  ['ru', 'бей медведя', 'attack:bear'],
  ['ru', 'ударить крысу б', 'attack:B'],
  ['ru', 'крыса а', 'attack:A'],
  ['ru', 'бросить огненную бомбу', 'item:firebomb'],
  ['de', 'schlag den Bären', 'attack:bear'],
  ['de', 'Heiltrank trinken', 'item:tonic'],
  ['fr', "attaque l'araignée", 'attack:spider'],
  ['fr', 'je frappe l’ours', 'attack:bear'],
  ['ja', '包帯を使う', 'item:bandage'],
  ['ja', 'くま', 'attack:bear'],
  ['ja', 'ねずみBを攻撃', 'attack:B'],
  ['ru', 'ударить крысу', undefined],
  ['ru', 'не бей медведя', undefined],
  ['ru', 'ударить паутину', undefined],
  ['de', 'Heiltrank nicht trinken', undefined],
  ['de', 'trink den Heiltrank nicht', undefined],
  ['fr', "n'attaque pas l'araignée", undefined],
  ['ja', '包帯を使わない', undefined],
])('in a fight in %s, %j is %s', async (language, reply, id) => {
  const hero = ['tonic', 'bandage', 'firebomb'].reduce((all, id) => withItem(all, ITEMS[id]), { ...newHero(), hp: 5 });
  const foes = /крыс|ねずみ/.test(reply) ? ['rat', 'rat'] : ['spider', 'bear'];
  const fight = startFight({ hero, enemies: foes.map((foe) => ENEMIES[foe]), dice: 1 });
  const { moves } = viewFight(fight, 'Pat', sayIn(language));
  const slots = { spider: 0, bear: 1, A: 0, B: 1 };
  expect(await read({ moves }, language, reply)).toBe(id?.replace(/(?<=attack:).*/, (key) => slots[key]));
});

it.each([
  ['私の名前は太郎', '太郎'],
  ['わたしは、はなこです。', 'はなこ'],
  ['太郎と申します', '太郎'],
  ['はやまだ', 'はやまだ'],
  ['名前なし', '名前なし'],
])('the name in %j is %j', async (reply, name) => {
  expect(await read({ question: { kind: 'name', prompt: '', maxLength: 32 } }, 'ja', reply)).toBe(name);
});

it.each([
  ['en', "it's 75", 75],
  ['en', 'The answer is -1,200, please!', -1200],
  ['es', 'creo que es 75', 75],
  ['ja', '答えは75です', 75],
  ...['not 75', "it's 75 thousand", "it's 7 or 5", "it's .5", "it's - 5", "it's 75%", "it's 7.5"].map((reply) => [
    'en',
    reply,
    undefined,
  ]),
])('the number in %s %j is %s', async (language, reply, value) => {
  expect(await read({ question: { kind: 'number', prompt: '', min: -9999, max: 9999 } }, language, reply)).toBe(value);
});
