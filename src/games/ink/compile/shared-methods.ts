// inkjs gives every node of a parsed story its own copy of six methods, which costs memory and
// time. Here they are shared, and each constructor's copy is thrown away.
import { ParsedObject } from 'inkjs/compiler/Parser/ParsedHierarchy/Object';

type NodeType = abstract new (...args: never[]) => ParsedObject;
type Test = ((node: ParsedObject) => boolean) | null;

/** In the order of the source, up to the `most`th. */
function collect(node: ParsedObject, type: NodeType, test: Test, found: ParsedObject[], most: number): ParsedObject[] {
  if (node instanceof type && (!test || test(node))) found.push(node);
  for (const child of node.content) {
    if (found.length >= most) break;
    if (child instanceof ParsedObject) collect(child, type, test, found, most);
  }
  return found;
}

const METHODS: ThisType<ParsedObject> = {
  GetType() {
    return this.typeName;
  },
  Warning(message: string, source: ParsedObject | null = null) {
    this.Error(message, source, true);
  },
  AddContent(added: ParsedObject | ParsedObject[]) {
    for (const node of Array.isArray(added) ? added : [added]) {
      if (Object.hasOwn(node, 'parent')) node.parent = this;
      this.content.push(node);
    }
    return Array.isArray(added) ? undefined : added;
  },
  InsertContent(at: number, node: ParsedObject) {
    node.parent = this;
    this.content.splice(at, 0, node);
    return node;
  },
  Find(type: NodeType) {
    return (test: Test = null) => collect(this, type, test, [], 1)[0] ?? null;
  },
  FindAll(type: NodeType) {
    return (test: Test = null, found: ParsedObject[] = []) => collect(this, type, test, found, Infinity);
  },
};

for (const [name, method] of Object.entries(METHODS))
  Object.defineProperty(ParsedObject.prototype, name, { configurable: true, get: () => method, set() {} });
