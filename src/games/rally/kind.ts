import { sayIn, type Say } from '../../locales/index.js';
import { term } from '../../pingpong/count.js';
import { PING_PONG, type Rule } from '../../pingpong/rules.js';
import { shield } from '../../text/shield.js';
import type { Game, Input, Kind, Scene } from '../../engine/game.js';
import { NUMBER, openingCall, parseRallyRules, wordCalls } from './calls.js';

/** The state holds no players: the session records who made each call. */
export interface RallyState {
  rules: [divisor: string, word: string][];
  /** How many right calls there have been. */
  count: number;
  /** The call that ended it. */
  wrong?: string;
}

const RECENT = 5;
const HIGHEST = 999_999_999;

export const rally: Game<RallyState> = { start, step, view };

export const RALLY_ID = '.rally';

export const rallyKind: Kind = {
  load: () => rally,
  hasUndo: false,
  builtIn: {
    id: RALLY_ID,
    info: { title: 'Rally', description: 'Count together, with Ping and Pong.', endings: [], mode: 'rally' },
    textFor: () => '',
    translate: (say) => ({ title: say('rally-title') }),
  },
};

/** A typed call. It is an answer, since only buttons make moves. */
export interface TypedCall {
  is: 'right' | 'wrong' | 'late';
  input: Input & { kind: 'answer' };
  /** Words or emoji follow it. */
  hasChat: boolean;
}

/**
 * Undefined for chat. Any call that the card has a button for counts with chat after it, right or wrong, or adding a word
 * would make a guess safe. Another number with chat after it, as in "100 times", is no call.
 */
export function readCall(state: RallyState, text: string): TypedCall | undefined {
  const rules = rulesOf(state);
  const { call, hasChat = false } = openingCall(text, rules) ?? {};
  if (!call || (typeof call === 'number' && call > HIGHEST)) return undefined;
  const due = state.count + 1;
  const typed = { input: { kind: 'answer', value: call }, hasChat } as const;
  if (String(call) === term(due, rules)) return { is: 'right', ...typed };
  if (typeof call === 'string' || call === due) return { is: 'wrong', ...typed };
  if (hasChat && call !== state.count) return undefined;
  return { is: call < due ? 'late' : 'wrong', ...typed };
}

/** Whether a wrong call is what would follow if the call that is due had been made. */
export function countsOn(state: RallyState, { value }: TypedCall['input']): boolean {
  return typeof value === 'number' ? value > state.count + 1 : value === term(state.count + 2, rulesOf(state));
}

/** Whether a typed call is wrong only because it came late: it was right one call ago. */
export function isEcho(state: RallyState, input: Input): boolean {
  if (input.kind !== 'answer' || state.count === 0) return false;
  const rules = rulesOf(state);
  return input.value === term(state.count, rules) && input.value !== term(state.count + 1, rules);
}

function start(seed: string): RallyState {
  const parsed = parseRallyRules(seed, sayIn());
  const rules = parsed.ok ? parsed.rules : PING_PONG;
  return { rules: rules.map(({ divisor, word }) => [String(divisor), word]), count: 0 };
}

function step(state: RallyState, input: Input): RallyState {
  const due = state.count + 1;
  const call = String(input.kind === 'answer' ? input.value : input.id === NUMBER ? due : input.id);
  return call === term(due, rulesOf(state)) ? { ...state, count: due } : { ...state, wrong: call };
}

function view(state: RallyState, say: Say = sayIn()): Scene {
  const { count, wrong } = state;
  const rules = rulesOf(state);
  const due = count + 1;
  const shown = Math.min(count, RECENT);
  const recent = Array.from({ length: shown }, (_, n) => shield(term(due - shown + n, rules))).join(', ');
  const status = count > 0 ? say('rally-so-far', { calls: count > shown ? `… ${recent}` : recent }) : '';
  if (wrong !== undefined) {
    return {
      text: say('rally-wrong', { number: due, right: shield(term(due, rules)), wrong: shield(wrong) }),
      status,
      score: count,
      moves: [],
      ending: { id: 'over', name: say('rally-over', { count }), outcome: 'neither' },
    };
  }

  const heading = say('rally-heading', { number: due });
  const lines = [
    ...rules.map(({ divisor, word }) => say('rally-rule', { divisor: String(divisor), word: shield(word) })),
    ...(rules.length > 1 ? [say('rally-rule-several')] : []),
    say('rally-rule-otherwise'),
  ];
  return {
    heading,
    text: [say('rally-how'), ...lines.map((line) => `- ${line}`)].join('\n'),
    status,
    score: count,
    moves: [{ id: NUMBER, label: String(due) }, ...wordCalls(rules).map((id) => ({ id, label: id }))],
    // A reply can skip ahead, which no button does.
    question: { kind: 'number', prompt: heading, min: due, max: HIGHEST },
  };
}

function rulesOf({ rules }: RallyState): Rule[] {
  return rules.map(([divisor, word]) => ({ divisor: BigInt(divisor), word }));
}
