import { PermissionFlagsBits } from 'discord.js';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { askToGiveUp } from '../../src/engine/give-up.js';
import { explainFault, StoryFault } from '../../src/engine/stories/fault.js';
import { createSay, LANGUAGES, sayIn, spoken } from '../../src/locales/index.js';
import { outcomeOf } from '../engine/typing/type-at.js';
import { startParlor } from '../support/parlor.js';
import { labelsOf, textOf } from '../support/player.js';
import { slowIt } from '../support/sweep.js';

// Parlor has no Italian, and what this lacks is said in English.
const ITALIAN = `
card-restart = Ricomincia
card-restart-yes = Sì, ricomincia
party-join = Unisciti
refusal-already-member = Ci sei già.
refusal-not-yours = È di { $owner }.
hint-moves = Rispondi con:
daily-title = Maniero del { $day }
fault-loop = La storia gira a vuoto.
words-yes = sì
words-attack = attacca
words-flee = fuggi, scappa
`;
const italian = createSay('it', ITALIAN);
const WALK = `# title: Walk
# language: pt-br
Step 0.
* [On] Step 1.
- * [On] Step 2.
- * [On] -> END`;
const stories = { 'walk.ink': WALK, 'plain.ink': 'Hello.\n* [On] -> END' };

beforeAll(() => {
  LANGUAGES.push('it');
  spoken.set('it', italian);
});
afterAll(() => void LANGUAGES.pop());

it('a solo game and a daily follow their player, and replies follow the game', async () => {
  const { ada, bob, restart } = await startParlor({ stories });
  expect(labelsOf(await ada.start('walk'))).toContain('Restart');
  expect(textOf(await bob.speak('it').press('On', ada.card))).toContain(`È di <@${ada.id}>.`);
  expect(textOf(await ada.reply('help'))).toContain('Reply with one of:');

  expect(labelsOf(await ada.speak('it').press('On'))).toContain('Ricomincia');
  await restart();
  expect(textOf(await ada.reply('help'))).toContain('Rispondi con:');
  await ada.press('Ricomincia');
  expect(textOf(await ada.reply('Si!'))).toContain('Step 0.');
  expect(textOf(await ada.run('daily'))).toContain('Maniero del 2');

  ada.speak('en-GB');
  expect(labelsOf(await ada.start('walk'))).toContain('Restart');
  expect(textOf(await ada.run('daily'))).toContain('Daily Manor, 2');
});

it("a party keeps its starter's language, and a private answer is in its reader's", async () => {
  const { ada, bob } = await startParlor({ stories, messageContent: true });
  const lobby = await ada.speak('it').start('walk', { party: true });
  expect(labelsOf(await bob.press('Unisciti', lobby))).toContain('Unisciti');
  expect(textOf(await bob.press('Unisciti', lobby))).toBe('You are already in this party.');
  expect(textOf(await ada.press('Unisciti', lobby))).toBe('Ci sei già.');
  expect(labelsOf(await ada.speak('en-US').press('Start', lobby))).toContain('Unisciti');
});

it("the picker names a story's language where it is known", async () => {
  const { ada } = await startParlor({ stories });
  const picker = textOf(await ada.run('adventure'));
  for (const line of ['**Walk** · Brazilian Portuguese', '**The Manor** · English']) expect(picker).toContain(line);
  expect(picker).toMatch(/^\*\*Plain\*\*$/m);
  expect(textOf(await ada.speak('it').run('adventure'))).toContain('**The Manor** · inglese');
});

it("a server's language wins, in games under way and in replies", async () => {
  const { ada, guild, running } = await startParlor({ stories });
  await ada.start('walk');
  await running.bot.servers.change(guild.id, () => ({ language: 'it' }));
  expect(textOf(await ada.reply('help'))).toContain('Rispondi con:');
  expect(labelsOf(await ada.press('On'))).toContain('Ricomincia');
});

slowIt('an upload keeps its language, and is warned of one that is no code', async () => {
  const { ada, discord, guild } = await startParlor();
  discord.setPermissions(guild, ada.seat.user, PermissionFlagsBits.Administrator);
  const add = async (text) =>
    textOf(await ada.run('stories add', { file: { name: 'walk.ink', data: Buffer.from(text) } }));
  await add(WALK);
  expect(textOf(await ada.run('adventure'))).toContain('**Walk** · Brazilian Portuguese');
  expect(await add(WALK.replace('pt-br', 'Elvish'))).toContain('Give the code of a language');
  expect(textOf(await ada.run('adventure'))).toMatch(/^\*\*Walk\*\*$/m);
});

it("a fault is explained in the player's language", () => {
  expect(explainFault(new StoryFault('loop', 'knot'), italian)).toBe('La storia gira a vuoto. (knot)');
});

describe('reply words', () => {
  const fight = (foes: string[], ...labels) => ({
    text: '',
    moves: [
      ...foes.map((foe, at) => ({ id: `attack:${at}`, label: labels[at], words: { names: [foe], verbs: ['attack'] } })),
      { id: 'flee', label: labels[2], words: { phrases: ['flee'] } },
    ],
  });

  it.each([
    ['attacca rat', 'attack:0'],
    ['attack moth', 'attack:1'],
    ['Scappa!', 'flee'],
    ['run', 'flee'],
  ])("find a fight's move from %j, in either language", async (reply, move) => {
    for (const labels of [
      ['Colpisci Rat 80%', 'Colpisci Moth 60%', 'Fuggi 50%'],
      ['Hit Rat 80%', 'Hit Moth 60%', 'Flee 50%'],
    ])
      expect(await outcomeOf(fight(['Rat', 'Moth'], ...labels), reply, { language: 'it' })).toEqual({ move });
  });

  it.each([
    ['ネズミを攻撃する', 'attack:0'],
    ['にげる', 'flee'],
  ])('read %j without spaces', async (reply, move) => {
    const scene = fight(['ネズミ', '蛾'], 'ネズミを叩く', '蛾を叩く', '逃走');
    expect(await outcomeOf(scene, reply, { language: 'ja' })).toEqual({ move });
  });

  it('confirm giving up', async () => {
    const quit = { id: 'quit', label: 'Go home' };
    const scene = askToGiveUp({ text: '', moves: [quit] }, quit, sayIn());
    expect(await outcomeOf(scene, 'sì', { language: 'it' })).toEqual({ move: 'quit' });
  });
});
