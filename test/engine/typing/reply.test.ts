import { describe, expect, it } from 'vitest';
import { readAnswer, sameAnswer } from '../../../src/engine/typing/answer.js';
import { readReply } from '../../../src/engine/typing/reply.js';
import { sayIn } from '../../../src/locales/index.js';
import { replyWordsOf } from '../../../src/text/reply-words.js';

const sceneOf = (...labels: string[]) => ({
  text: '',
  moves: labels.map((label) => ({ id: label, label, shortcut: label[0] })),
});
const move = (id: string) => ({ ok: true, input: { kind: 'move', id } });
const answer = (value) => ({ ok: true, input: { kind: 'answer', value } });
const refusal = (part: string) => ({ ok: false, explanation: expect.stringContaining(part) });

describe('reading a reply', () => {
  it.each(['b', 'BIFF', ' biff! ', '1', '1.', '１', 'bif'])('takes %j for Biff', (reply) => {
    expect(readReply(sceneOf('Biff', 'Griff'), reply)).toEqual(move('Biff'));
  });

  it('takes any unambiguous part of a label', () => {
    const scene = sceneOf('Open the chest', 'Try the café door');
    expect(readReply(scene, 'chest')).toEqual(move('Open the chest'));
    expect(readReply(scene, 'open chest')).toEqual(move('Open the chest'));
    expect(readReply(scene, 'cafe')).toEqual(move('Try the café door'));
  });

  it('prefers a whole label to a part, and to a position', () => {
    expect(readReply(sceneOf('Run away', 'Run'), 'run')).toEqual(move('Run'));
    expect(readReply(sceneOf('+1', '-1'), '-1')).toEqual(move('-1'));
    expect(readReply(sceneOf('2', '1'), '1')).toEqual(move('1'));
  });

  it('lists the candidates when the text is ambiguous, and every move when it is unknown', () => {
    const scene = sceneOf('Biff', 'Griff', 'Doc');
    expect(readReply(scene, 'iff')).toEqual({ ok: false, explanation: 'Which one?\n**1** Biff\n**2** Griff' });
    for (const reply of ['marty', '4', '0', '-1', '?']) expect(readReply(scene, reply)).toEqual(refusal('**3** Doc'));
  });

  it('refuses a disabled move, which keeps its number', () => {
    const scene = {
      text: '',
      moves: [
        { id: 'a', label: 'Hit rat', disabled: true },
        { id: 'b', label: 'Hit moth' },
      ],
    };
    expect(readReply(scene, '1')).toEqual(refusal("can't do that now. Reply with one of:\n**2** Hit moth"));
    expect(readReply(scene, 'hit')).toEqual(move('b'));
  });

  it('does not find a short word inside a longer one', () => {
    expect(readReply(sceneOf('Wade through snow', 'Camp'), 'no').ok).toBe(false);
  });

  it('takes a reply to a question as its answer, unless it names a move in full', () => {
    const scene = { ...sceneOf('Step back'), question: { kind: 'number' as const, prompt: '', min: 1, max: 9 } };
    expect(readReply(scene, '1')).toEqual(answer(1));
    expect(readReply(scene, 'step back')).toEqual(move('Step back'));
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
    ['one', 'Ask for one more spring'],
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
  ])('does not take %j for %j', (reply, label) => {
    expect(readReply(plainScene(label, 'Zzz'), reply)).toEqual(refusal('Reply with one of'));
  });

  it('tells apart labels that differ only by an accent', () => {
    expect(readReply(plainScene('Má', 'Ma', 'Mà'), 'má')).toEqual(move('Má'));
    expect(readReply(plainScene('Má', 'Ma', 'Mà'), 'ma')).toEqual(move('Ma'));
  });

  it('asks for digits', () => {
    expect(readReply(plainScene('Biff', 'Griff'), 'two')).toEqual(refusal('use digits'));
    expect(readReply(plainScene('Two', 'One'), 'two')).toEqual(move('Two'));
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
  ])('takes %j for %j', (reply, label) => {
    expect(readReply(plainScene('Zzz', label), reply)).toEqual(move(label));
  });

  it.each(['go north', 'Go N', 'walk to the library', 'north'])('takes %j for a door', (reply) => {
    const scene = sceneOf('North: Library', 'West: a north wind');
    expect(readReply(scene, reply)).toEqual(move('North: Library'));
  });

  it('attacks the obvious foe, and asks when there is none', () => {
    const hostile = (...labels: string[]) => ({
      text: 'In your way: **Giant spider**.',
      moves: labels.map((label) => ({ id: label, label, tone: 'hostile' as const })),
    });
    const [spider, a, b] = ['Spider', 'Rat A', 'Rat B'].map((foe) => `Hit ${foe} 80% · 2–4`);
    expect(readReply(hostile(spider, 'Force it'), 'attack')).toEqual(move(spider));
    expect(readReply(hostile(a, spider), 'attack the spider')).toEqual(move(spider));
    expect(readReply(hostile(a, b), 'attack rat a')).toEqual(move(a));
    expect(readReply(hostile(a, b), 'attack')).toEqual(refusal('Which one?'));
    expect(readReply(hostile(a), 'attack spider').ok).toBe(false);
    expect(readReply(hostile('Fight (risky)'), 'attack spider')).toEqual(move('Fight (risky)'));
    expect(readReply(hostile('Fight (risky)'), 'attack butler').ok).toBe(false);
  });

  it('reads with the words that it is given', () => {
    const words = { ...replyWordsOf(sayIn()), go: ['geh'] };
    expect(readReply(plainScene('Norden: Keller', 'Zzz'), 'geh Norden', undefined, words)).toEqual(
      move('Norden: Keller'),
    );
  });
});

