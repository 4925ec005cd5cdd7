import { describe, expect, it } from 'vitest';
import { compile, gameOf, play } from './play.js';

const ambush = (tag: string, variables = '') => `VAR health = 20
VAR fight_result = ""
${variables}
Halt!
* [Fight # fight: ${tag}]
- Result {fight_result}, health {health}.
${variables.includes('bandage') ? 'Bandages: {item_bandage}.' : ''}
-> END`;

/** Picks the first enabled move that fits, until the story ends. */
function fightOut(source: string, wanted: RegExp, seed = 'seed') {
  const game = gameOf(source);
  let state = game.step(game.start(seed), { kind: 'move', id: '0' });
  const first = game.view(state);
  while (!game.view(state).ending) {
    const { id } = game.view(state).moves.find((move) => !move.disabled && wanted.test(move.id))!;
    state = game.step(JSON.parse(JSON.stringify(state)), { kind: 'move', id });
  }
  return { first, text: game.view(state).text };
}

describe('the fight tag', () => {
  it('hands back the outcome and the wounds', () => {
    const won = fightOut(ambush('orc', 'VAR weapon = "broom"\nVAR armour = 9'), /attack/);
    expect(won.first.panels!.map(({ title, text }) => `${title} ${text}`).join()).toMatch(/Orc[^]*20\/30[^]*Broom/);
    expect(won.text).toMatch(/orc[^]*Result won, health 1\d\./);
    expect(fightOut(ambush('troll, troll'), /guard/).text).toContain('Result lost, health 0.');
    expect(fightOut(ambush('rat'), /flee/).text).toContain('Result fled');
  });

  it('counts the items that were used', () => {
    const game = gameOf(ambush('rat', 'VAR item_bandage = 12\nVAR aim = 99'));
    const last = ['0', 'item:bandage', 'attack:0'].reduce(
      (state, id) => game.step(state, { kind: 'move', id }),
      game.start(''),
    );
    expect(game.view(last).text).toContain('Bandages: 11.');
  });

  it("redraws the first release's fight, whose foes had no emoji, when its menu button is pressed", () => {
    const game = gameOf(ambush('orc'));
    const today = game.step(game.start(''), { kind: 'move', id: '0' });
    const old = JSON.parse(JSON.stringify(today, (key, value) => (key === 'emoji' ? undefined : value)));
    old.scene.moves = [{ id: 'item', label: 'Use an item' }];
    expect(game.view(game.step(old, { kind: 'move', id: 'item' }))).toEqual(game.view(today));
  });

  it('takes ambush and no-flee', () => {
    const { first } = fightOut(ambush('Goblin, ambush no-flee'), /attack/);
    expect(first.text).toContain('surprise');
    expect(first.moves.find(({ id }) => id === 'flee')!.disabled).toBe(true);
  });

  it('follows the seed', () => {
    const outcomes = ['a', 'a', 'b', 'c', 'd'].map((seed) => fightOut(ambush('orc, goblin'), /attack/, seed).text);
    expect(outcomes[0]).toBe(outcomes[1]);
    expect(new Set(outcomes).size).toBeGreaterThan(2);
  });

  it.each([
    [ambush('dragon'), 'no enemy "dragon"'],
    [ambush('rat rat rat rat'), '1 to 3 enemies'],
    ['Halt!\n* [Fight # fight: rat] -> END', 'VAR health = 0'],
  ])('says what is wrong, with the line', (source, fix) => {
    expect(compile(source).problems).toMatchObject([
      { line: expect.any(Number), message: expect.stringContaining(fix) },
    ]);
  });
});

it('the status line shows the variables that the author picks', () => {
  const source = `# status: 🪙 Gold = gold
# status: mood
# status: Cursed = cursed
VAR gold = 0
VAR mood = ""
VAR cursed = false
A tomb.
* [Rob it]
  ~ gold = 5
  ~ mood = "smug"
  ~ cursed = true
  Done. -> END`;
  expect(play(source).status).toBe('🪙 Gold **0**');
  expect(play(source, 'Rob it').status).toBe('🪙 Gold **5** · mood **smug** · Cursed');
});
