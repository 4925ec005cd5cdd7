// Checkboxes and radio buttons, as buttons that stay on the card and show whether they are ticked.
import { toLabel } from './card-text.js';
import { assign, call, type Expr, type Node, value, variable } from './tree.js';

export function checkbox(target: Expr, words: Expr, [off, on]: [Expr, Expr], isTicked: Expr): Node[] {
  const ticked = variable(`_ticked ${JSON.stringify(target)}`);
  const set = (to: Expr): Node[] => [assign(ticked, to), assign(target, call('choose', ticked, on, off))];
  return [...set(isTicked), toggle(ticked, ['☐', '☑'], words, set(call('not', ticked)))];
}

export function radioButton(target: Expr, words: Expr, chosen: Expr, isTicked: Expr): Node[] {
  const group = variable(`_ticked ${JSON.stringify(target)}`);
  const own = value(
    JSON.stringify([words, chosen].map((each) => (each.is === 'value' ? each.value : ''))).replace(/[[\]]/g, ''),
  );
  const tick = [assign(group, own), assign(target, chosen)];
  return [{ is: 'if', test: isTicked, yes: tick, no: [] }, toggle(call('is', group, own), ['○', '◉'], words, tick)];
}

function toggle(isTicked: Expr, [off, on]: [string, string], words: Expr, body: Node[]): Node {
  const label = words.is === 'value' ? value(toLabel(String(words.value))) : call('label', words);
  const mark = call('choose', isTicked, value(`${on} `), value(`${off} `));
  return { is: 'click', label: call('add', mark, label), body, stays: true };
}
