import { readFileSync } from 'node:fs';
import { Compiler } from 'inkjs/compiler/Compiler';
import { describe, expect, it } from 'vitest';
import { ENEMIES, ITEMS, WEAPONS } from '../../../src/engine/combat/index.js';
import { intentsOf } from '../../../src/engine/combat/names.js';
import { compileStory } from '../../../src/games/ink/compile/index.js';
import { storyGame } from '../../../src/games/ink/game.js';
import { sayIn } from '../../../src/locales/index.js';
import { packagePath } from '../../../src/paths.js';
import { compile, compiledText, gameOf, play } from './play.js';

const KELP = readFileSync(packagePath('test', 'fixtures', 'kelp.ink'), 'utf8');
const ownOf = (text) => JSON.parse(text).parlor.own;

const story = (header, foes = 'rat', variables = '') => `${header}
VAR health = 20
VAR fight_result = ""
${variables}
Halt!
* [Fight # fight: ${foes}]
- Result {fight_result}. -> END`;

/** Everything that a player reads, making the first move on offer that fits one of `wanted`. */
function readOut(game, wanted = [/item/, /attack/], say = sayIn(), seed = 'seed') {
  let state = game.step(game.start(seed, say), { kind: 'move', id: '0' }, say);
  const scenes = [game.view(state)];
  while (!game.view(state).ending) {
    const moves = game.view(state).moves.filter((move) => !move.disabled);
    const [{ id }] = wanted.flatMap((pattern) => moves.filter((move) => pattern.test(move.id)));
    state = game.step(JSON.parse(JSON.stringify(state)), { kind: 'move', id }, say);
    scenes.push(game.view(state));
  }
  return scenes
    .flatMap(({ text, panels = [], moves }) => [
      text,
      ...panels.map((panel) => `${panel.title} ${panel.text}`),
      ...moves.map(({ label, detail = '' }) => `${label} ${detail}`),
    ])
    .join('\n');
}

