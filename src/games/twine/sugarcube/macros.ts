// SugarCube 2's macros. Each is given the rules of the markup, which its body is written in.
import { type Cursor, dropped, linkTo, promptBefore, readNodes, type Rule, take, within } from '../cursor.js';
import { wordsOf } from '../card-text.js';
import { isHiddenBy } from '../elements.js';
import { backLink } from '../history.js';
import { printed } from '../printed.js';
import { checkbox, radioButton } from '../toggles.js';
import { argumentsOf, type InWidget } from './links.js';
import { interpolated, readStatements, readWhole, withSteps } from './values.js';
import {
  ANSWER,
  arrayOf,
  assign,
  call,
  contains,
  delayed,
  type Expr,
  forEach,
  literalOf,
  type Node,
  reworded,
  shownLink,
  silenced,
  tableOf,
  text,
  Untranslatable,
  value,
  variable,
} from '../tree.js';

const ARGUMENTS = String.raw`((?:"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\[\[(?:(?!\[\[)[^\]\n]|\]\[)*\]\]|(?!>>)[^])*)`;
/** Also matches one that is left open: a failure would try every other way to pair the quotes, which takes for ever. */
export const MACRO = new RegExp(String.raw`<<(/?[a-z][\w-]*|[=-])\s*${ARGUMENTS}(?:>>|($))`, 'iy');
const CHANGES_ARGS = /[$_]args\s*(?:to\b|=(?!=))/;
const ENGINE_PART = /^(?:html|body|#(?:ui-|menu|story|history)[\w-]*)$/;
const DECORATION = /^(?:audio|cacheaudio|masteraudio|playlist|removeplaylist|removeaudiogroup|waitforaudio|track)$/;

const isWord =
  (word: string) =>
  (arg: Expr): boolean =>
    arg.is === 'value' && arg.value === word;

/** Up to the macro's closing tag, cut at each of its inner tags. */
function readParts(
  name: string,
  written: string,
  cursor: Cursor,
  rules: Rule[],
  inner: string[] = [],
): { tag: string; written: string; body: Node[] }[] {
  const end = new RegExp(`<<(?:/${name}|end${name}|${[...inner, '$^'].join('|')})\\b`, 'y');
  const parts = [];
  for (let [tag, rest] = [name, written]; tag === name || inner.includes(tag);) {
    parts.push({ tag, written: rest, body: readNodes(cursor, rules, end) });
    const match = take(cursor, MACRO);
    if (!match || match[3] !== undefined) throw new Untranslatable(`a <<${name}>> that is never closed`);
    [, tag = '', rest = ''] = match;
  }
  return parts;
}

export function readMacro(name: string, written: string, cursor: Cursor, before: Node[], rules: Rule[]): Node[] {
  if (DECORATION.test(name)) return dropped(cursor, `<<${name}>>`);
  const code = (source = written): Expr => readWhole(within(cursor, source));
  const args = (source = written): Expr[] => argumentsOf(source, cursor);
  // A string that is given for a link's words shows its variables. The words of a [[link]] do not.
  const labelFrom = (words = value('')): Expr =>
    words.is === 'value' && !/^\s*\[\[/.test(written) ? interpolated(String(words.value), cursor) : words;
  const body = (...inner: string[]): Node[] =>
    readParts(name, written, cursor, rules, inner).flatMap((part) => part.body);
  const branches = (parts: ReturnType<typeof readParts>, testOf: (written: string) => Expr): Node[] =>
    parts.reduceRight<Node[]>(
      (no, part) => (part.written.trim() ? [{ is: 'if', test: testOf(part.written), yes: part.body, no }] : part.body),
      [],
    );

  switch (name) {
    case 'set':
    case 'run':
      return readStatements(within(cursor, written));
    case 'unset':
      return written
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((each) => assign(code(each), value(undefined)));
    case 'print':
    case '=':
    case '-':
      return withSteps(within(cursor, written), (inner) =>
        printed(
          readWhole(inner),
          (source) => readNodes(within(cursor, source), rules),
          (shown) => ({ is: 'print', value: call('listed', shown) }),
        ),
      );
    case 'addclass':
    case 'removeclass':
    case 'toggleclass':
    case 'remove':
      return changeClass(name, args(), cursor);
    case 'back': {
      const [label = value('Back'), to = value(true)] = args();
      return [backLink(label, to, [{ is: 'print', value: label }])];
    }
    case 'checkbox':
    case 'radiobutton':
      return readToggle(name, args(), cursor);
    case 'if':
      return branches(readParts(name, written, cursor, rules, ['elseif', 'else']), code);
    case 'switch': {
      const subject = code();
      return branches(readParts(name, written, cursor, rules, ['case', 'default']).slice(1), (cases) =>
        call('contains', arrayOf(args(cases)), subject),
      );
    }
    case 'for':
      return loop(written, cursor, body());
    case 'include':
    case 'display':
      return [{ is: 'include', passage: args()[written.startsWith('[[') ? 1 : 0] ?? value('') }];
    case 'goto':
      return [{ is: 'goto', to: args().at(-1) ?? value(''), waits: true }];
    case 'replace':
    case 'append':
    case 'prepend': {
      const region = literalOf(args()[0], `<<${name}>>`);
      return [{ is: 'change', how: name, name: region, macro: `<<${name}>>`, body: body() }];
    }
    case 'return': {
      const [label = value('Return'), to = variable('previous')] = args();
      return linkTo(label, to);
    }
    case 'link':
    case 'button':
    case 'click': {
      const [words, to] = args();
      const label = labelFrom(words);
      const start = cursor.at;
      const effects = silenced(body());
      // A link that only saves, loads or opens the settings.
      if (
        !to &&
        effects.length === 0 &&
        /\b(?:Save\.|UI\.s(?:aves|ettings))/.test(cursor.source.slice(start, cursor.at))
      )
        return [];
      if (!to) return shownLink(label, effects, true);
      // A <<goto>> in the link's body overrides its target.
      return contains(effects, 'goto')
        ? shownLink(label, [{ is: 'goto', to, waits: true, isEarly: true }, ...effects])
        : linkTo(label, to, effects);
    }
    case 'linkreplace':
    case 'linkappend':
    case 'linkprepend':
      return shownLink(labelFrom(args()[0]), body());
    case 'nobr':
      return reworded(body(), (words) => words.replace(/\n+/g, ' '));
    case 'silently':
    case 'silent':
      return silenced(body());
    case 'done':
      return [{ is: 'late', body: silenced(body()) }];
    case 'createplaylist':
    case 'createaudiogroup':
      body();
      return dropped(cursor, `<<${name}>>`);
    case 'type':
      cursor.drop('delays');
      return body();
    case 'timed':
      return readParts(name, written, cursor, rules, ['next']).reduceRight<Node[]>(
        (later, part) => delayed([...part.body, ...later], part.written.trim() || written, cursor),
        [],
      );
    case 'textbox':
    case 'textarea':
    case 'numberbox': {
      const [target, initial = value(''), to] = args().filter((arg) => arg.is !== 'value' || arg.value !== 'autofocus');
      const held = code(literalOf(target, `<<${name}>>`));
      const answer = name === 'numberbox' ? call('number', ANSWER) : ANSWER;
      const after: Node[] = [assign(held, answer), ...(to ? [{ is: 'goto', to } as const] : [])];
      return [
        assign(held, initial),
        { is: 'ask', prompt: promptBefore(before), initial, waits: true, isNumber: name === 'numberbox', body: after },
      ];
    }
    case 'listbox':
    case 'cycle': {
      const options = readParts(name, written, cursor, rules, ['option']).slice(1);
      return readOptions(
        name,
        args(),
        options.map((part) => args(part.written)),
        cursor,
        before,
      );
    }
    default:
      return widget(name, written, cursor, rules);
  }
}

/** Its variable is set as soon as it is shown, to the option that is selected then. */
function readOptions(name: string, [held, ...rest]: Expr[], options: Expr[][], cursor: Cursor, before: Node[]): Node[] {
  const target = readWhole(within(cursor, literalOf(held, `<<${name}>>`)));
  const pairs = options.map((option): [label: Expr, chosen: Expr] => {
    const [label = value(''), chosen = label] = option.filter((arg, at) => at === 0 || !isWord('selected')(arg));
    return [label, chosen];
  });
  const [selected = value('')] = options.find((option) => option.slice(1).some(isWord('selected'))) ?? pairs[0] ?? [];
  const first = (rest.some(isWord('autoselect')) ? pairs : []).reduceRight(
    (other, [label, chosen]) => call('choose', call('identical', target, chosen), label, other),
    selected,
  );
  const choose = (label: Expr): Node => assign(target, call('get', tableOf(pairs), label));
  const ask: Node = {
    is: 'ask',
    prompt: promptBefore(before),
    initial: value(''),
    options: pairs.map(([label]) => label),
    waits: true,
    placeholder: name === 'cycle' ? first : undefined,
    body: [choose(ANSWER)],
  };
  return [choose(first), ask];
}

/** A class matters only if it hides. */
function changeClass(name: string, [selector, classes]: Expr[], cursor: Cursor): Node[] {
  const macro = `<<${name}>>`;
  const names = classes?.is === 'value' ? (String(classes.value).match(/\S+/g) ?? []) : [];
  const hides =
    name === 'remove' ||
    isHiddenBy(
      names.map((each) => `.${each}`),
      cursor,
    );
  const region = hides ? literalOf(selector, macro) : '';
  if (!hides || ENGINE_PART.test(region)) return dropped(cursor, macro);
  const how = name === 'removeclass' ? 'show' : name === 'toggleclass' ? 'toggle' : 'hide';
  return [{ is: 'change', how, name: region, macro, body: [] }];
}

/** Its words are those that follow it on its line. */
function readToggle(name: string, [held, ...rest]: Expr[], cursor: Cursor): Node[] {
  const target = readWhole(within(cursor, literalOf(held, `<<${name}>>`)));
  const has = (word: string): boolean => rest.some(isWord(word));
  const [first = value(''), second = first] = rest;
  const on = name === 'checkbox' ? second : first;
  const [following = ''] = take({ ...cursor }, /(?:(?!<<|<\/label|<br|\[\[)[^\n]){0,200}/y) ?? [];
  const words = /[\p{L}\p{N}]/u.test(wordsOf(following)) ? interpolated(following, cursor) : on;
  const isTicked = has('autocheck') ? call('identical', target, on) : value(has('checked'));
  return name === 'checkbox'
    ? checkbox(target, words, [first, on], isTicked)
    : radioButton(target, words, on, isTicked);
}

function loop(written: string, cursor: Cursor, whole: Node[]): Node[] {
  const last = whole.at(-1);
  const body = last?.is === 'text' ? [...whole.slice(0, -1), text(last.text.replace(/\n$/, ''))] : whole;
  const code = (source: string): Expr => readWhole(within(cursor, source));
  const [, key, item, all] = /^\s*(?:([$_]\w+)\s*,\s*)?([$_]\w+)\s+range\s([^]+)$/.exec(written) ?? [];
  if (item && all) return forEach(call('counted', code(all)), item, key, body);
  const [first = '', test = first, step = ''] = written.split(';');
  const before = written.includes(';') ? readStatements(within(cursor, first)) : [];
  return [...before, { is: 'while', test: code(test), body: [...body, ...readStatements(within(cursor, step))] }];
}

/** An author's own macro is read in place, each time that it is used. */
function widget(name: string, written: string, cursor: Cursor & InWidget, rules: Rule[]): Node[] {
  const definition = new RegExp(`<<widget\\s+["']?${name}["']?\\s*>>([^]*?)<</widget>>`);
  const owner = cursor.passages.find(({ tags, text: source }) => tags.includes('widget') && definition.test(source));
  const source = owner && definition.exec(owner.text)?.[1];
  const { widgets = [] } = cursor;
  if (source === undefined || widgets.includes(name) || widgets.length > 8)
    throw new Untranslatable(`the macro <<${name}>>`);
  const given = argumentsOf(written, cursor);
  const inner = {
    ...within(cursor, owner?.tags.includes('nobr') ? source.replace(/\n+/g, ' ') : source),
    widgets: [...widgets, name],
    given: CHANGES_ARGS.test(source) ? [] : given,
  };
  const [args, outerArgs] = [variable('_args'), variable(`args${widgets.length}`)];
  return [assign(outerArgs, args), assign(args, arrayOf(given)), ...readNodes(inner, rules), assign(args, outerArgs)];
}
