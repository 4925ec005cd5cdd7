// What a story's stylesheet hides. A card has no styles, but hidden text and links must stay hidden.
const HIDES = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const SHOWS = /display\s*:\s*(?!none|\s)|visibility\s*:\s*visible/i;
const HOOK = /(?:tw-hook)?\[name=["']?([\w-]+)["']?\]/g;

export interface Styles {
  /** The classes, ids and hooks, as in `.gone`, `#door` and `?key`, that hide an element wherever it is. */
  hidden: Set<string>;
  /** Those that hide one only sometimes: until a hover, on a narrow screen, or inside another. */
  sometimesHidden: Set<string>;
}

export function hidesInline(style: string): boolean {
  return HIDES.test(style);
}

export function readStyles(css: string): Styles {
  const [always, sometimes, shown] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let [depth, selectors] = [0, ''];
  for (const [, before = '', brace] of `${css.replace(/\/\*[^]*?(?:\*\/|$)/g, '')}}`.matchAll(/([^{}]*)([{}])/g)) {
    depth += brace === '{' ? 1 : -1;
    if (brace === '{') selectors = before.split(';').at(-1) ?? '';
    else
      for (const selector of selectors.split(',').map((each) => each.trim().replace(HOOK, '?$1'))) {
        const subject = selector.split(/[\s>+~]/).at(-1) ?? '';
        const names = subject.match(/[.#?][\w-]+/g) ?? [];
        const isAlways = depth === 0 && /^\w*[.#?][\w-]+$/.test(selector);
        const into = HIDES.test(before) ? (isAlways ? always : sometimes) : SHOWS.test(before) ? shown : undefined;
        for (const name of names) into?.add(name);
      }
  }
  const isUndone = (name: string): boolean => shown.has(name);
  return {
    hidden: new Set([...always].filter((name) => !isUndone(name))),
    sometimesHidden: new Set([...sometimes, ...[...always].filter(isUndone)]),
  };
}
