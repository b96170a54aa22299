// YAML and JSON values with their lines. They are views of js-yaml's events, so nothing unread is ever built.

import type { Stamp } from '../stamp';
import type { LineRange } from '../structure';
import { parseTime } from '../times';
import { DUMP_LIMITS } from './limits';
import type { Value } from './value';

// The ES module build gives its parser state a new shape for each file, and so parses small files three times slower.
// eslint-disable-next-line @typescript-eslint/no-require-imports
import yaml = require('js-yaml');

const { EVENT_ID, getScalarValue, parseEvents, SCALAR_STYLE } = yaml;
const ABSENT = -1;

type Fault = yaml.YAMLException;

export function parseTree(text: string, firstLine: number): Tree | Fault {
  try {
    return new Tree(text, firstLine);
  } catch (error) {
    if (error instanceof yaml.YAMLException) return error;
    throw error;
  }
}

export class Tree {
  readonly events: yaml.Event[];
  /** For each event, the index after the value that it begins. */
  readonly after: Int32Array;
  readonly roots: TreeValue[] = [];
  readonly hasAliases: boolean;
  problem: string | undefined;
  private readonly aliased = new Map<number, number>();
  private readonly lineStarts = [0];

  /** Throws where the text is broken. Its line breaks must be line feeds. */
  constructor(
    readonly source: string,
    private readonly firstLine: number,
  ) {
    this.events = parseEvents(source, { maxDepth: DUMP_LIMITS.depth });
    this.after = new Int32Array(this.events.length);
    for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
    const open: number[] = [];
    let hasAliases = false;
    this.events.forEach(({ type }, index) => {
      if (type === EVENT_ID.POP) this.after[open.pop() ?? 0] = index + 1;
      else if (type === EVENT_ID.SCALAR || type === EVENT_ID.ALIAS) this.after[index] = index + 1;
      else open.push(index);
      hasAliases ||= type === EVENT_ID.ALIAS;
      if (type === EVENT_ID.DOCUMENT) this.roots.push(new TreeValue(this, index + 1));
    });
    this.hasAliases = hasAliases;
    if (this.hasAliases as boolean) this.resolveAliases();
  }

  private resolveAliases(): void {
    const anchors = new Map<string, number>();
    // How many values aliases have added before each event.
    const added = new Float64Array(this.events.length + 1);
    for (const [index, event] of this.events.entries()) {
      added[index + 1] = added[index] ?? 0;
      if (!('anchorStart' in event) || event.anchorStart < 0) continue;
      const name = this.source.slice(event.anchorStart, event.anchorEnd);
      if (event.type !== EVENT_ID.ALIAS) anchors.set(name, index);
      const target = anchors.get(name) ?? index;
      const end = this.after[target] ?? Infinity;
      if (event.type !== EVENT_ID.ALIAS || end > index) continue;
      const total = (added[index] ?? 0) + end - target + (added[end] ?? 0) - (added[target] ?? 0);
      if (total > DUMP_LIMITS.aliasedValues) {
        this.problem = `YAML aliases stand for over ${DUMP_LIMITS.aliasedValues} values; later ones were not followed`;
        return;
      }
      added[index + 1] = total;
      this.aliased.set(index, target);
    }
  }

  valueAt(index: number): TreeValue {
    return new TreeValue(
      this,
      this.events[index]?.type === EVENT_ID.ALIAS ? (this.aliased.get(index) ?? ABSENT) : index,
    );
  }

  lineAt(offset: number): number {
    let low = 0;
    for (let high = this.lineStarts.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return this.firstLine + low;
  }
}

export class TreeValue implements Value {
  constructor(
    private readonly tree: Tree,
    private readonly index: number,
  ) {}

  private get event(): yaml.Event | undefined {
    return this.index === ABSENT ? undefined : this.tree.events[this.index];
  }

  get isMapping(): boolean {
    return this.event?.type === EVENT_ID.MAPPING;
  }

  get isList(): boolean {
    return this.event?.type === EVENT_ID.SEQUENCE;
  }

  private next(index: number): number {
    return this.tree.after[index] ?? Infinity;
  }

  get(...path: string[]): TreeValue {
    return path.reduce<TreeValue>((value, key) => (value.index === ABSENT ? value : value.child(key)), this);
  }

  private child(key: string): TreeValue {
    const { events, source } = this.tree;
    const end = this.isMapping ? this.next(this.index) - 1 : ABSENT;
    for (let at = this.index + 1; at < end; at = this.next(this.next(at))) {
      const event = events[at];
      if (event?.type !== EVENT_ID.SCALAR || event.valueEnd - event.valueStart !== key.length) continue;
      if (source.startsWith(key, event.valueStart)) return this.tree.valueAt(at + 1);
    }
    return new TreeValue(this.tree, ABSENT);
  }

  private children(): TreeValue[] {
    const children = [];
    const end = this.next(this.index) - 1;
    for (let at = this.index + 1; at < end; at = this.next(at)) children.push(this.tree.valueAt(at));
    return children;
  }

  get items(): TreeValue[] {
    return this.isList ? this.children() : [];
  }

  get entries(): [string, TreeValue][] {
    const children = this.isMapping ? this.children() : [];
    return children.flatMap((value, at) =>
      at % 2 === 1 ? [[children[at - 1]?.text ?? '', value] as [string, TreeValue]] : [],
    );
  }

  /** `undefined` for null, the empty string and all but scalars. */
  get text(): string | undefined {
    const { event } = this;
    if (event?.type !== EVENT_ID.SCALAR) return undefined;
    const text = getScalarValue(this.tree.source, event);
    return text === '' || (event.style === SCALAR_STYLE.PLAIN && (text === 'null' || text === '~')) ? undefined : text;
  }

  get stamp(): Stamp | undefined {
    return parseTime(this.text ?? '');
  }

  get line(): number {
    const { event } = this;
    return this.tree.lineAt(!event ? 0 : 'start' in event ? event.start : 'valueStart' in event ? event.valueStart : 0);
  }

  /** Up to its last scalar. */
  get range(): LineRange {
    const { line } = this;
    for (let at = this.index === ABSENT ? ABSENT - 1 : this.next(this.index) - 1; at >= this.index; at--) {
      const event = this.tree.events[at];
      if (event?.type === EVENT_ID.SCALAR && event.valueStart >= 0) {
        return { line, endLine: Math.max(line, this.tree.lineAt(event.valueEnd - 1)) };
      }
    }
    return { line, endLine: line };
  }

  /** Visits each field, at any depth, whose value is a time, except under the keys that `isSkipped` accepts. */
  visitTimes(isSkipped: RegExp, visit: (key: string, stamp: Stamp, line: number) => void): void {
    const { events, source } = this.tree;
    for (let at = this.index + 1, end = this.next(this.index); at < end; at++) {
      const [key, value] = [events[at - 1], events[at]];
      if (key?.type !== EVENT_ID.SCALAR || !value) continue;
      if (value.type === EVENT_ID.SCALAR) {
        if (source[value.valueStart + 4] !== '-' || value.valueEnd - value.valueStart > 40) continue;
        const stamp = parseTime(source.slice(value.valueStart, value.valueEnd));
        if (stamp !== undefined) visit(getScalarValue(source, key), stamp, this.tree.lineAt(value.valueStart));
      } else if (value.type !== EVENT_ID.POP && isSkipped.test(getScalarValue(source, key))) at = this.next(at) - 1;
    }
  }
}
