// The readable view of a stretch of a log: time, level, message, error chain and the fields that vary.
import { withoutInvisibles } from '../../formats/invisible';
import { errorChainOf } from '../../formats/error-chain';
import { fieldsOf, type Field, type Fielded } from '../../formats/fields';
import { isProblem } from '../../formats/headers/header';
import { clockTime, dateOf, shortTime, type Instant } from '../../run/clock/instant';
import { labelOf } from '../../run/layout';
import type { LogReader, LogRecord } from '../../run/log-reader';
import { Turn } from '../../turns';
import { count, oneLine, printable } from '../../words';
import { silencesOf } from '../timeline/silences';
import { Folding, OPAQUE_ID } from './folding';

export interface ReadableRow {
  readonly text: string;
  /** The line of the file that it shows. Absent for a row of our own words. */
  readonly line?: number;
}

interface Item extends Fielded {
  readonly record: LogRecord;
  /** The program that a journal names, or the writer in a log that mixes several. */
  readonly unit: string | undefined;
  readonly error: string | undefined;
  /** Of a line that has no header. It shows the structure of a test's output. */
  readonly indent: number;
}

const LEVEL = { debug: 'D', info: 'I', warning: 'W', error: 'E', fatal: 'F' } as const;
const ERROR_KEY = /^(?:err|error|cause)$/i;
const JOURNAL_UNIT = /^\S+(?: +\d+ [\d:.]+)? \S+ ([\w.@()/-]+)(?:\[\d+\])?: /;
/** The columns of a wide table would wrap into rows of nothing. */
const PADDING = / {12,}/g;
const LONGEST_ROW = 2000;
const LONGEST_VALUE = 200;
const ID_SHOWN = 8;
const MOST_VALUE_LINES = 12;
/** A message without an error field is broken into its chain only if it is too long to take in at once. */
const LONGEST_UNBROKEN = 100;
/** A line number is padded with these, so that wrapped rows are indented alike whatever its length. */
const NO_BREAK_SPACE = '\u00a0';

/** The rows for the records that begin in `lineCount` lines from `firstLine`. */
export async function readablePage(log: LogReader, firstLine: number, lineCount: number): Promise<ReadableRow[]> {
  const [endLine, folding, items] = [firstLine + lineCount, new Folding(), [] as Item[]];
  const turn = new Turn();
  for (let index = log.blockAt(firstLine); index >= 0 && index <= log.blockAt(endLine - 1); index++) {
    const chunk = log.chunkOf(index);
    const records = log.recordsOf(index, ({ line }) => firstLine <= line && line < endLine);
    for (const record of records.sort((a, b) => a.line - b.line)) {
      const item = itemOf(record, chunk.rawLines(record.line, 1)[0] ?? '');
      folding.add(item);
      items.push(item);
    }
    await turn.giveWay();
  }
  folding.settle();
  const writer = new RowWriter(log, folding, new Set(items.flatMap(({ unit }) => unit ?? [])).size > 1);
  for (const item of items) {
    writer.add(item);
    if (turn.isOver) await turn.giveWay();
  }
  return [...headingOf(log, folding), ...writer.rows];
}

function itemOf(record: LogRecord, raw: string): Item {
  const { message, fields } = fieldsOf(record.format, record.message);
  const error = fields.find(({ key, value }) => ERROR_KEY.test(key) && !['', '<nil>', 'null'].includes(value));
  const unit = record.writer ?? (raw.startsWith(record.text.slice(0, 20)) ? undefined : JOURNAL_UNIT.exec(raw)?.[1]);
  const indent = record.format === 'plain' || record.format === 'ginkgo' ? withoutInvisibles(raw).search(/[^ ]|$/) : 0;
  return { record, message, fields: fields.filter((field) => field !== error), error: error?.value, unit, indent };
}

function headingOf({ file }: LogReader, { constants, implied }: Folding): ReadableRow[] {
  const same = [...constants].map(([key, value]) => fieldInWords({ key, value }));
  const sentences = [
    `${labelOf(file.name)}. Times are UTC, and the numbers are lines of the raw file.`,
    same.length > 0 && `Folded, as they never change here: ${same.join(' ')}`,
    implied.size > 0 && `Folded where an earlier field settles them: ${[...implied].join(', ')}`,
  ];
  return sentences.flatMap((sentence) => (sentence ? [{ text: `# ${oneLine(sentence, 600)}` }] : []));
}

