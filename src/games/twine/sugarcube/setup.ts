// The two things that a story's JavaScript may declare for its passages: constants in `setup`, and settings.
import { type Cursor, within } from '../cursor.js';
import { expect } from '../expression.js';
import { withoutComments } from '../scripts.js';
import { type Expr, Untranslatable, value, variable } from '../tree.js';

/** `setup.name` is a variable if passages set it, and otherwise the value that the script gives it once. */
export function setupValue(name: string, cursor: Cursor, read: (cursor: Cursor) => Expr): Expr {
  const script = withoutComments(cursor.script);
  const mentions = [...script.matchAll(new RegExp(`\\bsetup\\.${name}\\b(\\s*=(?!=))?`, 'g'))];
  if (mentions.length === 0) return variable(`$setup ${name}`);
  const refusal = new Untranslatable(`setup.${name}, to which JavaScript gives more than a constant`);
  const [only] = mentions;
  if (!only?.[1] || mentions.length > 1) throw refusal;
  try {
    const rest = within({ ...cursor, script: script.replace(only[0], '') }, script.slice(only.index + only[0].length));
    const constant = read(rest);
    expect(rest, /[ \t]*(?:;|$|\n(?!\s*\.))/y);
    if (/"is":"(?:chance|variable)"/.test(JSON.stringify(constant))) throw refusal;
    return constant;
  } catch (error) {
    throw error instanceof Untranslatable ? refusal : error;
  }
}

/** A setting keeps its default, which for a list is its first item. */
export function settingValue(name: string, { script }: Cursor): Expr {
  const [, kind, options = ''] =
    new RegExp(`Setting\\.add(\\w+)\\(\\s*["']${name}["']([^]*?)\\}\\s*\\)`).exec(script) ?? [];
  const [, given] =
    /default\s*:\s*(true|false|[\d.]+|"[^"]*"|'[^']*')/.exec(options) ??
    /list\s*:\s*\[\s*("[^"]*"|'[^']*')/.exec(options) ??
    [];
  if (given === undefined) return value(kind === 'Toggle' ? false : undefined);
  return value(/^["']/.test(given) ? given.slice(1, -1) : given === 'true' || (given !== 'false' && Number(given)));
}
