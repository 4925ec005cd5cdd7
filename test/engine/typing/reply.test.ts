import { describe, expect, it } from 'vitest';
import { readAnswer, sameAnswer } from '../../../src/engine/typing/answer.js';
import { outcomeOf } from './type-at.js';

const sceneOf = (...labels: string[]) => ({
  text: '',
  moves: labels.map((label) => ({ id: label, label, shortcut: label[0] })),
});
const move = (id: string) => ({ move: id });
const given = (value) => ({ answer: value });
const told = (part: string) => ({ said: expect.stringContaining(part) });
const unplayed = { said: expect.any(String) };
const answer = (value) => ({ ok: true, input: { kind: 'answer', value } });
const refusal = (part: string) => ({ ok: false, explanation: expect.stringContaining(part) });

describe('reading a reply', () => {
  it.each(['b', 'BIFF', ' biff! ', '1', '1.', '１', 'bif'])('takes %j for Biff', async (reply) => {
    expect(await outcomeOf(sceneOf('Biff', 'Griff'), reply)).toEqual(move('Biff'));
  });

  it('takes any unambiguous part of a label', async () => {
    const scene = sceneOf('Open the chest', 'Try the café door');
    expect(await outcomeOf(scene, 'chest')).toEqual(move('Open the chest'));
    expect(await outcomeOf(scene, 'open chest')).toEqual(move('Open the chest'));
    expect(await outcomeOf(scene, 'cafe')).toEqual(move('Try the café door'));
  });

  it('prefers a whole label to a part, and to a position', async () => {
    expect(await outcomeOf(sceneOf('Run away', 'Run'), 'run')).toEqual(move('Run'));
    expect(await outcomeOf(sceneOf('+1', '-1'), '-1')).toEqual(move('-1'));
    expect(await outcomeOf(sceneOf('2', '1'), '1')).toEqual(move('1'));
  });

  it('lists the candidates when the text is ambiguous, and says one line when it is unknown', async () => {
    const scene = plainScene('Ask Biff', 'Ask Griff', 'Doc');
    expect(await outcomeOf(scene, 'ask')).toEqual({ said: 'Which one?\n**1** Ask Biff\n**2** Ask Griff' });
    for (const reply of ['marty', '4', '0', '-1', '?'])
      expect(await outcomeOf(scene, reply)).toEqual({ said: 'That is not one of your moves. `help` lists them.' });
  });

  it('refuses a disabled move, which keeps its number', async () => {
    const scene = {
      text: '',
      moves: [
        { id: 'a', label: 'Hit rat', disabled: true },
        { id: 'b', label: 'Hit moth' },
      ],
    };
    expect(await outcomeOf(scene, '1')).toEqual(told("can't do that now"));
    expect(await outcomeOf(scene, 'hit')).toEqual(move('b'));
  });

  it('does not find a short word inside a longer one', async () => {
    expect(await outcomeOf(sceneOf('Wade through snow', 'Camp'), 'no')).toEqual(unplayed);
  });

  it('takes a reply to a question as its answer, unless it names a move in full', async () => {
    const scene = { ...sceneOf('Step back'), question: { kind: 'number' as const, prompt: '', min: 1, max: 9 } };
    expect(await outcomeOf(scene, '1')).toEqual(given(1));
    expect(await outcomeOf(scene, 'step back')).toEqual(move('Step back'));
  });
});

const plainScene = (...labels: string[]) => ({ text: '', moves: labels.map((label) => ({ id: label, label })) });

describe('never the wrong move', () => {
  it.each([
    ['no', 'North'],
    ['no', 'East: a room with no floor'],
    ['s', 'Sit down for good'],
    ['a', 'Make a sauce'],
    ['the', 'The left chute'],
    ['it', 'Allow it'],
    ['win', 'Wind him back out'],
    ['heal', 'Burn the book (−8 health, the end)'],
    ['health', 'Burn the book (−8 health, the end)'],
    ['heal', 'Drink to his health'],
    ['end', 'Burn the book [the end]'],
    ['80', 'Hit Rat 80% · 3–4'],
    ['4', 'Hit Rat 80% · 3–4'],
    ['(', 'Wade (−5 health)'],
    ['-1', '+1'],
    ['go down', 'Sit down for good'],
    ['go', '♥'],
    ['attack', 'Hit the road'],
    ['カラス', 'ガラスを割る'],
    ['を', 'ガラスを割る'],
    ['мои', 'Мой дом'],
    ['कल', 'काल'],
    ['कमल', 'कमला'],
    ['ขาว', 'ข้าว'],
    ['มา', 'หมา'],
  ])('does not take %j for %j', async (reply, label) => {
    expect(await outcomeOf(plainScene(label, 'Zzz'), reply)).toEqual(unplayed);
  });

  it('tells apart labels that differ only by an accent', async () => {
    expect(await outcomeOf(plainScene('Má', 'Ma', 'Mà'), 'má')).toEqual(move('Má'));
    expect(await outcomeOf(plainScene('Má', 'Ma', 'Mà'), 'ma')).toEqual(move('Ma'));
  });

  it('takes a number in words', async () => {
    expect(await outcomeOf(plainScene('Biff', 'Griff'), 'two')).toEqual(move('Griff'));
    expect(await outcomeOf(plainScene('Two', 'One'), 'two')).toEqual(move('Two'));
  });
});