function fieldInWords({ key, value }: Pick<Field, 'key' | 'value'>): string {
  const shown = OPAQUE_ID.test(value) ? `${value.slice(0, ID_SHOWN)}…` : oneLine(value, LONGEST_VALUE);
  return `${key}=${/^\S+$/.test(shown) ? shown : `"${shown}"`}`;
}

/** `22:12:08.155`, or `~22:12:08` for an estimate, in the same width. */
function timeInWords(instant: Instant | undefined): string {
  return (instant?.estimate ? `~${shortTime(instant.time)}` : instant ? clockTime(instant.time) : '').padEnd(12);
}

/** What the record says on its own row, and the links of its error, outermost first. */
function chainOf({ record, message, error }: Item): [said: string, ...links: string[]] {
  if (error !== undefined) return [message, ...errorChainOf({ message: '', error })];
  const isLongError = isProblem(record.severity) && record.lineCount === 1 && message.length > LONGEST_UNBROKEN;
  const [said = message, ...links] = isLongError ? errorChainOf({ message, error }) : [];
  return [said, ...links];
}

class RowWriter {
  readonly rows: ReadableRow[] = [];
  private readonly width: number;
  private readonly silences: ReadonlyMap<number, string>;
  private date: string | undefined;

  constructor(
    private readonly log: LogReader,
    private readonly folding: Folding,
    private readonly showsUnits: boolean,
  ) {
    this.width = String(log.file.scan.lineCount).length;
    this.silences = new Map(silencesOf(log).map(({ line, text }) => [line, text]));
  }

  add(item: Item): void {
    const { record, unit } = item;
    const { line, lineCount, instant, format, severity } = record;
    if (record.text.trim() === '') return;
    this.addRules(record);
    const [said, ...links] = chainOf(item);
    const [first = '', ...more] = said.split('\n');
    const fields = this.folding.shown(item.fields);
    const isBlock = ({ value }: Field) => value.includes('\n');
    const inline = fields.filter((field) => !isBlock(field)).map(fieldInWords);
    const level = format === 'plain' && severity === 'info' ? ' ' : LEVEL[severity];
    const time = this.log.span ? `${timeInWords(instant)} ` : '';
    const head = `${String(line).padStart(this.width, NO_BREAK_SPACE)} ${time}${level} `;
    const words = `${this.showsUnits && unit ? `${unit}: ` : ''}${' '.repeat(item.indent)}${first.trim().replace(PADDING, '   ')}`;
    this.push(`${head}${words}${inline.length > 0 ? ` │${NO_BREAK_SPACE}${inline.join(' ')}` : ''}`, line);
    // A line that the runtime split is one row, so the later rows are only near their lines.
    const lineAt = (offset: number) => line + Math.min(offset, lineCount - 1);
    for (const link of links) this.pushBelow(`↳ ${link}`, line);
    for (const [index, text] of more.entries()) this.pushBelow(text, lineAt(index + 1));
    for (const { key, value, offset } of fields.filter(isBlock)) {
      const lines = value.split('\n');
      const rest = lines.length - MOST_VALUE_LINES;
      const shown = rest > 1 ? [...lines.slice(0, MOST_VALUE_LINES), `… ${count(rest, 'more line')}`] : lines;
      for (const [index, text] of [`${key}=`, ...shown].entries()) this.pushBelow(`│ ${text}`, lineAt(offset + index));
    }
  }

  /** A new day, and a long silence. */
  private addRules({ line, instant }: LogRecord): void {
    const silence = this.silences.get(line);
    if (silence !== undefined) this.rows.push({ text: `── ${silence} ──` });
    if (instant && this.date !== (this.date = dateOf(instant.time))) this.rows.push({ text: `── ${this.date} ──` });
  }

  private pushBelow(text: string, line: number): void {
    this.push(`${' '.repeat(this.width + 3)}${text.replaceAll('\t', '  ')}`, line);
  }

  private push(text: string, line: number): void {
    const cut = text.length > LONGEST_ROW ? `${text.slice(0, LONGEST_ROW)} … (line cut here)` : text;
    this.rows.push({ text: printable(cut).replaceAll('\n', ' ').trimEnd(), line });
  }
}
