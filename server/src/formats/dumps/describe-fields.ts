// The nested `Key:  value` lines and tables of `kubectl describe`, seen as the fields that they print.
import type { Stamp } from '../stamp';
import type { LineRange } from '../structure';
import { parseTime } from '../times';
import { DUMP_LIMITS } from './limits';
import type { Value } from './value';

const KEYED = /^([A-Za-z0-9][\w ./()-]{0,100}):(?:\s+(.*))?$/;
const FIRST_KEYS = String.raw`Namespace|Labels|Roles|Priority|CreationTimestamp|StorageClass|IsDefaultClass|Node`;
/** The first two lines of an object. */
export const OBJECT_START = new RegExp(String.raw`^([ \t]*)Name:[ \t]+\S+ *\n\1(?:${FIRST_KEYS}):`, 'm');
// All the lines under these are text, whatever they look like.
const TABLES = new Set(['events', 'labels', 'annotations', 'selector']);

/** `Last Transition Time` and `lastTransitionTime` are one key. */
const normalised = (key: string) => key.replaceAll(' ', '').toLowerCase();

interface Row {
  readonly text: string;
  readonly line: number;
}

export class Field implements Value {
  readonly children: Field[] = [];
  /** Lines under it that are no fields: a table, or the rest of its value. */
  readonly rows: Row[] = [];
  endLine: number;
  private readonly key: string;

  constructor(
    readonly label = '',
    private readonly value = '',
    readonly line = 0,
    readonly indent = -1,
  ) {
    this.key = normalised(label);
    this.endLine = line;
  }

  get(...path: string[]): Field {
    const child = (field: Field, key: string) => field.children.find((each) => each.key === key) ?? new Field();
    return path.map(normalised).reduce(child, this);
  }

  get isPresent(): boolean {
    return this.line > 0;
  }

  get takesFields(): boolean {
    return !TABLES.has(this.key) && this.rows.length === 0;
  }

  /** Nothing parts a list's items, but each one's keys are sorted. */
  get items(): Field[] {
    const items: Field[] = [];
    let previous: string | undefined;
    for (const child of this.children) {
      const item = previous !== undefined && child.key > previous ? items.pop() : undefined;
      const holder = item ?? new Field('', '', child.line);
      holder.children.push(child);
      holder.endLine = child.endLine;
      items.push(holder);
      previous = child.key;
    }
    return items;
  }

  get entries(): [string, Field][] {
    return this.children.map((child) => [child.label, child]);
  }

  get text(): string | undefined {
    const text = [this.value, ...this.rows.map((row) => row.text)].join('\n').trim();
    return /^(?:<(?:none|nil|unset|unknown)>)?$/.test(text) ? undefined : text;
  }

  get stamp(): Stamp | undefined {
    return parseTime(this.value);
  }

  get range(): LineRange {
    return { line: this.line, endLine: this.endLine };
  }
}

function addLine(open: Field[], printed: string, line: number): void {
  const text = printed.trim();
  const indent = printed.length - printed.trimStart().length;
  const [, label, value] = KEYED.exec(text) ?? [];
  const depth = open.findLastIndex((field) => field.indent < indent);
  const parent = open[depth];
  if (label !== undefined && parent?.takesFields && depth < DUMP_LIMITS.depth) {
    const field = new Field(label, value, line, indent);
    parent.children.push(field);
    open.splice(depth + 1, Infinity, field);
  } else {
    // A message of several lines goes on at any indentation. Other text at the margin is not the object's.
    const last = open.at(-1);
    const holder = last?.label === 'Message' || last?.label === 'Events' ? last : depth > 0 ? parent : undefined;
    if (!holder) return;
    holder.rows.push({ text, line });
    open.length = open.indexOf(holder) + 1;
  }
  for (const field of open) field.endLine = line;
}

/** One field for each object in the text. */
export function describedObjects(text: string): Field[] {
  const objects: Field[] = [];
  const lines = text.split('\n');
  let open: Field[] = [];
  let margin: number | undefined;
  lines.forEach((printed, index) => {
    const start = printed.includes('Name:') ? OBJECT_START.exec(`${printed}\n${lines[index + 1] ?? ''}`) : null;
    const indent = start?.[1]?.length;
    if (indent !== undefined && indent <= (margin ??= indent)) {
      const object = new Field('', '', index + 1);
      objects.push(object);
      open = [object];
    }
    // Events come last, and a blank line ends them.
    if (printed.trim() === '') open = open.at(-1)?.label === 'Events' ? [] : open;
    else if (open.length > 0) addLine(open, printed, index + 1);
  });
  return objects;
}
