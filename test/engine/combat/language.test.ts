import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { expect, it } from 'vitest';
import {
  describeItem,
  MANOR_FOES,
  ITEMS,
  newHero,
  recountFight,
  startFight,
  viewFight,
  WEAPONS,
} from '../../../src/engine/combat/index.js';
import { enemyName, intentsOf, itemName, moveName, weaponName } from '../../../src/engine/combat/names.js';
import { manor } from '../../../src/games/manor/index.js';
import { upgrade } from '../../../src/games/manor/upgrade.js';
import { createEdition } from '../../../src/catalog/index.js';
import { createSay, sayIn, sourceOf } from '../../../src/locales/index.js';
import { packagePath } from '../../../src/paths.js';
import { tempFolder } from '../../support/folders.js';
import { compiledText } from '../../games/ink/play.js';
import { inTheDark } from '../../games/manor/play.js';
import { aFight, hit, play } from './play.js';

// Passes for Greek, which Parlor lacks: English with every letter an omega.
class Omegas extends Visitor {
  visitTextElement(node) {
    node.value = node.value.replace(/\p{L}/gu, 'ω');
  }
}
const resource = parse(sourceOf('en'), {});
new Omegas().visit(resource);
const GREEK = serialize(resource, {});
const say = createSay('el', GREEK);

const wordsOf = ({ text, status = '', panels = [], moves }) =>
  [
    text,
    status,
    ...panels.flatMap((panel) => [panel.title, panel.text]),
    ...moves.flatMap(({ label, detail = '', menu = '' }) => [label, detail, menu]),
  ].join('\n');
const englishIn = (scene) => wordsOf(scene).match(/[a-z]{2,}/gi) ?? [];

it('has a message for every built-in name, which in English is that name', () => {
  const english = sayIn();
  const names = [
    ...Object.values(WEAPONS).map(({ name }) => [name, weaponName(name, english)]),
    ...Object.values(ITEMS).map(({ name }) => [name, itemName(name, english)]),
    ...Object.values(MANOR_FOES).flatMap((enemy) => [
      [enemy.name, enemyName(enemy, english)],
      ...intentsOf(enemy).map((intent) => [intent.name, moveName(enemy, intent, english)]),
    ]),
  ];
  expect(names.filter(([name, said]) => name !== said)).toEqual([]);
});

it('leaves no English in a fight with any foe, weapon or item', () => {
  const [weapons, items] = [Object.keys(WEAPONS), Object.keys(ITEMS)];
  Object.keys(MANOR_FOES).forEach((id, at) => {
    const arms = [weapons[at % weapons.length], weapons[(at + 1) % weapons.length]];
    let fight = aFight(at % 2 ? [id] : [id, 'magpie', id], { weapons: arms, items, foes: MANOR_FOES });
    for (let turn = at; !fight.outcome; turn += 5) {
      const scene = viewFight(fight, '', say);
      expect(englishIn(scene)).toEqual([]);
      const moves = scene.moves.filter((move) => !move.disabled && move.id !== 'flee');
      fight = play(fight, moves[turn % 2 ? 0 : turn % moves.length].id);
    }
    expect(recountFight(fight, say)).toMatch(/^[^a-z]+$/);
  });
});

it('gives a translation the forms that its grammar needs, for twins too', () => {
  const russian = createSay(
    'ru',
    `foe-rat = Крыса
    .subject = Крыса
    .object = крысу
fight-twin = { $name } { $letter }
    .plain = { $form } { $letter }
fight-attacked =
    .plain = Вы бьёте { $whom }: { $amount }.
fight-foe-fell =
    .plain = { $who } падает.`,
  );
  const fight = hit(aFight(['rat', 'rat']), 1, 2);
  expect(recountFight(fight, russian)).toContain('Вы бьёте крысу B: 2. Крыса B падает.');
  expect(recountFight(fight)).toContain('You thwack Rat B for **2**.');
});

it('tells a swing at several foes blow by blow', () =>
  expect(recountFight(hit(aFight(['clock', 'troll'], { weapons: ['whip'] }), 0, 5))).toMatch(
    /^You lash the clock for \*\*5\*\*\. The troll takes \*\*4\*\*\.\n/,
  ));

