// A file's symbols and folding ranges, as plain data.
import type { Chunk } from './chunk';
import { feedReader } from './read-structure';
import type { RecordCursor } from './records';
import { opensDump } from './reports/failure';
import { CRASH_OR_RACE } from './reports/go-test';
import { Line } from './reports/line';
import { unpackSteps } from './reports/steps';
import { TestLogReader } from './reports/test-log';
import type { Source } from './source';
import type { Dump, HarnessStep, LineRange, Spec } from './structure';

export interface OutlineSymbol extends LineRange {
  readonly kind: 'stage' | 'suite' | 'spec' | 'step' | 'failure' | 'panic' | 'goroutine' | 'object' | 'condition';
  /** Never empty. */
  readonly name: string;
  /** A spec's status, a failure's place, an object's kind, a condition's reason. */
  readonly detail: string | undefined;
  /** In order, and inside its own range. */
  readonly children: readonly OutlineSymbol[];
}

export interface Fold extends LineRange {
  readonly kind: OutlineSymbol['kind'] | 'section' | 'progress' | 'stack' | 'dump' | 'record';
}

export interface Outline {
  readonly symbols: readonly OutlineSymbol[];
  /** In order. No two begin on one line, and two that overlap are nested. */
  readonly folds: readonly Fold[];
}

const LONGEST_NAME = 300;
const INDENTED_BLOCK = /Full Stack Trace|[<{[]/y;
const CLOSING_BRACKET = /[}\]]/y;

function symbol(
  kind: OutlineSymbol['kind'],
  name: string,
  range: LineRange,
  detail?: string,
  children: OutlineSymbol[] = [],
): OutlineSymbol {
  const title = name.split('\n', 1)[0]?.slice(0, LONGEST_NAME).trim() ?? '';
  return { kind, name: title || `(unnamed ${kind})`, detail, line: range.line, endLine: range.endLine, children };
}

const outerFirst = (a: LineRange, b: LineRange) => a.line - b.line || b.endLine - a.endLine;
const holds = (outer: LineRange, inner: LineRange) => inner.line >= outer.line && inner.endLine <= outer.endLine;

/** What any log has: multi-line records, stacks, panics and Gomega's dumps. */
class RecordOutline {
  readonly symbols: OutlineSymbol[] = [];
  readonly folds: Fold[] = [];
  private readonly line = new Line();
  private block: { kind: 'stack' | 'dump'; line: number; endLine: number; indent: number } | undefined;

  add(record: RecordCursor): void {
    const range = { line: record.line, endLine: record.line + record.lineCount - 1 };
    const first = this.line.moveTo(record, 0);
    if (record.format === 'stack') this.symbols.push(symbol('goroutine', first.text.replace(/:$/, ''), range));
    else if (record.format === 'plain' && first.opensWith(CRASH_OR_RACE))
      this.symbols.push(symbol('panic', first.text, range));
    else if (record.lineCount > 1) this.folds.push({ kind: 'record', ...range });
    for (let index = 0; index < record.lineCount; index++) this.addLine(this.line.moveTo(record, index));
  }

  private addLine(line: Line): void {
    if (line.isBlank) return;
    const { block } = this;
    if (block && (line.indent > block.indent || (block.kind === 'dump' && line.opensWith(CLOSING_BRACKET)))) {
      block.endLine = line.number;
      if (line.indent > block.indent) return;
    }
    this.endBlock();
    if (line.format !== 'plain' || !line.opensWith(INDENTED_BLOCK)) return;
    const kind = line.text === 'Full Stack Trace' ? 'stack' : opensDump(line.text) ? 'dump' : undefined;
    if (kind) this.block = { kind, line: line.number, endLine: line.number, indent: line.indent };
  }

  endBlock(): void {
    if (this.block) this.folds.push({ kind: this.block.kind, line: this.block.line, endLine: this.block.endLine });
    this.block = undefined;
  }
}