describe('a question with moves beside it', () => {
  const [force, back] = ['Force it (−3 health)', 'Step back'];
  const asking = (kind, ...labels: string[]) => ({
    ...plainScene(...labels),
    question: { kind, prompt: '', maxLength: 40, min: 0, max: 99 },
  });

  it.each(['text', 'number'])('takes the moves of a %s lock', (kind) => {
    const lock = asking(kind, force, back);
    for (const reply of ['force it', 'Force!', 'force the door']) expect(readReply(lock, reply)).toEqual(move(force));
    for (const reply of ['back', 'go back', 'leave']) expect(readReply(lock, reply)).toEqual(move(back));
  });

  it('leaves alone what could be the answer', () => {
    for (const reply of ['tide', 'step', 'health', 'back door', 'the force', '1', '!!!']) {
      expect(readReply(asking('text', force, back, 'Ask about the tide', '♥'), reply)).toEqual(answer(reply));
    }
    for (const reply of ['Back', 'Bob']) {
      expect(readReply(asking('name', back, 'Bob (your father)'), reply)).toEqual(answer(reply));
    }
    expect(readReply(asking('number', force, back), '3.')).toEqual(answer(3));
    expect(readReply(asking('number', force, back), 'three')).toEqual(refusal('digits'));
  });

  it('asks which, without numbers that would be taken for the answer', () => {
    expect(readReply(asking('number', 'Ask Ann', 'Ask Bo'), 'ask')).toEqual(refusal('Which one?\n- Ask Ann\n- Ask Bo'));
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

  it("must keep a label's negation", () => {
    const scene = plain("Don't open the box", 'Never attack', 'North: No Exit');
    for (const reply of ['open the box', 'Open', 'box', 'attack']) expect(readReply(scene, reply).ok).toBe(false);
    for (const reply of ['dont open', '1']) expect(readReply(scene, reply)).toEqual(move("Don't open the box"));
    expect(readReply(scene, 'go north')).toEqual(move('North: No Exit'));
    expect(readReply(plain("Don't open the box", 'Open the box'), 'open')).toEqual(move('Open the box'));
  });

  it.each([
    ['run', 'Flee 60%'],
    ['run away pls', 'Flee 60%'],
    ['kill moth', 'Hit Moth'],
    ['2 pls', 'Hit Rat'],
    ['inventory', 'Pockets'],
  ])('takes %j for %s', (reply, id) => {
    const foes = plain('Hit Moth', 'Hit Rat').moves.map((each) => ({ ...each, tone: 'hostile' as const }));
    expect(readReply({ text: '', moves: [...foes, ...plain('Flee 60%', 'Pockets').moves] }, reply)).toEqual(move(id));
  });

  it.each(['Undo', 'Map', 'Restart'])('is told that %s is a button, unless a move has that word', (name) => {
    expect(readReply(plain('Wait'), name.toLowerCase())).toEqual(refusal(`${name} is a button`));
    expect(readReply(plain(`${name} the knot`), name)).toEqual(move(`${name} the knot`));
  });

  it.each([
    ['Hint please', move('Ask for a hint')],
    ['Ask for hint', move('Ask for a hint')],
    ['go back please', move('Go back')],
    ['map', answer('map')],
    ['please', answer('please')],
  ])('reads %j beside a riddle', (reply, reading) => {
    const question = { kind: 'text' as const, prompt: '', maxLength: 40 };
    expect(readReply({ ...plain('Go back', 'Ask for a hint'), question }, reply)).toEqual(reading);
  });

  it.each([
    ['My name is Marty.', 'Marty'],
    ['call me Doc Brown', 'Doc Brown'],
    ['Marty Jr.', 'Marty Jr.'],
    ['My name is', 'My name is'],
  ])('takes %j for the name %s', (reply, name) => {
    const question = { kind: 'name' as const, prompt: '', maxLength: 32 };
    expect(readReply({ ...plain(), question }, reply)).toEqual(answer(name));
  });
});