describe('a story’s own foes, weapons and items', () => {
  it('fight in their own words and numbers', () => {
    const text = ['a', 'b', 'c'].map((seed) => readOut(gameOf(KELP), undefined, sayIn(), seed)).join();
    for (const words of [
      'Something green unwinds from the anchor chain.\nPufferfish attacks!',
      '🌿 Kelp Wraith ▰▰▰▰▰▰▰▰ 14/14 ⚔️ Frond: 75% for **3**',
      'Get ready: Heavy blow next round',
      'The wraith winds a frond round your ankle: **−3**',
      'You drive the harpoon home. The wraith takes',
      "Ship's rum ×2 Heals 6",
      'The rum burns all the way down. **+6 health**',
      '**The wraith comes apart in slack ribbons.**',
      'Pufferfish hits you: **−7**. **Pufferfish falls.**',
      'with 0 tots',
    ])
      expect(text).toContain(words);
  });

  it('are the same from compiled JSON', () => {
    const compiled = compileStory('kelp.json', new Compiler(KELP).Compile().ToJson()!, () => '');
    expect(compiled.problems).toEqual([]);
    expect(readOut(storyGame(compiled.ok ? compiled.text : ''))).toBe(readOut(gameOf(KELP)));
  });

  it.each(Object.values(ENEMIES))('take only numbers from $id, even under its id and name', (enemy) => {
    const summons = intentsOf(enemy).some(({ kind }) => kind === 'summon') ? ', summons imp' : '';
    const header = `# foe: imp = Imp, health 1, 50% for 1\n# foe: ${enemy.id} = ${enemy.name}, like ${enemy.id}${summons}`;
    const source = story(header, `${enemy.id}, imp`, 'VAR armour = 9');
    expect(ownOf(compiledText(source)).foes[1].maxHp).toBe(enemy.maxHp);
    const text = readOut(gameOf(source), [/attack:0/, /attack/]);
    const moves = intentsOf(enemy).flatMap(({ name, deed }) => [`${name}:`, deed]);
    for (const words of [enemy.emoji, enemy.intro, enemy.misses, enemy.falls, ...moves])
      expect(text).not.toContain(words);
  });

  it('keep a built-in’s name untranslated, with the rest in the player’s language', () => {
    const header =
      '# foe: rat = Rat, health 30, 100% for 1\n# rat move: Zarpa, steals\n# weapon: axe = Axe, like axe\n# item: net = Net, heals 3';
    const text = readOut(gameOf(story(header, 'rat', 'VAR weapon = "axe"\nVAR item_net = 2')), undefined, sayIn('es'));
    for (const words of [
      '¡Rat ataca!',
      '🗡️ Axe',
      'Usas Net.',
      'te roba **Net**',
      'Aciertas contra Rat:',
      '**Rat cae.**',
    ])
      expect(text).toContain(words);
  });

  it('describe every copied item as its model is described, and revive without a feather', () => {
    const ids = Object.keys(ITEMS);
    const details = (header) =>
      play(story(header, 'orc', ids.map((id) => `VAR item_${id} = 1`).join('\n')), 'Fight').moves.map(
        ({ detail }) => detail,
      );
    const header = ids.map((id) => `# item: ${id} = Thing, like ${id}`).join('\n');
    expect(details(header)).toEqual(details(''));
    const text = readOut(gameOf(story(header, 'troll', 'VAR item_feather = 1')), [/guard/]);
    expect(text).toContain('rise again with **10 health**');
    expect(text).not.toContain('feather');
  });

  it('retune a copy move by move, and leave the built-in ones as they were', () => {
    const before = JSON.stringify([ENEMIES, WEAPONS, ITEMS]);
    const header = `# foe: queen = Queen, like dowager, armor 1
# queen move: Glare, 50% for 9 = glares.
# queen turns: rises
# queen move: Poise
# weapon: oar = Oar, like whip, 60% for 2-9, +3 on the undead`;
    const { foes, weapons } = ownOf(compiledText(story(header)));
    expect(foes[0]).toMatchObject({
      armour: 1,
      pattern: [
        { name: 'Glare', deed: 'glares', chance: 50, damage: 9, rider: 'weaken' },
        { name: '' },
        { damage: 12 },
      ],
      phase: { deed: 'rises', pattern: [{ name: 'Poise', kind: 'counter', amount: 5 }, {}, {}] },
    });
    expect(weapons).toMatchObject([{ chance: 60, damage: [2, 9], reach: 2, holy: 3 }]);
    expect(JSON.stringify([ENEMIES, WEAPONS, ITEMS])).toBe(before);
  });

  const CRAB = '# foe: crab = Crab, health 5, 70% for 2\n';
  it.each([
    ['# foe: crab = Crab, health 1000', 1, 'from 1 to 999'],
    ['# foe: crab = Crab, health 5, spiky', 1, '"spiky" is not understood'],
    ['# foe: crab = Crab, health 5', 1, '# crab move: Bite'],
    ['# foe: crab = Crab, undead', 1, 'Add its health'],
    ['# foe: Giant Crab, health 5', 1, 'then = and a name'],
    ['# foe: crab = Crab, like constructor', 1, 'no built-in "constructor"'],
    ['# foe: crab = Crab, like master', 1, 'summons rat'],
    [`${CRAB}${CRAB}`, 2, 'id is taken'],
    [`${CRAB}# crab fals: sinks`, 2, 'misses, turns, falls'],
    [`${CRAB}# carb falls: sinks`, 2, 'Nothing is declared as "carb"'],
    [`${CRAB}# crab move: Call, summons crab`, 2, 'Declare it above'],
    [`${CRAB}# crab move: Nip\n# crab move: Lurk`, 3, 'Lurk, waits'],
    [`${CRAB}${'# crab move: Lurk, waits\n'.repeat(7)}`, 8, 'up to 6 moves'],
    [`${CRAB}# crab turns: reddens`, 1, 'below "# crab turns"'],
    [`Once.\n${CRAB}`, 2, 'top of the file'],
    ['# weapon: oar = Oar, hits two\nVAR weapon = "oar"', 1, '80% for 3 to 5'],
    ['# item: rum = Rum, heals 3, damage 4\nVAR item_rum = 1', 1, 'one thing'],
  ])('are refused with the line and the fix: %s', (header, line, fix) => {
    const { ok, problems } = compile(story(header));
    expect(ok).toBe(false);
    expect(problems).toMatchObject([{ line, message: expect.stringContaining(fix) }]);
  });

  it('are offered when a fight misspells one, and need their variables', () => {
    expect(compile(story(CRAB, 'carb'))).toMatchObject({
      ok: false,
      problems: [{ message: expect.stringContaining('from: crab, rat') }],
    });
    expect(compile(story('# item: rum = Rum, heals 3')).problems).toMatchObject([
      { warning: true, message: expect.stringContaining('VAR item_rum = 0') },
    ]);
  });

  it('are pointed to when a fight needs a weapon whose tag was not understood', () => {
    const ink = story(`${CRAB}\n# weapon: oar = Oar, damage 4-7\nVAR weapon = "oar"`);
    expect(() => play(ink, 'Fight')).toThrow('its "# weapon:" tag is missing or faulty');
  });

  it('leave tags that were meant for another ink player alone', () => {
    expect(compile('# item: key = Brass key, rusty\n# weapon: knife\nHello.').problems).toEqual([]);
    expect(compile(story('# item: key = Brass key, rusty')).ok).toBe(true);
    const foreign = 'Halt!\n* [Fight # fight: dragon] Done. -> END';
    expect(play(foreign).moves[0].tone).toBeUndefined();
    expect(play(foreign, 'Fight').text).toBe('Done.');
  });
});

describe('an inventory in the status line', () => {
  const things = (count) => Array.from({ length: count }, (_, at) => `odd_thing_${at}`);

  it('shows ten things of a list, a string or as many variables', () => {
    expect(play(KELP).status).toBe(
      'Health **20** · Bag **brass key, rope, lantern, chart, ships biscuit, compass, tinderbox, spyglass, knife, pearl**',
    );
    expect(play(`# status: bag\nVAR bag = "${things(10).join(', ')}"\nHi.`).status).toContain('odd_thing_9**');
    const flags = things(10).map((name) => `# status: ${name}\nVAR ${name} = true\n`);
    expect(play(`${flags.join('')}Hi.`).status).toBe(things(10).join(' · '));
  });

  it('counts what does not fit, and keeps what follows', () => {
    const list = things(60).map((name) => `(${name})`);
    const { status } = play(`# status: bag\n# status: gold\nLIST bag = ${list.join(', ')}\nVAR gold = 7\nHi.`);
    const [, last, more] = /(\d+) \+(\d+)\*\* · gold \*\*7\*\*$/.exec(status)!;
    expect(Number(last) + 1 + Number(more)).toBe(60);
    expect(status.length).toBeLessThanOrEqual(400);
  });
});