describe('what phones send', () => {
  it.each([
    ['grosse', 'Große Tür'],
    ['GROẞE TUR', 'Große Tür'],
    ['ol', 'Øl'],
    ['lodz', 'Do Łódź'],
    ['duong', 'Đường lớn'],
    ['KAPI', 'Kapı aç'],
    ['istanbul', 'İstanbul'],
    ['δρομοσ', 'Ο δρόμος'],
    ['елка', 'Ёлка'],
    ['שלום', 'שָׁלוֹם'],
    ['احمد', 'أَحْمَد'],
    ['ｶﾞﾗｽ', 'ガラスを割る'],
    ['门', '打开大门'],
    ['ข้าว', 'กินข้าว'],
    ['♥\ufe0f', '♥'],
    ['♥', '♥\ufe0f Hearts'],
    ['ulda', "Ride in Ulda's pot"],
    ['say nothing', '(Say nothing)'],
    ['open the chest please', 'Open chest (2 min)'],
    ['moons', 'Moonshine'],
    ['go to the mine', 'The goblin mine (2 days)'],
    ...['٢', '२', '2!', '#2', '2\ufe0f\u20e3'].map((reply) => [reply, 'Second']),
  ])('takes %j for %j', async (reply, label) => {
    expect(await outcomeOf(plainScene('Zzz', label), reply)).toEqual(move(label));
  });

  it.each(['go north', 'Go N', 'walk to the library', 'north'])('takes %j for a door', async (reply) => {
    const scene = sceneOf('North: Library', 'West: a north wind');
    expect(await outcomeOf(scene, reply)).toEqual(move('North: Library'));
  });
});

describe('a question with moves beside it', () => {
  const [force, back] = ['Force it (−3 health)', 'Step back'];
  const asking = (kind, ...labels: string[]) => ({
    ...plainScene(...labels),
    question: { kind, prompt: '', maxLength: 40, min: 0, max: 99 },
  });

  it.each(['text', 'number'])('takes the moves of a %s lock', async (kind) => {
    const lock = asking(kind, force, back);
    for (const reply of ['force it', 'Force!', 'force the door'])
      expect(await outcomeOf(lock, reply)).toEqual(move(force));
    for (const reply of ['back', 'go back', 'leave']) expect(await outcomeOf(lock, reply)).toEqual(move(back));
  });

  it('leaves alone what could be the answer', async () => {
    for (const reply of ['tide', 'step', 'health', 'back door', 'the force', '1', '!!!']) {
      expect(await outcomeOf(asking('text', force, back, 'Ask about the tide', '♥'), reply)).toEqual(given(reply));
    }
    for (const reply of ['Back', 'Bob']) {
      expect(await outcomeOf(asking('name', back, 'Bob (your father)'), reply)).toEqual(given(reply));
    }
    expect(await outcomeOf(asking('number', force, back), '3.')).toEqual(given(3));
    expect(await outcomeOf(asking('number', force, back), 'three')).toEqual(given(3));
  });

  it('asks which, without numbers that would be taken for the answer', async () => {
    expect(await outcomeOf(asking('number', 'Ask Ann', 'Ask Bo'), 'ask')).toEqual(
      told('Which one?\n- Ask Ann\n- Ask Bo'),
    );
  });
});

describe('comparing answers', () => {
  it.each([
    ['Biscuit', 'biscuit!'],
    ['crow’s  nest', "Crow's-nest"],
    ['Straße', 'STRASSE'],
    ['♥', '♥\ufe0f'],
  ])('takes %j and %j for one', (one, other) => {
    expect(sameAnswer(one, other)).toBe(true);
  });

  it.each([
    ['-5', '5'],
    ['1.5', '15'],
    ['C++', 'C'],
    ['👍', '👎'],
    ['...', '?'],
    ['ガラス', 'カラス'],
  ])('tells %j from %j', (one, other) => {
    expect(sameAnswer(one, other)).toBe(false);
  });
});

