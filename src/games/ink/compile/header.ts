import { shorten } from '../../../text/cut.js';
import { ENEMIES } from '../../../engine/combat/index.js';
import type { Ending, GameInfo } from '../../../engine/game.js';
import { HEALTH, itemVariable, RESULT } from '../fight.js';
import type { FoundTag, TagPlace } from './find-tags.js';
import { fromHtml } from '../html.js';
import { readOwn, type Own } from '../own/index.js';
import type { Problem } from '../../../engine/stories/problem.js';
import type { StatusItem } from '../status.js';
import { parseTag, type Tag } from '../tags.js';

/** What the tags at the top of a story say. A missing title or description is empty. */
export interface Header extends GameInfo {
  score?: string;
  status: StatusItem[];
  own?: Own;
  hiddenLines?: string[];
}

/** A global variable's first value, or `null` if the story does not declare it. */
type ReadVariable = (name: string) => unknown;

const MAX_STATUS = 16;
const MAX_LENGTH = { title: 100, description: 200 };

/** Reads a story's header, and checks each of our tags against it. */
export function readHeader(found: FoundTag[], readVariable: ReadVariable): { header: Header; problems: Problem[] } {
  const problems: Problem[] = [];
  // Without a fight, "item" and "weapon" are words for another ink player.
  const hasFights = found.some(
    ({ text, place }) => /^fight\s*:/i.test(text) && (place === 'label' || place === 'choice'),
  );
  const { own, declared } = readOwn(found, (where, fix, isOurs) => {
    if (hasFights || isOurs) report(where, fix, !(hasFights && isOurs));
  });
  const foes = [...declared.flatMap(({ kind, id }) => (kind === 'foe' ? id : [])), ...Object.keys(ENEMIES)];
  const tags = found.flatMap((where) => {
    const tag = parseTag(where.text);
    return tag ? [{ tag: withKnownFoes(tag, foes, declared.length > 0), where }] : [];
  });
  // Other ink players use words such as "score" too. Only a story written for Parlor is refused over them.
  const strict = tags.some(({ tag, where }) => isClearlyParlorTag(tag, where.place));
  const header: Header = { title: '', description: '', endings: [], status: [] };
  if (declared.length > 0) header.own = own;

  function report({ file, line, text }: FoundTag, fix: string, warning = !strict): void {
    problems.push({ file, line, message: `"# ${shorten(text, 60)}": ${fix}`, ...(warning && { warning }) });
  }

  for (const { tag, where } of tags.filter((each) => each.where.place === 'top')) {
    if (tag.type === 'title' || tag.type === 'description') {
      const limit = MAX_LENGTH[tag.type];
      const text = fromHtml(tag.text, { plain: true });
      header[tag.type] ||= shorten(text, limit);
      if (text.length > limit) report(where, `The ${tag.type} was cut to ${limit} characters. Shorten it.`, true);
    } else if (tag.type === 'language') {
      const language = readLanguage(tag.text);
      if (language) header.language ??= language;
      else report(where, 'Give the code of a language, as in "# language: es" or "# language: pt-BR".', true);
    } else if (tag.type === 'score' && typeof readVariable(tag.variable) === 'number') {
      header.score ??= tag.variable;
    } else if (tag.type === 'status' && readVariable(tag.variable) !== null) {
      const label = fromHtml(tag.label, { plain: true }) || tag.variable;
      if (header.status.length < MAX_STATUS) header.status.push({ label, variable: tag.variable });
      else report(where, `A status line shows up to ${MAX_STATUS} variables. Remove one.`);
    } else if (tag.type === 'hide-lines') {
      (header.hiddenLines ??= []).push(...tag.prefixes);
    } else if (tag.type === 'declare-ending') {
      if (header.endings.some(({ id }) => id === tag.id)) report(where, 'That id is taken. Give each ending its own.');
      else header.endings.push({ id: tag.id, name: fromHtml(tag.name, { plain: true }) || tag.id });
    }
  }
  for (const { tag, where } of tags) {
    const fix = findFix(tag, where.place, header.endings, readVariable);
    // Stories from before these two tags may use their names for something else.
    if (fix) report(where, fix, !strict || tag.type === 'give-up' || tag.type === 'words');
  }
  for (const { kind, id, where } of declared) {
    const fix = hasFights && kind === 'item' && id && checkVariable(itemVariable(id), 'number', readVariable);
    if (fix) report(where, fix, true);
    if (hasFights && kind === 'weapon' && readVariable('weapon') === null)
      report(where, `To wield it, add: VAR weapon = "${id}"`, true);
  }
  return { header, problems };
}