it('describes an item by its own numbers, as the twists make them', () => {
  expect(describeItem(ITEMS.salt, { twists: { potent: 100 } })).toBe('24 damage to the undead, 6 to the rest.');
  expect(describeItem({ ...ITEMS.tonic, heal: 4 }, {})).toBe('Heals 4 and cures poison.');
});

it.each([sayIn(), say])('keeps the words of what has no message, in $language', (inLanguage) => {
  const bite = { kind: 'strike', name: 'Mordisco', deed: 'te muerde', chance: 100, damage: 1 };
  const wolf = { ...MANOR_FOES.troll, name: 'El Lobo', intro: 'Aúlla.', pattern: [bite] };
  const weapons = [{ ...WEAPONS.stick, name: 'Garrote', verb: 'aporreas' }];
  const items = [{ ...ITEMS.tonic, name: 'Caldo', blurb: 'Cura 15.', deed: 'Bebes.' }];
  const fight = startFight({ hero: { ...newHero(), hp: 9, weapons, items }, enemies: [wolf], dice: 1, canFlee: true });
  const seen = [fight, hit(fight, 0, 1), play(fight, 'item:tonic')].map((at) => wordsOf(viewFight(at, '', inLanguage)));
  for (const words of [
    'Aúlla.',
    'Mordisco',
    'Garrote',
    'Caldo',
    'Cura 15.',
    'aporreas El Lobo',
    'El Lobo te muerde',
    'Bebes.',
  ])
    expect(seen.join()).toContain(words);
});

it('frames a fight in the Manor, one saved long ago too, to its last blow', () => {
  const saved = JSON.parse(readFileSync(packagePath('test', 'fixtures', 'manor', 'mid-fight.json'), 'utf8'));
  expect(englishIn(manor.view({ ...upgrade(saved), name: 'Ω', news: [] }, say))).toEqual([]);

  const fight = aFight(['rat'], { hp: 1 });
  const state = { ...inTheDark('one'), name: 'Ω', news: [], mode: { is: 'fight', fight } };
  const scene = manor.view(state, say);
  expect(scene.status).toContain('ω');
  expect(englishIn(scene)).toEqual([]);
  const { news } = manor.step(state, { kind: 'move', id: 'attack:0' }, say);
  expect(news[0]).toMatch(/^ω[^a-z]+$/);
});

it('frames a fight in a story that a child process plays, from the built package', () => {
  const folder = tempFolder({});
  for (const name of ['dist', 'package.json', 'src/locales'])
    cpSync(packagePath(name), join(folder, name), { recursive: true });
  symlinkSync(packagePath('node_modules'), join(folder, 'node_modules'));
  writeFileSync(join(folder, 'src', 'locales', 'el.ftl'), GREEK);
  const story = 'VAR health = 20\nVAR fight_result = ""\nHalt!\n* [Fight # fight: rat, rat]\n- Done.\n-> END';
  const script = `import { createSandbox } from './dist/src/sandbox/index.js';
    const [sandbox, edition] = [createSandbox({ turnMs: 25000, queueMs: 25000 }), JSON.parse(process.argv[1])];
    const turns = [await sandbox.start(edition, 'seed', 'el')];
    while (!turns.at(-1).scene.ending) {
      const { state, scene } = turns.at(-1);
      const { id } = scene.moves.find((move) => !move.disabled);
      turns.push(await sandbox.step(edition, state, { kind: 'move', id }, 'el'));
    }
    console.log(JSON.stringify(turns.map(({ scene }) => scene)));`;
  const edition = JSON.stringify(createEdition('ink', false, compiledText(story)));
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script, edition], { cwd: folder });
  const scenes = JSON.parse(String(output));
  expect(scenes.length).toBeGreaterThan(3);
  expect(scenes.flatMap(englishIn)).toEqual(['Halt', 'Fight', 'Done']);
  expect(scenes.at(-1).ending).toEqual({ id: 'end', name: 'ωωω ωωω' });
});
