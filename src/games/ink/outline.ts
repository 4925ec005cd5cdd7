// This import must come first: inkjs's modules have an import cycle that resolves only in this order.
import { loadStory } from './ink-json.js';
import { ChoicePoint } from 'inkjs/engine/ChoicePoint';
import { Container } from 'inkjs/engine/Container';
import { ControlCommand } from 'inkjs/engine/ControlCommand';
import { Divert } from 'inkjs/engine/Divert';
import type { InkObject } from 'inkjs/engine/Object';
import { PushPopType } from 'inkjs/engine/PushPop';
import type { Story } from 'inkjs/engine/Story';
import { DivertTargetValue, StringValue } from 'inkjs/engine/Value';
import type { Outline, OutlineNode } from '../../engine/stories/outline.js';
import type { CompiledStory } from './game.js';
import { isCommand } from './ink-command.js';
import { parseTag } from './tags.js';

const { CommandType } = ControlCommand;
// The compiler's own names for branches, sequences, return points and the start of a choice's text.
const PLUMBING = /^(?:b|s\d*|\$r\d*)$/;

/** Follows the compiled story from its start without running it, taking both sides of every condition. */
export function outlineStory(compiledText: string): Outline {
  const compiled = JSON.parse(compiledText) as CompiledStory;
  if (compiled.parlor.twine) return compiled.parlor.twine.outline;
  const story = loadStory(compiled);
  const root = story.mainContentContainer;
  const nodes = new Map<string, OutlineNode & { body?: Container }>([
    ['', { id: '', kind: 'start', label: 'Start', body: root }],
  ]);
  const edges = new Map<string, [string, string]>();

  // The loop also visits the nodes that are added on the way.
  for (const { id: from, body } of nodes.values()) {
    const link = (node: OutlineNode & { body?: Container }): void => {
      if (!nodes.has(node.id)) nodes.set(node.id, node);
      edges.set(`${from}\n${node.id}`, [from, node.id]);
    };
    const linkEnding = (id: string): void =>
      link({
        id: `#${id}`,
        kind: 'ending',
        label: compiled.parlor.endings.find((ending) => ending.id === id)?.name ?? 'The End',
      });

    const queue: { at: InkObject | undefined; isNamed: boolean }[] = [{ at: body && enter(body), isNamed: false }];
    const seen = new Set<InkObject>();
    for (let { at, isNamed } of queue) {
      while (at && !seen.has(at)) {
        seen.add(at);
        const named = at instanceof Container ? nodeFor(at) : undefined;
        if (named) {
          link(named);
          break;
        }
        const tag = isCommand(at, CommandType.BeginTag) ? parseTag(textOf(after(at))) : undefined;
        if (tag?.type === 'ending') {
          linkEnding(tag.id);
          isNamed = true;
        }
        if (at instanceof ChoicePoint && at.choiceTarget) {
          link({ id: String(at.choiceTarget.path), kind: 'choice', label: labelOf(at), body: at.choiceTarget });
        }
        const target = targetOf(at, story);
        if (target) queue.push({ at: target, isNamed });
        if (isCommand(at, CommandType.End) && !isNamed) linkEnding('');
        at = stopsFlow(at) ? undefined : at instanceof Container ? enter(at) : after(at);
      }
    }
  }
  return { nodes: [...nodes.values()].map(({ id, kind, label }) => ({ id, kind, label })), edges: [...edges.values()] };
}

function nodeFor(container: Container): (OutlineNode & { body: Container }) | undefined {
  const { name, path } = container;
  const id = String(path);
  // Knots and stitches are the only containers with no index in their path.
  const isKnot = !/(?:^|\.)\d/.test(id);
  if (!name || (!isKnot && PLUMBING.test(name))) return undefined;
  const isUnlabelled = /^g-\d+$/.test(name);
  return { id, kind: isUnlabelled ? 'gather' : 'knot', label: isKnot ? id : isUnlabelled ? '' : name, body: container };
}

export function enter(container: Container): InkObject | undefined {
  return container.content[0] ?? after(container);
}

export function after(object: InkObject): InkObject | undefined {
  const { parent } = object;
  const index = parent instanceof Container ? parent.content.indexOf(object) : -1;
  return index < 0 ? undefined : ((parent as Container).content[index + 1] ?? after(parent as Container));
}

export function targetOf(object: InkObject, story: Story): InkObject | undefined {
  if (object instanceof DivertTargetValue) return story.ContentAtPath(object.targetPath).obj ?? undefined;
  if (!(object instanceof Divert) || object.hasVariableTarget || object.isExternal) return undefined;
  const isCall = object.pushesToStack && object.stackPushType === PushPopType.Function;
  return (!isCall && object.targetPath && story.ContentAtPath(object.targetPath).obj) || undefined;
}

export function stopsFlow(object: InkObject): boolean {
  if (!(object instanceof Divert)) {
    return isCommand(object, CommandType.End, CommandType.Done, CommandType.PopTunnel);
  }
  const siblings = (object.parent as Container).content;
  const isThread = isCommand(siblings[siblings.indexOf(object) - 1], CommandType.StartThread);
  return !object.isConditional && !object.pushesToStack && !object.isExternal && !isThread;
}

/** A label is the one or two strings that are evaluated just before its choice point. Logic in it shows as "…". */
function labelOf(choice: ChoicePoint): string {
  const parent = choice.parent as Container;
  const start = parent.namedContent.get('s');
  let strings: string[] = [];
  let depth = 0;
  let isTag = false;
  const before = parent.content.slice(0, parent.content.indexOf(choice));
  for (const item of before.flatMap((each) =>
    each instanceof Divert && start instanceof Container ? start.content : [each],
  )) {
    if (isCommand(item, CommandType.EvalStart) && depth === 0) strings = [];
    else if (isCommand(item, CommandType.BeginString) && depth++ === 0) strings.push('');
    else if (isCommand(item, CommandType.EndString)) depth--;
    else if (isCommand(item, CommandType.BeginTag)) isTag = true;
    else if (isCommand(item, CommandType.EndTag)) isTag = false;
    else if (depth > 0 && !isTag)
      strings.push(`${strings.pop()}${isCommand(item, CommandType.EvalEnd) ? '…' : textOf(item)}`);
  }
  const parts = strings.slice(0, Number(choice.hasStartContent) + Number(choice.hasChoiceOnlyContent));
  return parts.join('').trim() || '(otherwise)';
}

function textOf(object: InkObject | undefined): string {
  return object instanceof StringValue ? (object.value ?? '') : '';
}
