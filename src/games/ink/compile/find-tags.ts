import { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice';
import { ContentList } from 'inkjs/compiler/Parser/ParsedHierarchy/ContentList';
import { FlowBase } from 'inkjs/compiler/Parser/ParsedHierarchy/Flow/FlowBase';
import type { ParsedObject } from 'inkjs/compiler/Parser/ParsedHierarchy/Object';
import { Tag as TagMark } from 'inkjs/compiler/Parser/ParsedHierarchy/Tag';
import { Text } from 'inkjs/compiler/Parser/ParsedHierarchy/Text';

/** `top` is before a file's first text, `label` inside a choice's brackets, and `choice` before them. */
export type TagPlace = 'top' | 'flow' | 'choice' | 'label';

export interface FoundTag {
  text: string;
  place: TagPlace;
  file: string;
  /** Compiled JSON has none. */
  line?: number;
}

/** Every tag in a parsed story, except those with `{logic}` inside, whose text is only known in play. */
export function findTags(story: ParsedObject, mainFile: string): FoundTag[] {
  const found: FoundTag[] = [];
  const filesWithText = new Set<string>();
  let open: FoundTag | undefined;

  function visit(node: ParsedObject, place: TagPlace): void {
    const file = node.debugMetadata?.fileName ?? mainFile;
    if (node instanceof TagMark) {
      if (open) found.push({ ...open, text: open.text.trim() });
      const line = node.debugMetadata?.startLineNumber ?? 1;
      const here = place === 'top' && filesWithText.has(file) ? 'flow' : place;
      open = node.isStart ? { text: '', place: here, file, line } : undefined;
    } else if (node instanceof Text) {
      if (open) open.text += node.text;
      else if (place === 'top' && node.text.trim()) filesWithText.add(file);
    } else {
      if (!(node instanceof ContentList)) open = undefined;
      for (const child of node.content) visit(child, placeOf(child, node, place));
    }
  }

  visit(story, 'top');
  return found;
}

function placeOf(child: ParsedObject, parent: ParsedObject, inherited: TagPlace): TagPlace {
  if (!(parent instanceof Choice)) return child instanceof FlowBase ? 'flow' : inherited;
  if (child === parent.choiceOnlyContent) return 'label';
  return child === parent.startContent ? 'choice' : 'flow';
}