function withKnownFoes(tag: Tag, foes: string[], ours: boolean): Tag {
  const unknown = tag.type === 'fight' && tag.enemies.find((id) => !foes.includes(id));
  if (!unknown) return tag;
  const declare = `Declare it at the top of the file, as in "# foe: ${unknown} = Its Name, health 8, 75% for 3"`;
  const fix = `There is no enemy "${unknown}". ${declare}, or choose from: ${[...new Set(foes)].join(', ')}.`;
  return { type: 'malformed', fix, ours };
}

/** A language that has a name, with its script or region if it is given one. */
function readLanguage(text: string): string | undefined {
  if (!/^[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-\d{3})?$/i.test(text)) return undefined;
  const [language = ''] = Intl.getCanonicalLocales(text);
  return new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(language) && language;
}

function isClearlyParlorTag(tag: Tag, place: TagPlace): boolean {
  if (tag.type === 'fight') return place === 'label' || place === 'choice';
  return tag.type === 'declare-ending' || tag.type === 'input' || (tag.type === 'malformed' && tag.ours);
}

function findFix(tag: Tag, place: TagPlace, endings: Ending[], readVariable: ReadVariable): string | undefined {
  const misplacedHeader = place === 'top' ? undefined : 'Move this tag to the top of the file, above any text.';
  const misplacedOnChoice =
    place === 'label' || place === 'choice'
      ? undefined
      : `Put this tag inside a choice's brackets, as in "* [Label # ${tag.type}${tag.type === 'give-up' ? '' : ': …'}]".`;

  switch (tag.type) {
    case 'malformed':
      return tag.fix;
    case 'title':
    case 'description':
    case 'language':
      // Further down, these are commonly chapter headings for another player.
      return undefined;
    case 'score':
      return misplacedHeader ?? checkVariable(tag.variable, 'number', readVariable);
    case 'declare-ending':
    case 'hide-lines':
      return misplacedHeader;
    case 'ending':
      if (place === 'label') return 'Move this tag out of the brackets, to the text that follows the choice.';
      if (endings.some(({ id }) => id === tag.id)) return undefined;
      return `That ending is not declared. Add "# ending: ${tag.id} = Its Name" at the top of the file.`;
    case 'status':
      return (
        misplacedHeader ??
        (readVariable(tag.variable) === null ? checkVariable(tag.variable, 'number', readVariable) : undefined)
      );
    case 'fight':
      return (
        misplacedOnChoice ??
        checkVariable(HEALTH, 'number', readVariable) ??
        checkVariable(RESULT, 'string', readVariable)
      );
    case 'shortcut':
    case 'give-up':
      return misplacedOnChoice;
    case 'words':
      return misplacedOnChoice ?? tag.fix;
    case 'input':
      return (
        misplacedOnChoice ?? checkVariable(tag.variable, tag.kind === 'number' ? 'number' : 'string', readVariable)
      );
  }
}

function checkVariable(name: string, type: 'number' | 'string', readVariable: ReadVariable): string | undefined {
  const value = readVariable(name);
  if (typeof value === type) return undefined;
  const declaration = `VAR ${name} = ${type === 'number' ? '0' : '""'}`;
  return value === null
    ? `There is no variable called ${name}. Check its spelling and capitals, or add: ${declaration}`
    : `${name} must hold a ${type}. Declare it as: ${declaration}`;
}