describe('reading a typed answer', () => {
  const name = { kind: 'name' as const, prompt: '', maxLength: 4 };

  it.each(['Zoë', '李雷', "O'Ne", '👩‍🚀👩‍🚀👩‍🚀👩‍🚀'])('keeps %s whole', (typed) => {
    expect(readAnswer(name, typed)).toEqual(answer(typed));
  });

  it.each(['', ' ', '\u200b\u200d', '\u202e\u2066', '\u3164', '\ufe0f'])('refuses the invisible %j', (typed) => {
    expect(readAnswer(name, typed)).toEqual(refusal('blank'));
  });

  it('drops direction marks and line breaks', () => {
    expect(readAnswer(name, '\u202ea\nb')).toEqual(answer('a b'));
  });

  it('states the limit that was passed', () => {
    expect(readAnswer(name, 'abcde')).toEqual(refusal('keep to 4'));
    expect(readAnswer(name, `x${'\u0301'.repeat(50)}`)).toEqual(refusal('accents'));
    const year = { kind: 'number' as const, prompt: '', min: -5, max: 2015 };
    expect(readAnswer(year, '-5')).toEqual(answer(-5));
    expect(readAnswer(year, '-6')).toEqual(refusal('least is -5'));
    expect(readAnswer(year, '2016')).toEqual(refusal('most is 2015'));
  });
});

describe('a reply in everyday words', () => {
  const plain = (...labels: string[]) => ({ text: '', moves: labels.map((label) => ({ id: label, label })) });

  it("must keep a label's negation", async () => {
    const scene = plain("Don't open the box", 'Never attack', 'North: No Exit');
    for (const reply of ['open the box', 'Open', 'box', 'attack'])
      expect(await outcomeOf(scene, reply)).toEqual(unplayed);
    for (const reply of ['dont open', '1']) expect(await outcomeOf(scene, reply)).toEqual(move("Don't open the box"));
    expect(await outcomeOf(scene, 'go north')).toEqual(move('North: No Exit'));
    expect(await outcomeOf(plain("Don't open the box", 'Open the box'), 'open')).toEqual(move('Open the box'));
  });

  it.each([
    ['run', 'Flee 60%'],
    ['run away pls', 'Flee 60%'],
    ['kill moth', 'Hit Moth'],
    ['2 pls', 'Hit Rat'],
    ['inventory', 'Pockets'],
  ])('takes %j for %s', async (reply, id) => {
    const foes = plain('Hit Moth', 'Hit Rat').moves.map((each) => ({ ...each, tone: 'hostile' as const }));
    expect(await outcomeOf({ text: '', moves: [...foes, ...plain('Flee 60%', 'Pockets').moves] }, reply)).toEqual(
      move(id),
    );
  });

  it.each([
    ['Undo', 'no move that can be taken back'],
    ['Map', 'no map'],
    ['Restart', 'Restart is a button'],
  ])('answers %s, unless a move is called that', async (name, line) => {
    expect(await outcomeOf(plain('Wait'), name.toLowerCase())).toEqual(told(line));
    expect(await outcomeOf(plain(name), name.toLowerCase())).toEqual(move(name));
    expect(await outcomeOf(plain(`${name} the knot`), `${name} knot`)).toEqual(move(`${name} the knot`));
  });

  it.each([
    ['Hint please', move('Ask for a hint')],
    ['Ask for hint', move('Ask for a hint')],
    ['go back please', move('Go back')],
    ['map', given('map')],
    ['please', given('please')],
  ])('reads %j beside a riddle', async (reply, reading) => {
    const question = { kind: 'text' as const, prompt: '', maxLength: 40 };
    expect(await outcomeOf({ ...plain('Go back', 'Ask for a hint'), question }, reply)).toEqual(reading);
  });

  it.each([
    ['My name is Marty.', 'Marty'],
    ['call me Doc Brown', 'Doc Brown'],
    ['Marty Jr.', 'Marty Jr.'],
    ['Conan the Barbarian', 'Conan the Barbarian'],
    ["my name's Bee 🐝", 'Bee'],
  ])('takes %j for the name %s', async (reply, name) => {
    const question = { kind: 'name' as const, prompt: '', maxLength: 32 };
    expect(await outcomeOf({ ...plain(), question }, reply)).toEqual(given(name));
  });
});

it.each([
  ['go there', ['Go upstairs', 'go up']],
  ['take it', ['Own up', 'take the blame']],
  ['let me think', ['Let it']],
  ['not sure', ['Leave him', 'not my problem']],
])('takes %j for no command', async (reply, phrases) => {
  const moves = [{ id: 'it', label: phrases[0], words: { phrases } }];
  expect(await outcomeOf({ text: '', moves }, reply)).toEqual(unplayed);
});

