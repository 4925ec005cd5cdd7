// Harlowe's macros that are commands. Those that give a value are in values.ts.
import { type Cursor, dropped, linkTo, promptBefore, isNext, take } from '../cursor.js';
import { closed, expect, readList } from '../expression.js';
import { backLink, goBack } from '../history.js';
import { printed } from '../printed.js';
import { hidesInline } from '../styles.js';
import { checkbox } from '../toggles.js';
import { condition, noteShown } from './conditions.js';
import {
  MACRO,
  macroName,
  readArguments,
  readSpread,
  readValue,
  type Scope,
  skipsDecoration,
  valueOfMacro,
} from './values.js';
import {
  ANSWER,
  assign,
  call,
  contains,
  delayed,
  type Expr,
  forEach,
  type Node,
  PAGE,
  rewritten,
  shownLink,
  text,
  Untranslatable,
  value,
  variable,
  when,
} from '../tree.js';

/** What a macro does to the hook after it. */
type Changer = (hook: Node[]) => Node[];

const CLOSE = /\s*\)/y;
const STYLES = { bold: 'b', italic: 'i', underline: 'u', strike: 's' };

/** How the markup round a macro is read. */
interface Markup {
  hook: () => Node[];
  string: (source: string) => Node[];
}

/** A macro, or several joined by +, with their hook if they take one. */
export function readMacros(cursor: Cursor, before: Node[], markup: Markup): Node[] {
  const scope: Scope = { first: [] };
  const start = cursor.at;
  const parts: (Changer | Node[])[] = [];
  do parts.push(readMacro(cursor, scope, before, markup));
  while (
    typeof parts.at(-1) === 'function' &&
    (take(cursor, /\s*\+(?=\s*\([\w-]+:)/y) ?? isNext(cursor, /\([\w-]+:/y))
  );

  const last = parts.at(-1);
  const [macros, end] = [cursor.source.slice(start, cursor.at), cursor.at];
  const hook = Array.isArray(last) ? last : markup.hook();
  const hasHook = !Array.isArray(last) && /\S/.test(cursor.source.slice(end, cursor.at));
  if (hasHook && !/(?:^|[)+]\s*)\((?:if|unless|else[-_]?(?:if)?):/i.test(macros)) noteShown(before);
  // A link that only saves or loads.
  const isProvided = /^\(link/i.test(macros) && /\((?:save|load)[-_]?game:/i.test(cursor.source.slice(end, cursor.at));
  if (isProvided && !contains(hook, 'goto', 'set')) return [];
  const changers = parts.filter((part) => typeof part === 'function');
  return [...scope.first, ...changers.reduceRight((body, change) => change(body), hook)];
}

function readMacro(cursor: Cursor, scope: Scope, before: Node[], markup: Markup): Changer | Node[] {
  const [, written = ''] = take(cursor, MACRO) ?? [];
  const name = macroName(written);
  const start = cursor.at;
  if (skipsDecoration(cursor, written)) {
    const styles = cursor.source.slice(start, cursor.at);
    if (name === 'css' && hidesInline(styles)) return (hook) => hidden(hook, 'run');
    if (hidesInline(styles)) cursor.lose(`(${written}:) hides text, which is shown`);
    return styling(name === 'textstyle' ? styles : '');
  }
  const print = (expr: Expr): Node[] => printed(expr, markup.string, (shown) => ({ is: 'print', value: shown }));
  const source =
    /^(?:print|dialog|alert)$/.test(name) && take(cursor, /\s*\(passage:\s*"([^"]*)"\)'s source(?:,\s*"[^"]*")?\s*\)/y);
  if (source) return [{ is: 'include', passage: value(source[1]) }];
  const args = (): Expr[] => readArguments(cursor, scope);
  const first = (): Expr => args()[0] ?? value('');
  switch (name) {
    case 'set':
    case 'put':
      return readSettings(cursor, scope, name);
    case 'for':
    case 'loop':
      return readLoop(cursor, scope, written);
    case 'if':
    case 'unless':
    case 'elseif':
    case 'else':
      return condition(name, first(), before);
    case 'print':
      return print(first());
    case 'hidden':
      return closed((hook: Node[]) => hidden(hook, 'unrun'), cursor, CLOSE);
    case 'show':
    case 'hide':
      return readList(cursor, CLOSE, (): Node => {
        const region = readHookName(cursor);
        if (!region) throw new Untranslatable(`(${written}:) on something that is not a named hook`);
        return { is: 'change', how: name, name: region, macro: `(${written}:)`, body: [] };
      }).filter((node) => node.is !== 'change' || node.name !== '?sidebar');
    case 'undo':
      return [goBack(value(false), args().flatMap(print))];
    case 'linkundo': {
      const [label = value(''), ...otherwise] = args();
      return [backLink(label, value(false), otherwise.flatMap(print))];
    }
    case 'savegame':
    case 'loadgame':
    case 'forgetundos':
    case 'iconundo':
    case 'iconredo':
    case 'iconrestart':
      args();
      cursor.provide(name.endsWith('game') ? 'saving and loading' : 'Undo and Restart');
      // A (save-game:) succeeds, and shows any hook after it.
      return name === 'savegame' && isNext(cursor, /\[/y) ? markup.hook() : [];
    case 'checkbox': {
      const [, isTwoWay] = take(cursor, /\s*(2?)bind\b/y) ?? [];
      const [target = value(''), words = value('')] = args();
      const isTicked = isTwoWay ? call('is', target, value(true)) : value(false);
      return [...checkbox(target, words, [value(false), value(true)], isTicked), ...print(words)];
    }
    case 'display':
      return [{ is: 'include', passage: first() }];
    case 'goto':
    case 'redirect':
      return [{ is: 'goto', to: first() }];
    case 'linkgoto': {
      const [label = value(''), to = label] = args();
      return linkTo(label, to);
    }
    case 'linkrevealgoto': {
      const [label = value(''), to = label] = args();
      return (hook) => linkTo(label, to, hook);
    }
    case 'link':
    case 'linkreplace':
    case 'linkreveal':
    case 'linkappend':
    case 'linkrepeat': {
      const label = first();
      return (hook) => shownLink(label, hook, name === 'linkrepeat');
    }
    case 'linkrerun': {
      const label = first();
      return (hook) => shownLink(label, afresh(hook, `?rerun ${cursor.source.length} ${start}`), true);
    }
    case 'click':
    case 'clickreplace':
    case 'clickappend':
    case 'clickprepend':
    case 'clickgoto':
      return readClick(cursor, scope, written);
    case 'replace':
    case 'append':
    case 'prepend':
    case 'rerun':
      return readChange(cursor, written);
    case 'after':
    case 'live':
      return readDelay(cursor, written);
    case 'stop':
      return closed([], cursor, CLOSE);
    case 'alert':
    case 'dialog':
      return readDialog(args(), written);
    case 'restart':
    case 'reload':
      return closed([{ is: 'end' }], cursor, CLOSE);
    case 'gotourl':
    case 'openurl': {
      const address = first();
      return linkTo(address, address).filter(({ is }) => is !== 'link');
    }
    case 'input':
    case 'inputbox':
    case 'dropdown':
    case 'cyclinglink':
      return readBox(cursor, scope, written, before);
    default:
      return print(valueOfMacro(written, cursor, scope));
  }
}

function hidden(hook: Node[], how: 'run' | 'unrun'): Node[] {
  const [only] = hook;
  return [
    only?.is === 'region' && hook.length === 1
      ? { ...only, hidden: how }
      : { is: 'region', name: '', body: hook, hidden: how },
  ];
}

/** Each run of the hook takes back the links of the last. */
function afresh(hook: Node[], name: string): Node[] {
  if (!contains(hook, 'link', 'click', 'include')) return hook;
  return [
    { is: 'clear', name },
    { is: 'region', name, body: hook },
  ];
}

function styling(styles: string): Changer {
  const tags = Object.entries(STYLES).flatMap(([style, tag]) => (styles.includes(style) ? tag : []));
  return (hook) => tags.reduce((body, tag) => [text(`<${tag}>`), ...body, text(`</${tag}>`)], hook);
}

function readSettings(cursor: Cursor, scope: Scope, macro: string): Node[] {
  scope.isSetting = true;
  const settings = readList(cursor, CLOSE, (): [target: Expr, to: Expr] => {
    const left = readValue(cursor, scope);
    const [, sign] = take(cursor, /\s*(?:to\b|into\b|([+-]?)=)/y) ?? [];
    scope.it = left;
    const right = readValue(cursor, scope);
    if (macro === 'put') return [right, left];
    return [left, sign ? call(sign === '+' ? 'join' : 'without', left, right) : right];
  });
  // Harlowe 3 makes the assignments one by one, where Harlowe 1 works out every value first.
  const readsEarlier = settings.some(([, to], at) =>
    settings.slice(0, at).some(([target]) => JSON.stringify(to).includes(JSON.stringify(target))),
  );
  if (readsEarlier && /^[12]\./.test(cursor.version))
    throw new Untranslatable(`a variable that the same (${macro}:) sets`);
  return settings.map(([target, to]) => assign(target, to));
}

function readLoop(cursor: Cursor, scope: Scope, written: string): Changer {
  const [, item] = take(cursor, /\s*(?:each\s+)?(_\w+)/y) ?? [];
  if (!item) throw new Untranslatable(`a (${written}:) that names no variable`);
  const test = take(cursor, /\s*where\b/y) && readValue(cursor, { ...scope, it: variable(item) });
  expect(cursor, /\s*,/y);
  const all = readSpread(cursor, scope);
  return (hook) => forEach(all, item, undefined, test ? [when(test, hook)] : hook);
}

function readHookName(cursor: Cursor): string | undefined {
  return take(cursor, /\s*(\?[\p{L}\w]+)/uy)?.[1]?.toLowerCase();
}

function readClick(cursor: Cursor, scope: Scope, written: string): Changer | Node[] {
  const name = readHookName(cursor);
  if (name === '?link') throw new Untranslatable(`(${written}:) on ?link`);
  const isAnywhere = name === '?page' || name === '?passage';
  const words = name ? call('wordsOfRegion', PAGE, value(name)) : call('wordsIfShown', PAGE, readValue(cursor, scope));
  const label = isAnywhere ? value('…') : words;
  take(cursor, /\s*,/y);
  const [to] = readArguments(cursor, scope);
  if (to && macroName(written) === 'clickgoto')
    return [{ is: 'click', label, body: [{ is: 'goto', to, isEarly: true }] }];
  const clears: Node[] = name && macroName(written) === 'clickreplace' ? [{ is: 'clear', name }] : [];
  return (hook) => [{ is: 'click', label, body: [...clears, ...hook] }];
}

function readChange(cursor: Cursor, written: string): Changer | Node[] {
  const name = readHookName(cursor);
  if (!name) throw new Untranslatable(`(${written}:) on text, rather than on a named hook`);
  expect(cursor, CLOSE);
  // A card has no side bar, so its text is shown with the passage.
  if (name === '?sidebar') return (hook) => [...dropped(cursor, 'the side bar'), ...hook];
  const [kind, macro] = [macroName(written), `(${written}:)`];
  if (kind === 'rerun') return [{ is: 'change', how: kind, name, macro, body: [] }];
  return (body) => [
    { is: 'change', how: kind === 'append' || kind === 'prepend' ? kind : 'replace', name, macro, body },
  ];
}

/** A (live:) runs again and again, so it has to stop, leave, or do the same each time. */
function readDelay(cursor: Cursor, written: string): Changer {
  const [delay = ''] = take(cursor, /\s*[\d.]+m?s/y) ?? [];
  expect(cursor, CLOSE);
  const start = cursor.at;
  return (hook) => {
    const source = cursor.source.slice(start, cursor.at);
    const unasked = rewritten(hook, (node) => (node.is === 'link' || node.is === 'click' ? [] : node));
    const stops = (/\(stop:/i.test(source) || contains(unasked, 'goto')) && !contains(unasked, 'if');
    const isSteady = !contains(unasked, 'set', 'change', 'include', 'goto') && !/\((?:either|random):/i.test(source);
    if (macroName(written) === 'live' && !stops && !isSteady) throw new Untranslatable('a (live:) that repeats');
    const mayChange =
      /\$\w/.test(source) && /\((?:link|click)(?!-?goto)[\w-]*:/i.test(cursor.source.replace(source, ''));
    if (macroName(written) === 'live' && !stops && mayChange) {
      if (contains(hook, 'link')) throw new Untranslatable('a (live:) whose links wait for a variable to change');
      cursor.lose('a (live:) is shown once, and does not follow its variables');
    }
    return delayed(hook, delay, cursor);
  };
}

function readDialog([words = value(''), ...buttons]: Expr[], written: string): Node[] {
  if (buttons.length > 1) throw new Untranslatable(`a (${written}:) with several buttons`);
  return [text('\n'), { is: 'print', value: words }, text('\n')];
}

function readBox(cursor: Cursor, scope: Scope, written: string, before: Node[]): Node[] {
  const isTyped = macroName(written).startsWith('input');
  const isBound = take(cursor, /\s*2?bind\b/y);
  if (!isBound && !isTyped) throw new Untranslatable(`a (${written}:) that is bound to no variable`);
  const rest = readArguments(cursor, scope);
  const target = (isBound && rest.shift()) || ANSWER;
  // A box's size is a string of X and =, and a number of lines.
  const words = rest.filter(
    (each) => !isTyped || each.is !== 'value' || !/^(?:=*[^=\s]=*|=*X+=*|\d+)$/.test(String(each.value)),
  );
  const initial = words[0] ?? value('');
  const ask: Node = {
    is: 'ask',
    prompt: promptBefore(before),
    initial,
    waits: true,
    placeholder: macroName(written) === 'cyclinglink' ? initial : undefined,
    ...(!isTyped && { options: words }),
    body: [assign(target, ANSWER)],
  };
  return [assign(target, initial), ask];
}
