import { describe, expect, it } from 'vitest';
import { readAnswer } from '../../src/adventure/answer.js';
import { readReply } from '../../src/adventure/reply.js';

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
    expect(readReply(scene, 'iff')).toEqual({ ok: false, explanation: 'Which one? **1** Biff · **2** Griff' });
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
    expect(readReply(scene, '1')).toEqual(refusal("can't do that now. Reply with one of: **2** Hit moth"));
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