function specSymbols(spec: Spec, borders: ReadonlySet<number>): OutlineSymbol[] {
  const starts = [...spec.steps.lines, ...spec.failures.map(({ line }) => line)].sort((a, b) => a - b);
  const nextStart = new Map(starts.map((line, index) => [line, starts[index + 1] ?? Infinity]));
  return [spec, ...(spec.repeats ?? [])].map((range) => {
    const steps = unpackSteps(spec.steps).map(({ text, line }) => {
      const limit = Math.min(nextStart.get(line) ?? Infinity, range.endLine + 1);
      let endLine = line;
      while (line >= range.line && endLine + 1 < limit && !borders.has(endLine + 1)) endLine++;
      return symbol('step', text, { line, endLine });
    });
    const failures = spec.failures.map((failure) => symbol('failure', failure.message, failure, failure.location));
    const children = [...steps, ...failures].filter((child) => holds(range, child)).sort((a, b) => a.line - b.line);
    return symbol('spec', spec.name, range, spec.status, children);
  });
}

/** A harness's steps. An observer runs beside the others, so only its own output is its range. */
function stageSymbols(steps: readonly HarnessStep[]): OutlineSymbol[] {
  return steps.map((step) => {
    const range = step.phase === 'observer' ? (step.output[0] ?? { line: step.line, endLine: step.line }) : step;
    return symbol('stage', step.name, range, [step.result, step.phase].filter(Boolean).join(', '));
  });
}

function objectSymbol(dump: Dump): OutlineSymbol {
  const conditions = dump.conditions.map(({ type, status, reason, line }) =>
    symbol('condition', `${type}: ${status}`, { line, endLine: line }, reason),
  );
  const name = dump.namespace ? `${dump.namespace}/${dump.name}` : dump.name;
  return symbol('object', name, dump, dump.kind, conditions.filter((each) => holds(dump, each)).sort(outerFirst));
}

/** Puts each symbol under the stage, suite or spec that holds it. */
function nested(symbols: OutlineSymbol[]): OutlineSymbol[] {
  const roots: OutlineSymbol[] = [];
  const open: { range: LineRange; children: OutlineSymbol[] }[] = [];
  const lists = [roots];
  for (const each of symbols.sort(outerFirst)) {
    open.length = open.findLastIndex(({ range }) => holds(range, each) && range.line < each.line) + 1;
    const children = [...each.children];
    (open.at(-1)?.children ?? roots).push({ ...each, children });
    if (each.kind === 'stage' || each.kind === 'suite' || each.kind === 'spec') open.push({ range: each, children });
    lists.push(children);
  }
  for (const list of lists) list.sort((a, b) => a.line - b.line);
  return roots;
}

function symbolFolds({ kind, line, endLine, children }: OutlineSymbol): Fold[] {
  return [{ kind, line, endLine }, ...children.flatMap(symbolFolds)];
}

/** Editors drop ranges that cross, so one that outruns its holder is cut short. */
function uncrossed(folds: Fold[]): Fold[] {
  const kept: Fold[] = [];
  const open: Fold[] = [];
  for (const fold of folds.sort(outerFirst)) {
    open.length = open.findLastIndex(({ endLine }) => endLine >= fold.line) + 1;
    const endLine = Math.min(fold.endLine, open.at(-1)?.endLine ?? Infinity);
    if (endLine <= fold.line || kept.at(-1)?.line === fold.line) continue;
    open.push({ ...fold, endLine });
    kept.push({ ...fold, endLine });
  }
  return kept;
}

export function outlineOf(input: Source | Chunk): Outline {
  const records = new RecordOutline();
  const reader = feedReader(input, (record) => records.add(record));
  records.endBlock();
  const { report, harness, dumps = [] } = reader.finish();
  const logs = reader instanceof TestLogReader ? reader.ginkgoLogs : [];
  const sections = logs.flatMap((log) => log.sections);
  // A step ends where a section begins or ends, or at its spec's result.
  const borders = new Set(sections.flatMap(({ kind, line, endLine }) => (kind === 'section' ? [line, endLine] : [])));

  const symbols = nested([
    ...stageSymbols(harness?.steps ?? []),
    ...logs.flatMap((log) => log.suites).map((suite) => symbol('suite', suite.name, suite)),
    ...(report?.specs ?? []).flatMap((spec) => specSymbols(spec, borders)),
    ...logs.flatMap((log) => log.looseSteps).flatMap((spec) => specSymbols(spec, borders)[0]?.children ?? []),
    ...dumps.map(objectSymbol),
    ...records.symbols,
  ]);
  return { symbols, folds: uncrossed([...symbols.flatMap(symbolFolds), ...sections, ...records.folds]) };
}