describe('a command among remarks, where no move can be undone', () => {
  const named = (id: string) => ({ id, label: id, words: { names: [id], verbs: ['go', 'take', 'use'] } });
  const moves = [
    ...['north', 'right', 'poker'].map(named),
    ...['dig for air', 'run the tap', 'buy the net'].map((id) => ({ id, label: id })),
    { id: 'rat', label: 'Hit Rat', tone: 'hostile', words: { names: ['rat'], verbs: ['attack'] } },
  ];
  const type = (reply: string) => outcomeOf({ text: '', moves }, reply, { hasUndo: false });

  it.each([
    ['north, I fear nothing', 'north'],
    ['one more key needed, north', 'north'],
    ['the poker is better, use that', 'poker'],
    ['hit the rat, the goblin will run if it dies', 'rat'],
    ['17 damage?! go north', 'north'],
    ['the net, please', 'buy the net'],
    ['start digging', 'dig for air'],
  ])('plays %j', async (reply, id) => expect(await type(reply)).toEqual(move(id)));

  it.each([
    'rats, I missed',
    'right, whose turn',
    'north, ugh what a dump',
    'north, absolutely not',
    'go north, or maybe not',
    'go north, yes?',
    'if it bites, hit the rat',
    'I might stay and hit the rat',
    'what do you think, go north',
    "the poker isn't better, use that",
    'wait should I go north',
    'poker, go north',
    'net',
    'run',
  ])('does not play %j', async (reply) => expect(await type(reply)).toEqual(unplayed));
});

it.each([
  ['text', 'oh no not Quench'],
  ['text', 'wait is the bunting still on fire'],
  ['text', 'uhh what did I even cook again'],
  ['text', 'looking for my cold medicine'],
  ['name', 'You caught me, Barnaby Snode, and I regret nothing'],
  ['name', "Lady Crumpet, and do hurry, it's hailing"],
])('at a question for %s, asks before taking %j', async (kind, reply) => {
  const question = { kind, prompt: '', maxLength: 60 };
  expect(await outcomeOf({ text: '', moves: [], question }, reply)).toEqual(told('your answer?'));
});

it.each([
  ['1969, I want to see the moon landing', given(1969)],
  ['none for me', given(0)],
  ['75, or maybe 80', unplayed],
  ['75, no wait', unplayed],
  ['hmm 1920, no wait 2150', { said: expect.stringContaining('Is **2150** your answer?') }],
  ['raw?? give it another 5', { said: expect.stringContaining('Is **5** your answer?') }],
  ['44 BC, I must warn Caesar', { said: expect.stringContaining('enter a number') }],
  ['oh I would guess about 2 thousand or so', { said: expect.not.stringContaining('your answer?') }],
])('at a question for a number, reads %j', async (reply, outcome) => {
  const question = { kind: 'number', prompt: '', min: 0, max: 9999 };
  expect(await outcomeOf({ text: '', moves: [], question }, reply)).toEqual(outcome);
});

describe("an author's story", () => {
  const gate = plainScene('Open the gate', 'Go north', 'Climb down the well', 'Pay the toll (3 gold)', '👋 Wave');

  it.each([
    ['I think I will just open the gate', 'Open the gate'],
    ['opening the gates', 'Open the gate'],
    ['unlock gate', 'Open the gate'],
    ['open the gate with the key', 'Open the gate'],
    ['ugh fine, open it', 'Open the gate'],
    ['opne the gate', 'Open the gate'],
    ['n', 'Go north'],
    ['the second one', 'Go north'],
    ['five', '👋 Wave'],
    ['👋🏽', '👋 Wave'],
    ['pay toll', 'Pay the toll (3 gold)'],
  ])('plays %j', async (reply, label) => expect(await outcomeOf(gate, reply)).toEqual(move(label)));

  it.each([
    'close the gate',
    "don't open the gate",
    'should I open the gate?',
    'open the gate?',
    'open the gate, no wait',
    'open the window',
    'opening the gate is a bad idea',
    'bob opened the gate',
    'climb up the well',
    'gold',
    'toll',
    'late',
  ])('does not play %j', async (reply) => expect(await outcomeOf(gate, reply)).toEqual(unplayed));

  it('plays an object alone only where Undo could take it back', async () => {
    expect(await outcomeOf(gate, 'gate')).toEqual(move('Open the gate'));
    expect(await outcomeOf(gate, 'gate', { hasUndo: false })).toEqual(told('Did you mean **Open the gate**?'));
    const ends = { view: () => ({ ending: { id: 'end' } }), step: () => ({}) };
    expect(await outcomeOf(gate, 'gate', { game: ends })).toEqual(told('Did you mean'));
  });
});
