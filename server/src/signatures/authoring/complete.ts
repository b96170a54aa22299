import { jsonSchema } from '../schema';

interface Completion {
  readonly label: string;
  readonly text: string;
  readonly description?: string | undefined;
}

interface SchemaNode {
  readonly type?: string;
  readonly description?: string;
  readonly enum?: readonly string[];
  readonly items?: SchemaNode;
  readonly anyOf?: readonly SchemaNode[];
  readonly properties?: Readonly<Record<string, SchemaNode>>;
}

const LINE = /^( *(?:- +)?)(\w*)(:?)/;
// The start of a key, of its value, or of an item in a list such as `tags: [product, end`.
const BEING_TYPED = /^( *(?:- +)?)(?:(\w+): +(\[(?:[\w-]+, *)*)?)?\w*$/;

/** What can be typed at the end of `before`. It goes by indentation, since the YAML is usually broken just then. */
export function completionsAt(before: string): Completion[] {
  const lines = before.split(/\r\n?|\n/);
  const [, margin, key, list] = BEING_TYPED.exec(lines.pop() ?? '') ?? [];
  if (margin === undefined) return [];
  const child = (node: SchemaNode | undefined, name: string) => keysOf(node)[name];
  const parent = parentsOf(lines, margin.length).reduce(child, jsonSchema() as SchemaNode);
  if (key !== undefined) {
    const node = list === undefined ? child(parent, key) : child(parent, key)?.items;
    return (node?.type === 'boolean' ? ['true', 'false'] : (node?.enum ?? [])).map((text) => ({ label: text, text }));
  }
  const keys = Object.entries(keysOf(parent));
  return keys.map(([label, { description }]) => ({ label, text: `${label}: `, description }));
}

function keysOf(node: SchemaNode | undefined): Readonly<Record<string, SchemaNode>> {
  return node ? (node.properties ?? keysOf(node.items ?? node.anyOf?.[0])) : {};
}

/** The keys above that hold a key at this column, outermost first. */
function parentsOf(lines: readonly string[], column: number): string[] {
  const parents: string[] = [];
  for (const line of lines.toReversed()) {
    const [, margin = '', key = '', colon] = LINE.exec(line) ?? [];
    if (!colon || margin.length >= column) continue;
    parents.unshift(key);
    column = margin.length;
  }
  return parents;
}
