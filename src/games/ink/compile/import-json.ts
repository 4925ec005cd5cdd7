import { finishStory, type CompiledInk } from './finish.js';
import type { FoundTag, TagPlace } from './find-tags.js';
import { loadStory, parseInkJson } from '../ink-json.js';

const EXPORT_AGAIN = 'In Inky, choose File > Export to JSON.';
// The oldest that inkjs loads.
const OLDEST_FORMAT = 18;

/** Takes a story that Inky or inklecate compiled. It has no line numbers to report. */
export function importJson(file: string, text: string): CompiledInk {
  const refuse = (message: string): CompiledInk => ({ ok: false, problems: [{ file, message }] });
  try {
    const json = parseInkJson(text);
    const { inkVersion, root } = json;
    if (!inkVersion || !root) return refuse(`This JSON is not a compiled ink story. ${EXPORT_AGAIN}`);
    if (Number(inkVersion) < OLDEST_FORMAT)
      return refuse(
        `It was compiled by too old an ink. Give its .ink file instead, or compile that again. ${EXPORT_AGAIN}`,
      );
    return finishStory(loadStory(json), findJsonTags(root, file), file);
  } catch (error) {
    const cause = String(error).replace(/^\w*Error: /, '');
    return refuse(`This is not a story that Parlor can read (${cause.slice(0, 200)}). ${EXPORT_AGAIN}`);
  }
}

/** In compiled ink, text starts with ^, a tag lies between "#" and "/#", and a label between "str" and "/str". */
export function findJsonTags(root: unknown, file: string): FoundTag[] {
  const found: FoundTag[] = [];
  let isTop = true;

  function visit(container: unknown[], inherited: TagPlace): void {
    let place = inherited;
    let open: string | undefined;
    const add = (text: string): void => {
      found.push({ text: text.trim(), file, place: isTop && place === 'flow' ? 'top' : place });
    };
    for (const item of container) {
      if (typeof item === 'string' && item.startsWith('^')) {
        if (open !== undefined) open += item.slice(1);
        else if (item.slice(1).trim()) isTop = false;
        continue;
      }
      if (open !== undefined && item === '/#') add(open);
      // Anything else inside a tag is logic, whose text is only known in play.
      open = item === '#' ? '' : undefined;
      if (item === 'str' || item === '/str') place = item === 'str' ? 'label' : inherited;
      if (Array.isArray(item)) visit(item, place);
      else if (typeof item === 'object' && item) visitNamed(item, add);
    }
  }

  function visitNamed(holder: object, add: (text: string) => void): void {
    for (const [name, value] of Object.entries(holder)) {
      // Before ink 1.1 a tag was one object.
      if (name === '#' && typeof value === 'string') add(value);
      if (!Array.isArray(value)) continue;
      const wasTop = isTop;
      isTop = false;
      visit(value, name === 's' ? 'choice' : 'flow');
      isTop = wasTop;
    }
  }

  if (Array.isArray(root)) visit(root, 'flow');
  return found;
}
