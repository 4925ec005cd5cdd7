import { readdirSync, readFileSync } from 'node:fs';
import { Message, parse, type Pattern, Visitor } from '@fluent/syntax';
import { describe, expect, it } from 'vitest';
import { commands } from '../../commands/index.js';
import { ENGLISH, LANGUAGES, sayIn, sourceOf } from '../../src/locales/index.js';
import { packagePath } from '../../src/paths.js';
import { commandList } from '../../src/playground/loopback/limits/commands.js';

/** Each message and attribute by its id, with the facts that it uses and the limit in its comment. */
function read(language: string) {
  const { body } = parse(sourceOf(language), {});
  const entries = body
    .filter((entry) => entry instanceof Message)
    .flatMap(({ id, value, attributes, comment }) => {
      const max = Number(/^max (\d+)$/m.exec(comment?.content ?? '')?.[1] ?? Infinity);
      return [
        ...(value ? [{ id: id.name, facts: factsIn(value), max }] : []),
        ...attributes.map((part) => ({ id: `${id.name}.${part.id.name}`, facts: factsIn(part.value), max: Infinity })),
      ];
    });
  return { entries, junk: body.flatMap((entry) => (entry.type === 'Junk' ? entry.content : [])) };
}

function factsIn(pattern: Pattern): string[] {
  const names = new Set<string>();
  Object.assign(new (class extends Visitor {})(), { visitVariableReference: ({ id }) => names.add(id.name) }).visit(
    pattern,
  );
  return [...names].sort();
}

const english = read(ENGLISH).entries;

describe.each(LANGUAGES)('%s', (language) => {
  const { entries, junk } = read(language);

  it('parses, and has each message that English has, once, and no other', () => {
    expect(junk).toEqual([]);
    expect(entries.map(({ id }) => id).sort()).toEqual([...new Set(english.map(({ id }) => id))].sort());
  });

  it('uses the same facts as English', () => {
    const wrong = entries.filter(
      ({ id, facts }) => facts.join() !== english.find((each) => each.id === id)?.facts.join(),
    );
    expect(wrong.map(({ id, facts }) => `${id}: ${facts.join()}`)).toEqual([]);
  });

  it('keeps labels and descriptions within their limits', () => {
    const tooLong = english.flatMap(({ id, facts, max }) =>
      [0, 1, 2, 25].flatMap((number) => {
        const text = sayIn(language)(id, Object.fromEntries(facts.map((fact) => [fact, number])));
        return text.length > max ? `${id} (max ${max}): ${text}` : [];
      }),
    );
    expect([...new Set(tooLong)]).toEqual([]);
  });
});

it('has commands that Discord accepts in every language', () => {
  expect(commandList.safeParse(JSON.parse(JSON.stringify(commands.map(({ data }) => data)))).error).toBeUndefined();
});

describe('the source', () => {
  const source = ['commands', 'src']
    .flatMap((top) =>
      readdirSync(packagePath(top), { recursive: true, encoding: 'utf8' }).map((name) => packagePath(top, name)),
    )
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
  const ids = new Set(english.map(({ id }) => id.split('.')[0]));

  it('uses every message', () => {
    // An id may be completed from a name, as in `refusal-${reason}`. That name must then stand in the source too.
    const prefixes = [...source.matchAll(/`([a-z-]+-)\$\{/g)].map(([, prefix]) => prefix);
    const isCompleted = (id: string) =>
      prefixes.some(
        (prefix) => id.startsWith(prefix) && new RegExp(`\\b${id.slice(prefix.length)}\\b`, 'i').test(source),
      );
    expect([...ids].filter((id) => !new RegExp(`['\`]${id}['.]`).test(source) && !isCompleted(id))).toEqual([]);
  });

  it('asks for no message that English lacks', () => {
    const asked = [...source.matchAll(/\b(?:say|sayTo\(\w+\))\(\s*'([a-z]+-[a-z\d-]+)/g)].map(([, id]) => id);
    expect(asked.length).toBeGreaterThan(100);
    expect(asked.filter((id) => !ids.has(id))).toEqual([]);
  });
});
